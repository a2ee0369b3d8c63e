// Edits one task: its question, its words, its tools and its board.
import { describe } from "#wasm";
import { isSameStart, unplayed } from "../../element/game-data.js";
import { DISCREET_TOOLS, lookOf } from "../../element/settings.js";
import { lightsOut } from "../../site/board.js";
import { gameOn } from "../../teach/activity/deals.js";
import { flawOf } from "../../teach/activity/flaws.js";
import { KINDS, MOST, needsTool, TASK_TOOLS, toolsOf } from "../../teach/activity/format.js";
import { uncropped } from "../../teach/painting.js";
import { usesWorkbench } from "../../teach/player/task-view.js";
import { Segments, Stepper } from "../../views/choices.js";
import { field, row, tickBox, trouble } from "../../views/controls.js";
import { html, setChildren, update } from "../../views/dom.js";
import { capitalised } from "../../views/words.js";

/** @import { Kind, Task } from "../../teach/activity/format.js" */

/** For dealing, when the painted board has none. */
const FIRST_PAR = 2;

export class TaskForm {
  #task;
  #onChange;
  #kinds = new Segments(
    "Question",
    Object.fromEntries(Object.entries(KINDS).map(([kind, { name }]) => [kind, [name]])),
    (kind) => this.#change({ kind: /** @type {Kind} */ (kind) }),
  );
  #prompt = html("textarea", {
    rows: 2,
    maxlength: MOST.prompt,
    dir: "auto",
    oninput: () => this.#change({ prompt: this.#prompt.value }),
  });
  #sharing = new Segments(
    "Boards",
    { same: ["Same board for all"], own: ["One for each pupil"] },
    (choice) =>
      this.#change({
        par:
          choice === "own"
            ? (this.#task.par ?? (gameOn(this.#task).par?.length || FIRST_PAR))
            : undefined,
      }),
  );
  #par = new Stepper(
    "Presses",
    (par) => this.#change({ par }),
    (error) => this.#complain(error),
  );
  #dealing = html("p", { class: "note" });
  #tools = TASK_TOOLS.map((tool) =>
    tickBox(capitalised(tool), (isOn) =>
      this.#change({
        tools: TASK_TOOLS.filter((other) =>
          other === tool ? isOn : this.#task.tools.includes(other),
        ),
      }),
    ),
  );
  #trail = tickBox("Mark the presses made", (isOn) => this.#change({ trail: isOn || undefined }));
  #problem = html("div", { class: "problem" });
  #editor = lightsOut({ mode: "edit", tools: "", folded: true });

  /** @param {Task} task @param {(task: Task) => void} onChange */
  constructor(task, onChange) {
    this.#task = task;
    this.#onChange = onChange;
    this.#prompt.value = task.prompt;
    // Preview is the way to play it.
    this.#editor.append(html("span", { slot: "play-this" }));
    update(this.#editor, { look: task.look });
    const takeLook = () =>
      this.#change({ look: lookOf({ look: this.#editor.getAttribute("look") ?? "" }) });
    new MutationObserver(takeLook).observe(this.#editor, { attributeFilter: ["look"] });
    this.#showBoard();
    this.#editor.addEventListener("gamechange", (event) =>
      this.#takeBoard(/** @type {CustomEvent} */ (event).detail.game.start),
    );
    this.element = html(
      "div",
      { class: "task-form" },
      this.#kinds.element,
      field("What the pupil reads", this.#prompt),
      row(this.#sharing.element, this.#par.element),
      this.#dealing,
      this.#problem,
      this.#editor,
      html(
        "fieldset",
        {},
        html("legend", {}, "The pupil's tools"),
        row(...[...this.#tools, this.#trail].map(({ element }) => element)),
      ),
    );
    this.#draw();
  }

  get #start() {
    const { puzzle, board, goal } = this.#task;
    return { puzzle, board, goal };
  }

  #showBoard() {
    this.#editor.game = unplayed(this.#start);
  }

  /** @param {import("#wasm").Game["start"]} start */
  #takeBoard(start) {
    if (isSameStart(start, this.#start)) return;
    const fits = describe(start.puzzle).isSmall;
    if (fits) this.#change({ goal: undefined, ...uncropped(this.#start, start) });
    this.#showBoard();
    if (!fits) this.#complain("That board is too large for an activity.");
  }

  /** @param {Partial<Task>} changes */
  #change(changes) {
    this.#task = { ...this.#task, ...changes };
    this.#onChange(this.#task);
    this.#draw();
  }

  /** @param {unknown} error */
  #complain(error) {
    if (error !== this.#problem.textContent) setChildren(this.#problem, !!error && trouble(error));
  }

  #draw() {
    const task = this.#task;
    const { kind, par } = task;
    this.#kinds.draw(kind);
    update(this.#prompt, { placeholder: KINDS[kind].question });
    this.#sharing.draw(par ? "own" : "same");
    this.#par.element.hidden = this.#dealing.hidden = !par;
    this.#par.draw(par ?? FIRST_PAR, 1, MOST.par);
    const mix = kind === "possible" ? " About half are then made impossible." : "";
    this.#dealing.textContent = `Each name deals a board that takes this many presses, and on a small puzzle some will repeat.${mix} The painted board sets only the puzzle and the goal.`;
    const isBench = usesWorkbench(task);
    for (const [index, { element, box }] of this.#tools.entries()) {
      const tool = TASK_TOOLS[index];
      box.checked = toolsOf(task).includes(tool);
      box.disabled = needsTool(task, tool);
      element.hidden =
        kind === "possible"
          ? !DISCREET_TOOLS.some((name) => name === tool)
          : isBench && tool === "explain";
    }
    this.#trail.box.checked = !!task.trail;
    this.#trail.element.hidden = isBench;
    this.#complain(flawOf(task));
  }
}
