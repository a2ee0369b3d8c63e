// Builds an activity: its title, the order of its tasks, and the one that is being edited.

import { Refusal } from "../../engine/refusal.js";
import { openDialog } from "../../site/dialog.js";
import { setAddress, view } from "../../site/history.js";
import { currentLink, linkTo } from "../../site/links.js";
import { onOtherTabs } from "../../site/storage.js";
import { undoable } from "../../site/toast.js";
import { flawOf } from "../../teach/activity/flaws.js";
import { MOST, outOf } from "../../teach/activity/format.js";
import { openHandOut } from "../../teach/hand-out/activity.js";
import { ActivityPlayer } from "../../teach/player/player.js";
import { previewKeeper } from "../../teach/player/work-keepers.js";
import { randomKey } from "../../teach/random-key.js";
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
import { t } from "../../words/page.js";
import { noteBox, TaskForm } from "./task-form.js";
import { TaskList } from "./task-list.js";

/** @import { Activity, Task } from "../../teach/activity/format.js" */

export class DraftView {
  #draft;
  #index;
  #offerUndo = undoable((/** @type {{ task: Task, index: number }} */ { task, index }) => {
    if (this.#tasks.length < MOST.tasks) this.#insert(task, index);
  });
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
  #renewal = row(button(t("builder.makeNew"), () => this.#decide(false), ONCE));
  #keeping = row(button(t("builder.keepSame"), () => this.#decide(true), ONCE));
  #controls = {
    add: button(
      t("builder.addTask"),
      () => {
        const blank = { prompt: "", note: undefined, key: randomKey() };
        this.#insert({ ...this.#tasks[this.#index], ...blank }, this.#index + 1);
      },
      { icon: "new", ...ONCE },
    ),
    earlier: iconButton(t("builder.moveEarlier"), "left", () => this.#move(-1), ONCE),
    later: iconButton(t("builder.moveLater"), "right", () => this.#move(1), ONCE),
    remove: iconButton(t("builder.removeTask"), "close", () => this.#remove(), ONCE),
  };

  /** @param {import("./draft.js").Draft} draft */
  constructor(draft) {
    this.#draft = draft;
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
      this.#keeping,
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
    onOtherTabs(() => draft.follow() && this.#showAll());
  }

  get #activity() {
    return this.#draft.activity;
  }

  get #tasks() {
    return this.#activity.tasks;
  }

  #showAll() {
    const { title, opening = "", closing = "" } = this.#activity;
    this.#title.value = title;
    this.#notes.opening.box.value = opening;
    this.#notes.closing.box.value = closing;
    this.#select(this.#index);
  }

  #handOut() {
    if (outOf(this.#activity) === 0) throw new Refusal(t("builder.needsBoard"));
    openHandOut(this.#draft.toHandOut);
    this.#draft.noteHandedOut();
    this.#showSaved();
  }

  /** @param {Partial<Activity>} changes */
  #save(changes) {
    this.#draft.change(changes);
    this.#showSaved();
  }

  /** @param {boolean} isSame */
  #decide(isSame) {
    this.#draft.decide(isSame);
    this.#showSaved();
    (isSame ? this.#renewal : this.#keeping).querySelector("button")?.focus();
  }

  #showSaved() {
    const { key } = this.#draft;
    if (key && currentLink().get("draft") !== key)
      setAddress("replace", { draft: key }, view.read());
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
      throw new Refusal(t("builder.mendTaskFirst", { number: faulty + 1 }));
    } catch (error) {
      setChildren(this.#problem, trouble(t, error));
    }
  }

  #preview() {
    const player = new ActivityPlayer(this.#activity, previewKeeper(this.#activity, this.#index));
    openDialog(t("builder.previewTitle"), player.element).classList.add("preview");
  }

  #drawChange() {
    const { standing } = this.#draft;
    const note = standing === "reworded" ? t("builder.wordsChanged") : t("builder.becameNew");
    this.#note.textContent = standing ? note : "";
    this.#renewal.hidden = standing !== "reworded";
    this.#keeping.hidden = standing !== "apart";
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
