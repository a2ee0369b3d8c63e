// One task for a pupil: the prompt, the board, and how it went.
import { describe, isSolved, resumeGame, workbench } from "#wasm";
import { unplayed, usableOperations } from "../../element/game-data.js";
import { attempt } from "../../engine/attempt.js";
import { lightsOut } from "../../site/board.js";
import { button } from "../../views/controls.js";
import { html, update } from "../../views/dom.js";
import { LONGEST_NUMBER } from "../activity/code.js";
import { gameOn } from "../activity/deals.js";
import { asksNumber, promptOf, toolsOf } from "../activity/format.js";
import { SIGNS } from "../activity/marks.js";
import { entry } from "../entry.js";

/** @import { Task } from "../activity/format.js" */

export class TaskView {
  #pupil;
  #index;
  #task;
  #onChange;
  #board;
  #feedback = html("p", { class: "feedback", "aria-live": "polite" });
  /** In place of "Play again", where that is not the next thing to do. */
  #nothing = html("span", { slot: "after-win" });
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
    oninput: () => this.#pupil.keepTyped(this.#index, this.#number.value),
  });
  #form;
  #next;

  /**
   * @param {import("./pupil.js").Pupil} pupil
   * @param {number} index
   * @param {{ onChange: () => void, onNext: () => void }} actions
   */
  constructor(pupil, index, { onChange, onNext }) {
    const { tasks } = pupil.activity;
    this.#pupil = pupil;
    this.#index = index;
    this.#task = tasks[index];
    this.#onChange = onChange;
    this.#board = this.#createBoard();
    this.#form = asksNumber(this.#task) ? this.#createForm() : undefined;
    this.#next = button(index + 1 < tasks.length ? "Next" : "Finish", onNext);
    const prompt = html(
      "p",
      { class: "task-prompt", tabindex: 0, dir: "auto", "data-lead": true },
      promptOf(this.#task),
    );
    this.element = html(
      "section",
      { class: "task", "aria-label": `Task ${index + 1} of ${tasks.length}` },
      prompt,
      this.#board,
      html("div", { class: "task-end" }, this.#feedback, this.#form, this.#next),
    );
  }

  draw() {
    const mark = this.#pupil.markOf(this.#index);
    const isRight = mark.grade === "right";
    const words = feedbackOn(this.#task, mark);
    if (this.#feedback.textContent !== words) this.#feedback.textContent = words;
    update(this.#feedback, { "data-grade": mark.grade });
    this.#next.classList.toggle("primary", isRight);
    if (this.#form?.matches(":focus-within") && isRight) this.#next.focus();
    if (this.#form) this.#form.hidden = isRight;
    if ((isRight || this.#form) && !this.#nothing.parentNode) this.#board.append(this.#nothing);
  }

  #createBoard() {
    const [task, index, pupil] = [this.#task, this.#index, this.#pupil];
    const start = pupil.startOf(index);
    const asks = task.kind === "possible" && pupil.markOf(index).grade === "open";
    const element = lightsOut({
      fill: true,
      mode: usesWorkbench(task) && "matrix",
      tools: toolsOf(task).join(" "),
      trail: task.trail,
      look: task.look,
      ask: asks && "possible",
      ongamechange: ({ detail: { game } }) => {
        pupil.keepGame(index, game);
        const { operations } = game;
        if (task.kind === "reduce" && workbench(gameOn(start).start, operations).isDone)
          this.#give({ operations });
      },
      onsolved: ({ detail }) => {
        if (!asksNumber(task)) this.#give({ moves: element.game?.moves.slice(0, detail.presses) });
      },
      onanswered: () => {
        if (element.board && !isSolved(element.board)) this.#give({ impossible: true });
      },
    });
    element.game = this.#storedGame();
    return element;
  }

  /** Takes up what another tab has done, so that the next press here keeps it. */
  catchUp() {
    this.#board.game = this.#storedGame();
  }

  /** One that no longer replays must not shut the pupil out of the task. */
  #storedGame() {
    const start = this.#pupil.startOf(this.#index);
    const { game } = this.#pupil.workOn(this.#index);
    const stored = game && { ...game, start };
    const state = stored && attempt(() => resumeGame(stored));
    if (!state) return unplayed(start);
    const operations = usableOperations(state.start, stored.operations);
    return { ...stored, ...(stored.operations && { operations }) };
  }

  #createForm() {
    const { typed, answer } = this.#pupil.workOn(this.#index);
    this.#number.value = typed ?? answer?.number ?? "";
    return entry(this.#number, "Check", () => this.giveTyped());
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

/** @param {Task} task */
export function usesWorkbench({ kind, puzzle }) {
  return ["reduce", "rank", "nullity"].includes(kind) && describe(puzzle).fitsWorkbench;
}

/** @param {Task} task @param {import("../activity/marks.js").Mark} mark */
function feedbackOn(task, { grade, words }) {
  const sentences = {
    open: task.kind === "possible" ? "Your first answer counts." : "",
    right: `Right! ${words}.`,
    close: `${words}. Can you do it in fewer?`,
    wrong:
      task.kind === "possible"
        ? "It can be done. Solving it is just for practice."
        : `${words}. Not quite: try again.`,
  };
  return `${SIGNS[grade]} ${sentences[grade]}`.trim();
}
