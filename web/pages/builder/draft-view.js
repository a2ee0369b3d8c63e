// Builds an activity: its title, the order of its tasks, and the one that is being edited.
import { openDialog } from "../../site/dialog.js";
import { setAddress, view } from "../../site/history.js";
import { linkTo } from "../../site/links.js";
import { onOtherTabs } from "../../site/storage.js";
import { undoable } from "../../site/toast.js";
import { flawOf } from "../../teach/activity/flaws.js";
import {
  activityOf,
  forPupils,
  idOf,
  MOST,
  outOf,
  upgraded,
  validActivity,
} from "../../teach/activity/format.js";
import { withNotes } from "../../teach/activity/lesson-plans.js";
import { shippedNameOf } from "../../teach/activity/links.js";
import { digest } from "../../teach/activity/seal.js";
import { openHandOut } from "../../teach/hand-out/activity.js";
import { drafts, handedOut } from "../../teach/library/library.js";
import { ActivityPlayer } from "../../teach/player/player.js";
import { previewKeeper } from "../../teach/player/work-keepers.js";
import {
  button,
  enable,
  iconButton,
  linkButton,
  ONCE,
  row,
  trouble,
} from "../../views/controls.js";
import { html, setChildren } from "../../views/dom.js";
import { t } from "../../words/words.js";
import { noteBox, TaskForm } from "./task-form.js";
import { TaskList } from "./task-list.js";

/** @import { Activity, Task } from "../../teach/activity/format.js" */

export const FIRST_DRAFT = activityOf("", [
  { kind: "solve", prompt: "", puzzle: "3x3", board: "010/111/010", tools: ["restart", "undo"] },
]);

export class DraftView {
  #activity;
  #key;
  #index;
  #offerUndo = undoable((/** @type {{ task: Task, index: number }} */ { task, index }) => {
    if (this.#tasks.length < MOST.tasks) this.#insert(task, index);
  });
  /** As it was opened, until the first change. An earlier format is handed out as it is. @type {Activity | undefined} */
  #unchanged;
  /** @type {import("../../teach/library/library.js").Kept["sent"]} */
  #sent;
  #notes = {
    opening: noteBox(t("builder.openingNotes"), (opening) => this.#save({ opening })),
    closing: noteBox(t("builder.closingNotes"), (closing) => this.#save({ closing })),
  };
  #title = html("input", {
    type: "text",
    class: "title",
    maxlength: MOST.title,
    dir: "auto",
    placeholder: t("builder.title"),
    "aria-label": t("builder.title"),
    oninput: () => this.#save({ title: this.#title.value }),
  });
  #list = new TaskList((index) => this.#select(index));
  #heading = html("h2");
  #form = html("div");
  #problem = html("div");
  #note = html("p", { class: "caution", "aria-live": "polite" });
  #renewal = row(
    button(t("builder.makeNew"), () =>
      this.#save({ origin: undefined, edition: Date.now().toString(36) }),
    ),
  );
  #controls = {
    add: button(
      t("builder.addTask"),
      () =>
        this.#insert({ ...this.#tasks[this.#index], prompt: "", note: undefined }, this.#index + 1),
      { icon: "new", ...ONCE },
    ),
    earlier: iconButton(t("builder.moveEarlier"), "left", () => this.#move(-1), ONCE),
    later: iconButton(t("builder.moveLater"), "right", () => this.#move(1), ONCE),
    remove: iconButton(t("builder.removeTask"), "close", () => this.#remove(), ONCE),
  };

  /** @param {Activity} activity @param {string} [key] Without one, the first change starts a draft. */
  constructor(activity, key) {
    const [kept, shipped] = [key ? drafts.at(key).read() : undefined, shippedNameOf(activity)];
    this.#activity = upgraded(withNotes(activity, shipped));
    this.#unchanged = activity;
    this.#key = key;
    // One that is opened from a link or a file has been handed out, if only on another computer.
    const isOut = key ? handedOut.at(idOf(activity)).read() : !shipped && activity !== FIRST_DRAFT;
    const earlier = kept?.wasHandedOut ? { id: "", words: "" } : undefined;
    this.#sent = kept?.sent ?? (isOut ? versionOf(this.#activity) : earlier);
    this.#index = view.read().task ?? 0;
    const { add, ...moves } = this.#controls;
    this.element = html(
      "div",
      { class: "draft" },
      html("h1", { class: "unseen" }, t("builder.build")),
      row(
        linkButton(t("builder.activities"), linkTo("builder.html", {})),
        this.#title,
        button(t("builder.preview"), () => this.#whenSound(() => this.#preview()), {
          icon: "play",
        }),
        button(t("builder.handOut"), () => this.#whenSound(() => this.#handOut()), {
          icon: "share",
          class: "button primary",
        }),
      ),
      this.#problem,
      this.#note,
      this.#renewal,
      this.#list.element,
      row(this.#heading, ...Object.values(moves), add),
      this.#form,
      html(
        "details",
        {},
        html("summary", {}, t("builder.wholeNotes")),
        ...Object.values(this.#notes).map(({ element }) => element),
      ),
    );
    this.#showAll();
    onOtherTabs(() => this.#follow());
  }

  get #tasks() {
    return this.#activity.tasks;
  }

  /** Takes up what another tab has made of this draft, so that the next change keeps it. */
  #follow() {
    const kept = this.#key && drafts.at(this.#key).read();
    if (!kept) return;
    this.#sent = kept.sent ?? this.#sent;
    const stored = upgraded(kept.activity);
    if (JSON.stringify(stored) === JSON.stringify(this.#activity)) return;
    [this.#activity, this.#unchanged] = [stored, undefined];
    this.#showAll();
  }

  #showAll() {
    const { title, opening = "", closing = "" } = this.#activity;
    this.#title.value = title;
    this.#notes.opening.box.value = opening;
    this.#notes.closing.box.value = closing;
    this.#select(this.#index);
  }

  #handOut() {
    if (outOf(this.#activity) === 0) throw new Error(t("builder.needsBoard"));
    openHandOut(this.#unchanged ?? this.#activity);
    this.#sent = versionOf(this.#activity);
    if (this.#key) this.#store(this.#key);
    this.#draw();
  }

  /** @param {string} key */
  #store(key) {
    const activity = this.#unchanged ?? this.#activity;
    drafts.at(key).write({ activity, changed: Date.now(), sent: this.#sent });
  }

  /** @param {Partial<Activity>} changes */
  #save(changes) {
    this.#unchanged = undefined;
    this.#activity = { ...this.#activity, ...changes };
    if (!this.#key) {
      this.#key = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
      setAddress("replace", { draft: this.#key }, view.read());
    }
    this.#store(this.#key);
    setChildren(this.#problem);
    this.#draw();
  }

  /** @param {number} wanted */
  #select(wanted) {
    const index = Math.min(wanted, this.#tasks.length - 1);
    this.#index = index;
    view.write({ task: index });
    const form = new TaskForm(this.#tasks[index], (task) =>
      this.#save({ tasks: this.#tasks.with(index, task) }),
    );
    setChildren(this.#form, form.element);
    this.#draw();
  }

  /** @param {Task} task @param {number} index */
  #insert(task, index, tasks = this.#tasks) {
    this.#save({ tasks: [...tasks.slice(0, index), task, ...tasks.slice(index)] });
    this.#select(index);
  }

  get #others() {
    return this.#tasks.filter((_, index) => index !== this.#index);
  }

  /** @param {number} by */
  #move(by) {
    this.#insert(this.#tasks[this.#index], this.#index + by, this.#others);
  }

  #remove() {
    const index = this.#index;
    this.#offerUndo(t("builder.removedTask", { number: index + 1 }), {
      task: this.#tasks[index],
      index,
    });
    this.#save({ tasks: this.#others });
    this.#select(this.#index);
  }

  /** @param {() => void} act */
  #whenSound(act) {
    const faulty = this.#tasks.findIndex(flawOf);
    try {
      if (faulty < 0) return act();
      this.#select(faulty);
      throw new Error(t("builder.mendTaskFirst", { number: faulty + 1 }));
    } catch (error) {
      setChildren(this.#problem, trouble(error));
    }
  }

  #preview() {
    const player = new ActivityPlayer(this.#activity, previewKeeper(this.#activity, this.#index));
    openDialog(t("builder.previewTitle"), player.element).classList.add("preview");
  }

  #drawChange() {
    const now = versionOf(this.#activity);
    // One built afresh may have the very tasks of one that was handed out.
    const twin = handedOut.at(now.id).read()?.activity;
    const sent = this.#sent ?? (twin && versionOf(upgraded(twin)));
    const isReworded = sent?.id === now.id && sent.words !== now.words;
    const isNew = sent && sent.id !== now.id;
    this.#note.textContent = isNew
      ? t("builder.becameNew")
      : isReworded
        ? t("builder.wordsChanged")
        : "";
    this.#renewal.hidden = !isReworded;
  }

  #draw() {
    const [tasks, index] = [this.#tasks, this.#index];
    this.#list.draw(tasks, index);
    this.#heading.textContent = t("builder.taskHeading", { number: index + 1 });
    this.#drawChange();
    const { add, earlier, later, remove } = this.#controls;
    enable(add, tasks.length < MOST.tasks);
    enable(earlier, index > 0);
    enable(later, index < tasks.length - 1);
    enable(remove, tasks.length > 1);
  }
}

/** What pupils get of it. @param {Activity} activity */
function versionOf(activity) {
  return { id: idOf(activity), words: digest(JSON.stringify(validActivity(forPupils(activity)))) };
}
