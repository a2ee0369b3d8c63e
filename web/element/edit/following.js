// Following an answer press by press, so that the board can be compared with the visitor's game.
import { applyIntent, isSolved, startGame } from "#wasm";
import { attempt } from "../../engine/attempt.js";
import { buttonOn, canPress, marksFor, visibleGoal } from "../../views/picture.js";
import { t } from "../../words/words.js";

/**
 * @import { Board, GameState } from "#wasm"
 * @import { Brush, Editor } from "./editing.js"
 * @typedef {{ start: Board, moves: number[], board: Board }} Followed
 */

/** @param {GameState} state @param {number[]} buttons */
const afterPresses = (state, buttons) =>
  buttons.reduce((state, button) => applyIntent(state, { kind: "press", button }), state);

/**
 * Whether these presses, in this order, finish the board.
 * @param {Board} board
 * @param {number[]} route
 */
export const isRoute = (board, route) =>
  !!attempt(() => route.length > 0 && isSolved(afterPresses(startGame(board), route).board));

/** @implements {Brush} */
export class Following {
  /** @type {"follow"} */
  tool = "follow";
  #editor;
  #onDiffers;
  #route;
  #state;

  /**
   * @param {Editor} editor
   * @param {number[]} route Each press of the answer.
   * @param {number[]} made
   * @param {(followed: Followed) => void} onDiffers
   */
  constructor(editor, route, made, onDiffers) {
    this.#editor = editor;
    this.#route = route;
    this.#onDiffers = onDiffers;
    const { board, puzzle } = editor.draft();
    // The answer on show is the one to follow, even if it is not the shortest.
    const plan = {
      presses: marksFor(route, puzzle.buttons),
      ...(puzzle.litOnly && { order: route }),
      ...{ length: route.length, lowerBound: 0, shortest: false },
    };
    this.#state = afterPresses({ ...startGame(board), par: undefined, plan }, made);
  }

  /** @param {number[]} route @returns {number[]} The presses to go on from, after Stop. */
  madeAlong(route) {
    return String(route) === String(this.#route) && !isSolved(this.#state.board)
      ? this.progress.moves
      : [];
  }

  /** What it adds to the editor's game. */
  get progress() {
    const { moves, count } = this.#state;
    return { moves: moves.slice(0, count), count, following: this.#route };
  }

  show() {
    const { board, plan } = this.#state;
    const marks = { marks: plan?.presses, order: plan?.order };
    return { picture: { cells: board.cells, goal: visibleGoal(board), ...marks } };
  }

  news() {
    const { board, plan } = this.#state;
    if (isSolved(board)) return [t("solver.followedToEnd"), t("solver.gameFinishedToo")];
    if (!plan) return [t("solver.leftAnswer"), t("solver.goBackStep")];
    return [t("solver.pressesToGo", { presses: plan.length }), t("solver.gameLooksLikeThis")];
  }

  prompt() {
    const { start, board } = this.#state;
    const { litOnly } = this.#editor.draft().puzzle;
    const next = t(litOnly ? "solver.makeFirstPress" : "solver.makeMarkedPress");
    return {
      words: isSolved(board) ? t("solver.lastPress") : next,
      waitsForTap: !isSolved(board),
      ways: {
        [t("solver.back")]: () => this.back(),
        [t("solver.gameDiffers")]: () =>
          this.#onDiffers({ start, board, moves: this.progress.moves }),
        [isSolved(board) ? t("solver.done") : t("solver.stop")]: () => this.#editor.use(),
      },
    };
  }

  back() {
    this.#act({ kind: "undo" });
  }

  /** @param {number} key */
  touch(key) {
    const { puzzle } = this.#editor.draft();
    const isDark = puzzle.litOnly && !this.#state.board.cells[key];
    if (canPress(puzzle, key) && !isDark)
      this.#act({ kind: "press", button: buttonOn(puzzle, key) ?? 0 });
  }

  /** @param {import("#wasm").Intent} intent */
  #act(intent) {
    this.#state = applyIntent(this.#state, intent);
    this.#editor.redraw();
  }
}
