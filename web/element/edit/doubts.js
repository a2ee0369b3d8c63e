// What the visitor has probably got wrong, as things to try.
import { alternatives, corrections, rulesGiving } from "#wasm";
import { stateName } from "../../views/looks.js";
import { keyLabel, ruleName } from "../../views/words.js";

/**
 * @import { Board, Edit } from "#wasm"
 * @import { Draft } from "./editing.js"
 * @typedef {{ label: string, change: Edit | (() => Board | import("./editing.js").Pictured) }} Try
 * @typedef {{ doubtful: number[], tries: () => Try[] }} Clues From the picture that the board was read from.
 */

/** More lights than this are marked, but not listed. */
const MOST_LISTED = 24;

/** @param {Translate} t @param {Edit} change @returns {Try} */
const tryOf = (t, change) => ({
  label:
    change.kind === "rule"
      ? t("solver.tryRule", { rule: ruleName(t, change.rule) })
      : t("solver.tryGoal", { goal: change.kind }),
  change,
});

export class Doubts {
  #t;
  #board;
  #corrections;

  /**
   * @param {Translate} t
   * @param {Board} board
   * @param {boolean} isImpossible
   * @param {import("./editing.js").Followed} [followed] What led to a game that looks different.
   * @param {Clues} [clues]
   */
  constructor(t, board, isImpossible, followed, clues) {
    this.#t = t;
    this.#board = board;
    const all = isImpossible ? corrections(board) : [];
    const likely = all.filter(({ light }) => clues?.doubtful.includes(light));
    this.#corrections = likely.length > 0 ? likely : all;
    this.lights = [...new Set(this.#corrections.map(({ light }) => light))];
    const rules = followed ? rulesGiving(followed.start, followed.moves, board.cells) : [];
    /** Another rule would have made just this of the presses that were followed. */
    this.blamesRule = rules.length > 0;
    const others = this.blamesRule || !isImpossible ? [] : alternatives(board);
    this.others = [
      ...(isImpossible && clues ? clues.tries() : []),
      ...rules.map((rule) => tryOf(t, { kind: "rule", rule })),
      ...others.map((each) => tryOf(t, each)),
    ];
  }

  get isEmpty() {
    return this.lights.length + this.others.length === 0;
  }

  /** @param {Draft} draft @returns {Try[]} */
  lightsToTry({ puzzle, look }) {
    const t = this.#t;
    const board = this.#board;
    return this.#corrections.slice(0, MOST_LISTED).map(({ light, state }) => ({
      label: t("solver.tryLight", {
        light: keyLabel(t, board.puzzle, light),
        state: stateName(t, look, state, puzzle.states),
      }),
      change: () => ({ ...board, cells: board.cells.with(light, state) }),
    }));
  }
}
