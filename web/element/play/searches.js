// The long searches of a game: for its par, and for a shorter way on from the present position.
import { Search } from "../../engine/search.js";

/** @import { Board, GameState, Intent, Outcome } from "#wasm" */

export class GameSearches {
  /** @type {{ of?: Board, search?: Search }} */
  #par = {};
  /** @type {{ of?: Board, search?: Search }} */
  #plan = {};
  #isPaused = false;
  #onNews;

  /** @param {(finding?: Intent) => void} onNews */
  constructor(onNews) {
    this.#onNews = onNews;
  }

  /** Starts what this game needs, and stops what was for another. @param {Board} start @param {() => GameState} play */
  follow(start, play) {
    const resumes = this.#isPaused && this.#par.search?.endedWithNoAnswer !== false;
    this.#isPaused = false;
    if (start !== this.#par.of || resumes) {
      this.#par.search?.cancel();
      this.#par = { of: start };
      const { par, witness } = play();
      if (!witness && !par?.shortest)
        this.#run(this.#par, start, (outcome) => ({ kind: "learn-verdict", outcome }));
    }
    const { board, wantsSearch } = play();
    if (board !== this.#plan.of) {
      this.#plan.search?.cancel();
      this.#plan = { of: board };
    }
    if (wantsSearch && !this.#plan.search)
      this.#run(this.#plan, board, (plan) =>
        plan.solvable ? { kind: "learn-plan", plan } : undefined,
      );
  }

  /** The one that the player may stop or lengthen. @param {GameState} play */
  current({ count, plan }) {
    if (plan?.shortest) return undefined;
    return this.#plan.search ?? (count === 0 || !plan ? this.#par.search : undefined);
  }

  pause() {
    this.#isPaused = true;
    this.#par.search?.cancel();
    this.#plan.search?.cancel();
  }

  /** @param {{ search?: Search }} slot @param {Board} board @param {(outcome: Outcome) => Intent | undefined} findingOf */
  #run(slot, board, findingOf) {
    const report = () => this.#onNews(slot.search?.outcome && findingOf(slot.search.outcome));
    slot.search = new Search(board, report);
    if (slot.search.outcome) report();
  }
}
