// One task for a pupil: the prompt, the board, the answer, and how it went.
import { button, ONCE } from "../../views/controls.js";
import { html, update } from "../../views/dom.js";
import { LONGEST_NUMBER, LONGEST_WRITING } from "../activity/code.js";
import { asksNumber, isScored } from "../activity/format.js";
import { SIGNS } from "../activity/marks.js";
import { promptParts } from "../activity/prompt.js";
import { entry } from "../entry.js";
import { proofBoard } from "./proof-board.js";
import { gameBoard } from "./task-board.js";

export class TaskView {
  #pupil;
  #index;
  #task;
  #onChange;
  /** @type {import("./task-board.js").TaskBoard | undefined} */
  #board;
  #feedback = html("p", { class: "feedback", "aria-live": "polite" });
  /** @type {HTMLInputElement} */
  #number = html("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    required: true,
    maxlength: LONGEST_NUMBER,
    pattern: "\\s*[0-9][0-9 ,]*",
    title: "A whole number",
    placeholder: "Your answer",
    "aria-label": "Your answer",
    oninput: () => this.#pupil.keep(this.#index, { typed: this.#number.value }),
  });
  /** @type {HTMLTextAreaElement} */
  #writing = html("textarea", {
    class: "writing",
    rows: 3,
    dir: "auto",
    maxlength: LONGEST_WRITING,
    placeholder: "Your written answer",
    "aria-label": "Your written answer",
    oninput: () => this.#pupil.keep(this.#index, { text: this.#writing.value }),
  });
  /** What gives a guess. @type {HTMLElement | undefined} */
  #form;
  #next;

  /**
   * @param {import("./pupil.js").Pupil} pupil
   * @param {number} index
   * @param {{ onChange: () => void, onNext: () => void }} actions
   */
  constructor(pupil, index, { onChange, onNext }) {
    const { activity } = pupil;
    const [task, { length }] = [activity.tasks[index], activity.tasks];
    this.#pupil = pupil;
    this.#index = index;
    this.#task = task;
    this.#onChange = onChange;
    const { typed, answer, text = "" } = pupil.workOn(index);
    this.#number.value = typed ?? answer?.number ?? "";
    this.#writing.value = text;
    if (task.kind === "proof") {
      const board = proofBoard(pupil, index);
      const check = () => board.weights().some(Boolean) && this.#give({ weights: board.weights() });
      this.#board = board;
      this.#form = button("Check", check, { class: "button primary", ...ONCE });
    } else if (isScored(task)) this.#board = gameBoard(pupil, index, (given) => this.#give(given));
    if (asksNumber(task)) this.#form = entry(this.#number, "Check", () => this.giveTyped());
    this.#next = button(index + 1 < length ? "Next" : "Finish", onNext);
    const prompt = html(
      "p",
      { class: "task-prompt", tabindex: 0, dir: "auto", "data-lead": true },
      ...promptParts(activity, task),
    );
    const writing = task.written && this.#writing;
    this.element = html(
      "section",
      {
        class: this.#board ? "task" : "task text-alone",
        "aria-label": `Task ${index + 1} of ${length}`,
      },
      prompt,
      this.#board?.element,
      html("div", { class: "task-end" }, writing, this.#feedback, this.#form, this.#next),
    );
  }

  draw() {
    const [mark, left] = [this.#pupil.markOf(this.#index), this.#pupil.triesLeft(this.#index)];
    const isOver = ["right", "none"].includes(mark.grade) || left <= 0;
    const words = feedbackOn(this.#task, mark, left);
    if (this.#feedback.textContent !== words) this.#feedback.textContent = words;
    update(this.#feedback, { "data-grade": mark.grade });
    this.#next.classList.toggle("primary", isOver);
    if (this.#form?.matches(":focus-within") && isOver) this.#next.focus();
    if (this.#form) this.#form.hidden = isOver;
    this.#board?.draw();
  }

  catchUp() {
    this.#board?.catchUp();
    const { text = "" } = this.#pupil.workOn(this.#index);
    if (this.#writing.value !== text) this.#writing.value = text;
  }

  /** A number that was typed is the answer, whether the pupil chooses Check or just moves on. */
  giveTyped() {
    const { value, validity } = this.#number;
    if (validity.valid) this.#give({ number: String(BigInt(value.replace(/\D/g, ""))) });
  }

  /** @param {import("../activity/marks.js").Answer} answer */
  #give(answer) {
    this.#pupil.give(this.#index, answer);
    this.#onChange();
  }
}

/**
 * @param {import("../activity/format.js").Task} task
 * @param {import("../activity/marks.js").Mark} mark
 * @param {number} left How many tries.
 */
function feedbackOn(task, { grade, words }, left) {
  const tries = left > 1 ? `You have ${left} tries.` : "You have one try.";
  const limit = Number.isFinite(left) ? ` ${tries}` : "";
  const retry = left > 0 ? `Not quite: try again.${limit}` : "That was your last try.";
  const isChoice = task.kind === "possible";
  const sentences = {
    none: "",
    open: isChoice ? "Your first answer counts." : limit,
    right: `Right! ${words}.`,
    close: `${words}. Can you do it in fewer?`,
    wrong: isChoice ? "It can be done. Solving it is just for practice." : `${words}. ${retry}`,
  };
  return `${SIGNS[grade]} ${sentences[grade]}`.trim();
}
