// Builds an activity: its title, the order of its tasks, and the one that is being edited.
import { openDialog } from "../../site/dialog.js";
import { setAddress, view } from "../../site/history.js";
import { onOtherTabs } from "../../site/storage.js";
import { undoable } from "../../site/toast.js";
import { flawOf } from "../../teach/activity/flaws.js";
import { activityOf, idOf, MOST } from "../../teach/activity/format.js";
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
import { TaskForm } from "./task-form.js";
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
  #wasHandedOut;
  #title = html("input", {
    type: "text",
    class: "title",
    maxlength: MOST.title,
    dir: "auto",
    placeholder: "Title",
    "aria-label": "Title",
    oninput: () => this.#save({ title: this.#title.value }),
  });
  #list = new TaskList((index) => this.#select(index));
  #heading = html("h2");
  #form = html("div");
  #problem = html("div");
  #note = html("p", { class: "note" });
  #controls = {
    add: button(
      "Add a task",
      () => this.#insert({ ...this.#tasks[this.#index], prompt: "" }, this.#index + 1),
      { icon: "new", ...ONCE },
    ),
    earlier: iconButton("Move earlier", "left", () => this.#move(-1), ONCE),
    later: iconButton("Move later", "right", () => this.#move(1), ONCE),
    remove: iconButton("Remove task", "close", () => this.#remove(), ONCE),
  };

  /** @param {Activity} activity @param {string} [key] Without one, the first change starts a draft. */
  constructor(activity, key) {
    this.#activity = activity;
    this.#key = key;
    this.#wasHandedOut = !!(key && drafts.at(key).read()?.wasHandedOut);
    this.#index = view.read().task ?? 0;
    const { add, ...moves } = this.#controls;
    this.element = html(
      "div",
      { class: "draft" },
      html("h1", { class: "unseen" }, "Build an activity"),
      row(
        linkButton("Activities", "builder.html"),
        this.#title,
        button("Preview", () => this.#whenSound(() => this.#preview()), { icon: "play" }),
        button("Hand out", () => this.#whenSound(() => openHandOut(this.#activity)), {
          icon: "share",
          class: "button primary",
        }),
      ),
      this.#problem,
      this.#note,
      this.#list.element,
      row(this.#heading, ...Object.values(moves), add),
      this.#form,
    );
    this.#title.value = activity.title;
    this.#select(this.#index);
    onOtherTabs(() => this.#follow());
  }

  get #tasks() {
    return this.#activity.tasks;
  }

  /** Takes up what another tab has made of this draft, so that the next change keeps it. */
  #follow() {
    const stored = this.#key && drafts.at(this.#key).read()?.activity;
    if (!stored || JSON.stringify(stored) === JSON.stringify(this.#activity)) return;
    this.#activity = stored;
    this.#title.value = stored.title;
    this.#select(this.#index);
  }

  /** @param {Partial<Activity>} changes */
  #save(changes) {
    this.#wasHandedOut ||= !!handedOut.at(idOf(this.#activity)).read();
    this.#activity = { ...this.#activity, ...changes };
    if (!this.#key) {
      this.#key = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
      setAddress("replace", { draft: this.#key }, view.read());
    }
    const [activity, wasHandedOut] = [this.#activity, this.#wasHandedOut];
    drafts.at(this.#key).write({ activity, changed: Date.now(), wasHandedOut });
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
    this.#offerUndo(`Removed task ${index + 1}.`, { task: this.#tasks[index], index });
    this.#save({ tasks: this.#others });
    this.#select(this.#index);
  }

  /** @param {() => void} act */
  #whenSound(act) {
    const faulty = this.#tasks.findIndex(flawOf);
    try {
      if (faulty < 0) return act();
      this.#select(faulty);
      throw new Error(`Mend task ${faulty + 1} first.`);
    } catch (error) {
      setChildren(this.#problem, trouble(error));
    }
  }

  #preview() {
    const player = new ActivityPlayer(this.#activity, previewKeeper(this.#activity, this.#index));
    openDialog("As a pupil sees it", player.element).classList.add("preview");
  }

  #draw() {
    const [tasks, index] = [this.#tasks, this.#index];
    this.#list.draw(tasks, index);
    this.#heading.textContent = `Task ${index + 1}`;
    const isChanged = this.#wasHandedOut && !handedOut.at(idOf(this.#activity)).read();
    this.#note.textContent = isChanged
      ? "This is now a new activity. What you handed out stays as it was, and can still be marked."
      : "";
    const { add, earlier, later, remove } = this.#controls;
    enable(add, tasks.length < MOST.tasks);
    enable(earlier, index > 0);
    enable(later, index < tasks.length - 1);
    enable(remove, tasks.length > 1);
  }
}
