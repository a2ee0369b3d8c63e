// The one owner of a game. The engine makes each new state, and searches report to it here.
import { applyIntent, describe, isSolved, play, solve } from "#wasm";
import { Search } from "../../engine/search.js";
import { boardAsText } from "../game-data.js";

/** @import { Difficulty, Game, GameState, Intent } from "#wasm" */

const MOST_KEPT_PRESSES = 20_000;
const MOVES = ["press", "undo", "redo", "restart"];

export class Session {
  /** The player has said that the board is impossible. */
  isDoubted = false;
  /**
   * The work on the workbench that Explain leads to.
   * @type {import("../game-data.js").MatrixWork}
   */
  matrixWork = {};
  /** @type {Search | undefined} */
  #parSearch;
  /**
   * Looks for a shorter plan from the present position.
   * @type {Search | undefined}
   */
  #planSearch;
  #start;
  #onNews;

  /**
   * @param {GameState} state
   * @param {Difficulty} difficulty What the next deal will be.
   * @param {() => void} onNews Hears when a search has changed the state.
   */
  constructor(state, difficulty, onNews) {
    this.state = state;
    this.difficulty = difficulty;
    this.puzzle = describe(state.start.puzzle);
    this.#start = boardAsText(state.start);
    this.#onNews = onNews;
  }

  /** @returns {Game} */
  get game() {
    const { moves, count, helped, restarted, reviewed, par } = this.state;
    // A search cannot be sure to find an unproved par again, such as the presses that dealt it.
    const best = par &&
      !par.shortest &&
      !par.order &&
      par.presses.length <= MOST_KEPT_PRESSES && { best: par.presses.join("") };
    return {
      start: this.#start,
      moves,
      count,
      helped,
      difficulty: this.difficulty,
      ...best,
      ...(restarted.length > 0 && { restarted }),
      ...(reviewed && { reviewed }),
      ...this.matrixWork,
    };
  }

  /** @param {Game["best"]} best It is ignored unless it solves the starting board. */
  recall(best) {
    const presses = Uint8Array.from(typeof best === "string" ? best : "", Number);
    const { start } = this.state;
    if (presses.length !== this.puzzle.buttons || this.puzzle.litOnly) return;
    const isPlayable = presses.every(
      (times, button) =>
        times < this.puzzle.states && !(times && this.puzzle.locked.includes(button)),
    );
    if (isPlayable && isSolved(play(start, presses)))
      this.apply({
        kind: "learn-verdict",
        outcome: /** @type {any} */ ({ presses, lowerBound: 0 }),
      });
  }

  /** The search that the player may stop or lengthen. */
  get search() {
    const { count, plan } = this.state;
    if (plan?.shortest) return undefined;
    return this.#planSearch ?? (count === 0 || !plan ? this.#parSearch : undefined);
  }

  /** @param {Intent} intent */
  apply(intent) {
    // Playing a won board again is a new game.
    if (intent.kind === "restart" && this.state.score) this.matrixWork = {};
    this.state = applyIntent(this.state, intent);
    if (MOVES.includes(intent.kind)) {
      this.#planSearch?.cancel();
      this.#planSearch = undefined;
    }
    if (!this.state.wantsSearch || this.#planSearch) return;
    this.#planSearch = this.#watch(this.state.board, (outcome) => {
      if (outcome.solvable)
        this.state = applyIntent(this.state, { kind: "learn-plan", plan: outcome });
    });
  }

  /** Says that the board is impossible, and returns whether it is. */
  doubt() {
    const { par, witness, start } = this.state;
    // A large board's search may not have reported yet.
    if (!par && !witness)
      this.apply({ kind: "learn-verdict", outcome: solve(start, { budgetMs: 0 }) });
    this.isDoubted = true;
    return this.state.witness !== undefined;
  }

  /** Starts the search for par, unless it is known or was given its time. */
  resume() {
    const { par, witness, start } = this.state;
    if (witness || par?.shortest || this.#parSearch?.endedWithNoAnswer === false) return;
    this.#parSearch = this.#watch(start, (outcome) =>
      this.apply({ kind: "learn-verdict", outcome }),
    );
  }

  pause() {
    this.#parSearch?.cancel();
    this.#planSearch?.cancel();
  }

  /** @param {import("#wasm").Board} board @param {(outcome: import("#wasm").Outcome) => void} learn */
  #watch(board, learn) {
    const take = () => search.outcome && learn(search.outcome);
    const search = new Search(board, () => {
      take();
      this.#onNews();
    });
    take();
    return search;
  }
}
