// One task for a pupil: the prompt, the board, the answer, and how it went.
import { button, ONCE } from "../../views/controls.js";
import { html, update } from "../../views/dom.js";
import { sentences } from "../../views/words.js";
import { t } from "../../words/words.js";
import { LONGEST_NUMBER, LONGEST_WRITING } from "../activity/code.js";
import { asksNumber, isScored } from "../activity/format.js";
import { SIGNS } from "../activity/marks.js";
import { promptParts } from "../activity/prompt.js";
import { entry } from "../entry.js";
import { proofBoard } from "./proof-board.js";
import { gameBoard } from "./task-board.js";
import { numberPattern } from "./typed-number.js";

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
    dir: "ltr",
    inputmode: "numeric",
    autocomplete: "off",
    required: true,
    maxlength: LONGEST_NUMBER,
    pattern: numberPattern(),
    title: t("activity.task.wholeNumber"),
    placeholder: t("activity.task.answer"),
    "aria-label": t("activity.task.answer"),
    oninput: () => this.#pupil.keep(this.#index, { typed: this.#number.value }),
  });
  /** @type {HTMLTextAreaElement} */
  #writing = html("textarea", {
    class: "writing",
    rows: 3,
    dir: "auto",
    maxlength: LONGEST_WRITING,
    placeholder: t("activity.task.writtenAnswer"),
    "aria-label": t("activity.task.writtenAnswer"),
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
    this.#fillFields();
    if (task.kind === "proof") {
      const board = proofBoard(pupil, index);
      const check = () => board.weights().some(Boolean) && this.#give({ weights: board.weights() });
      this.#board = board;
      this.#form = button(t("activity.task.check"), check, { class: "button primary", ...ONCE });
    } else if (isScored(task)) this.#board = gameBoard(pupil, index, (given) => this.#give(given));
    if (asksNumber(task))
      this.#form = entry(this.#number, t("activity.task.check"), () => this.#check());
    this.#next = button(
      index + 1 < length ? t("activity.task.next") : t("activity.task.finish"),
      onNext,
    );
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
        "aria-label": t("activity.task.label", { number: index + 1, count: length }),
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
    this.#fillFields();
  }

  #fillFields() {
    const { typed, answer, text = "" } = this.#pupil.workOn(this.#index);
    const number = typed || answer?.number || "";
    if (this.#number.value !== number) this.#number.value = number;
    if (this.#writing.value !== text) this.#writing.value = text;
  }

  #check() {
    this.#pupil.giveTyped(this.#index);
    this.#onChange();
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
  const limit = Number.isFinite(left) && t("activity.feedback.triesLeft", { left });
  const wrong =
    left > 0
      ? sentences(t("activity.feedback.tryAgain", { mark: words }), limit)
      : t("activity.feedback.lastTry", { mark: words });
  const isChoice = task.kind === "possible";
  const byGrade = {
    none: "",
    open: isChoice ? t("activity.feedback.firstCounts") : limit || "",
    right: t("activity.feedback.right", { mark: words }),
    close: t("activity.feedback.close", { mark: words }),
    wrong: isChoice ? t("activity.feedback.canBeDone") : wrong,
  };
  return `${SIGNS[grade]} ${byGrade[grade]}`.trim();
}
