// One task for a pupil: the prompt, the board, the answer, and how it went.
import { button, ONCE } from "../../views/controls.js";
import { html, update } from "../../views/dom.js";
import { sentences } from "../../views/words.js";
import { t } from "../../words/page.js";
import { asksNumber, isScored } from "../activity/format.js";
import { SIGNS } from "../activity/marks.js";
import { promptParts } from "../activity/prompt.js";
import { entry } from "../entry.js";
import { proofBoard } from "./proof-board.js";
import { gameBoard } from "./task-board.js";
import { numberIn } from "./typed-number.js";
import { excessWarning } from "./writing.js";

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
    placeholder: t("activity.task.answer"),
    "aria-label": t("activity.task.answer"),
    oninput: () => this.#keep({ typed: this.#number.value }),
  });
  /** @type {HTMLTextAreaElement} */
  #writing = html("textarea", {
    class: "writing",
    rows: 3,
    dir: "auto",
    placeholder: t("activity.task.writtenAnswer"),
    "aria-label": t("activity.task.writtenAnswer"),
    oninput: () => this.#keep({ text: this.#writing.value }),
  });
  #excess = html("p", { class: "excess", "data-grade": "wrong", "aria-live": "polite" });
  /** What gives a guess. @type {HTMLElement | undefined} */
  #form;
  #next;

  /**
   * @param {import("./pupil.js").Pupil} pupil
   * @param {number} index
   * @param {{ nextLabel: string, onChange: () => void, onNext: () => void }} actions
   */
  constructor(pupil, index, { nextLabel, onChange, onNext }) {
    const { activity } = pupil;
    const [task, { length }] = [activity.tasks[index], activity.tasks];
    this.#pupil = pupil;
    this.#index = index;
    this.#task = task;
    this.#onChange = onChange;
    this.#fillFields();
    if (task.kind === "proof") {
      const check = () => this.#check();
      this.#board = proofBoard(pupil, index);
      this.#form = button(t("activity.task.check"), check, { class: "button primary", ...ONCE });
    } else if (isScored(task)) this.#board = gameBoard(pupil, index, (given) => this.#give(given));
    if (asksNumber(task))
      this.#form = entry(this.#number, t("activity.task.check"), () => this.#check());
    this.#next = button(nextLabel, onNext);
    const prompt = html(
      "p",
      { class: "task-prompt", tabindex: -1, dir: "auto", "data-lead": true },
      ...promptParts(activity, task),
    );
    const writing = task.written ? [this.#writing, this.#excess] : [];
    this.element = html(
      "section",
      {
        class: this.#board ? "task" : "task text-alone",
        "aria-label": t("activity.task.label", { number: index + 1, count: length }),
      },
      prompt,
      this.#board?.element,
      html("div", { class: "task-end" }, ...writing, this.#feedback, this.#form, this.#next),
    );
  }

  draw() {
    const [mark, left] = [this.#pupil.markOf(this.#index), this.#pupil.triesLeft(this.#index)];
    const isOver = this.#pupil.isFinal(this.#index);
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
    this.#judgeFields();
  }

  /** @param {import("./pupil.js").Work} changes */
  #keep(changes) {
    this.#pupil.keep(this.#index, changes);
    this.#judgeFields();
  }

  #judgeFields() {
    const isNumber = numberIn(this.#number.value);
    this.#number.setCustomValidity(isNumber ? "" : t("activity.task.wholeNumber"));
    this.#excess.textContent = excessWarning(this.#writing.value);
  }

  #check() {
    this.#pupil.giveGuess(this.#index);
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
      ? sentences(t, t("activity.feedback.tryAgain", { mark: words }), limit)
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
