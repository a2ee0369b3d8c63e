// Below the board: the presses in words, the proof, or things to try, and then the next step.
import { lengthOf } from "#wasm";
import { pressLines } from "../../views/board-words.js";
import { button, iconButton, ONCE, relabel, row } from "../../views/controls.js";
import { html, setChildren } from "../../views/dom.js";
import { stateName } from "../../views/looks.js";
import { visibleGoal } from "../../views/picture.js";
import { figure, proofOf, sentences, withCommas } from "../../views/words.js";
import { isUnpainted } from "../game-data.js";
import { ruleBrush } from "./rule-finder.js";

/**
 * @import { Answer } from "./answer.js"
 * @import { Draft, Editor } from "./editing.js"
 */

/** Nobody reads more. */
const MOST_LISTED = 300;

export class AnswerPanel {
  #t;
  #editor;
  /** @type {Answer | undefined} */
  #answer;
  #telling;
  #remark = html("p", { class: "remark", "aria-live": "polite" });
  #follow;
  #check;
  #open;
  #proof = button("", () =>
    this.#act((answer) => Object.assign(answer, { wantsProof: !answer.wantsProof })),
  );
  #position = html("span", { class: "counter" });
  #stepper;

  /** @param {Translate} t @param {Editor} editor @param {() => void} openPicture */
  constructor(t, editor, openPicture) {
    this.#t = t;
    this.#telling = html("div", {
      class: "answer-words",
      tabindex: 0,
      role: "group",
      "aria-label": t("solver.answer"),
    });
    this.#stepper = row(
      iconButton(t("solver.previousSolution"), "left", () =>
        this.#act((answer) => answer.step(-1)),
      ),
      this.#position,
      iconButton(t("solver.nextSolution"), "right", () => this.#act((answer) => answer.step(1))),
    );
    this.#open = button(t("solver.openPicture"), openPicture);
    this.#editor = editor;
    const follow = () => editor.send({ kind: "follow", route: this.#answer?.route ?? [] });
    this.#follow = button(t("solver.followAlong"), follow, { class: "button primary" });
    this.#check = button(t("solver.checkRule"), () => editor.use(ruleBrush(t, editor)));
    const next = row(this.#open, this.#follow, this.#proof, this.#check, this.#stepper);
    this.element = html("div", { class: "answer" }, this.#telling, next);
  }

  /** @param {Draft} draft @param {Answer | undefined} answer @param {string} remark */
  draw(draft, answer, remark) {
    const t = this.#t;
    const { puzzle } = draft;
    const { length = 0, solutions = 1n } = answer?.solution ?? {};
    const isBlank = isUnpainted(draft.board) && length === 0;
    this.#answer = answer;
    if (this.#remark.textContent !== remark) this.#remark.textContent = remark;
    const doubts = answer?.showsProof ? undefined : answer?.doubts;
    const tries = doubts && [doubts.blamesRule ? [] : doubts.lightsToTry(draft), doubts.others];
    setChildren(
      this.#telling,
      this.#remark,
      !remark && isBlank && html("p", {}, t("solver.pasteScreenshot")),
      ...(tries?.map((some) => this.#tries(some)) ?? [answer && explained(t, draft, answer)]),
      ...legendOf(t, draft),
    );
    this.#follow.hidden = length === 0 || !puzzle.isSmall || !!answer?.search.isRunning;
    this.#open.hidden = !isBlank;
    this.#check.hidden = !puzzle.isSmall || puzzle.ownControls === "switches";
    this.#proof.hidden = !answer?.witness || !answer.doubts;
    relabel(this.#proof, doubts ? t("solver.showProof") : t("solver.showTries"));
    this.#stepper.hidden = length === 0 || solutions === 1n || puzzle.litOnly;
    const index = figure(t, (answer?.index ?? 0) + 1);
    this.#position.textContent =
      solutions < 1000n ? t("solver.solutionPosition", { index, total: Number(solutions) }) : index;
  }

  /** @param {import("./doubts.js").Try[]} tries */
  #tries(tries) {
    const buttons = tries.map(({ label, change }) =>
      button(label, () => this.#editor.change(change), ONCE),
    );
    return buttons.length > 0 && html("div", { class: "tries" }, ...buttons);
  }

  /** @param {(answer: Answer) => void} change */
  #act(change) {
    if (this.#answer) change(this.#answer);
    this.#editor.redraw();
  }
}

/** @param {"press" | "witness" | "goal"} sign @param {Draft} draft */
const signOf = (sign, { puzzle }) =>
  html(
    "i",
    { class: sign, "aria-hidden": "true" },
    puzzle.states > 2 && (sign === "goal" ? "1" : "×1"),
  );

/** @param {Translate} t @param {Draft} draft @param {Answer} answer */
function explained(t, draft, { marks: { marks, marking, order } }) {
  const { board, puzzle, look } = draft;
  if (!marks) return undefined;
  if (marking) {
    const worth = (/** @type {unknown} */ _, /** @type {number} */ state) =>
      t("solver.stateWorth", { name: stateName(t, look, state, puzzle.states), value: state });
    const worths = withCommas(t, Array.from({ length: puzzle.states }, worth));
    const key = look && look !== "digits" && t("solver.stateWorths", { worths });
    const proof = proofOf(t, puzzle, visibleGoal(board) !== undefined).replace(/^./, (letter) =>
      letter.toUpperCase(),
    );
    return html("p", {}, signOf("witness", draft), sentences(t, proof, key));
  }
  if (lengthOf(marks) > MOST_LISTED)
    return html(
      "p",
      {},
      signOf("press", draft),
      t("solver.tooManyToList", { opener: t("solver.extrasSummary") }),
    );
  const lines = pressLines(t, puzzle, marks, order);
  return html(
    "div",
    { class: "presses" },
    signOf("press", draft),
    t(order ? "solver.inThisOrder" : "solver.inAnyOrder"),
    " ",
    html(
      "ol",
      { "aria-label": t("solver.pressesToMake") },
      ...lines.map((line) => html("li", {}, line)),
    ),
  );
}

/** @param {Translate} t @param {Draft} draft */
function legendOf(t, draft) {
  const { board, puzzle } = draft;
  const hasLocked = puzzle.ownControls === "buttons" && puzzle.locked.length > 0;
  return [
    !!draft.photo?.doubtful.length && html("p", {}, t("solver.dashedLegend")),
    hasLocked && html("p", {}, t("solver.lockedLegend")),
    visibleGoal(board) &&
      html(
        "p",
        {},
        signOf("goal", draft),
        puzzle.states > 2 ? t("solver.goalStateLegend") : t("solver.goalLitLegend"),
      ),
  ];
}
