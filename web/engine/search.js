// The search for one board's shortest solution. It never makes the page wait for long.

import { describe, mergePlans, solve } from "#wasm";
import { recall, remember } from "./findings.js";
import { inWorker } from "./in-worker.js";

/** @import { Board, Outcome } from "#wasm" */

/** Small boards get this long on the page's thread, which settles nearly all of them. */
const MOMENT_MS = 6;
const FIRST_BUDGET_MS = 1000;
const BUDGET_WITHOUT_WORKER_MS = 150;
/** One failure may be bad luck. Two are taken to mean that this page forbids workers. */
const WORKER_TRIES = 2;

export class Search {
  /**
   * The best so far.
   * @type {Outcome | undefined}
   */
  outcome;
  /**
   * Why the last run ended without a proof.
   * @type {"budget" | "memory" | "stopped" | "no-worker" | "failure" | undefined}
   */
  cutoff;
  budgetMs = FIRST_BUDGET_MS;
  startedAt = 0;
  #board;
  #onChange;
  /**
   * Aborting it drops any answer still on its way.
   * @type {AbortController | undefined}
   */
  #running;

  /**
   * `onChange` hears of everything after the constructor returns.
   * @param {Board} board
   * @param {() => void} onChange
   */
  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
    this.outcome = recall(board);
    if (!this.isSettled && describe(board.puzzle).isSmall)
      this.#take(solve(board, { budgetMs: MOMENT_MS }));
    if (!this.isSettled) this.#run();
  }

  get isRunning() {
    return this.#running !== undefined;
  }

  get isSettled() {
    return this.outcome !== undefined && (!this.outcome.solvable || this.outcome.shortest);
  }

  get endedWithNoAnswer() {
    return !this.outcome && !this.isRunning;
  }

  /** Whether another run could find out more. */
  get canGoOn() {
    const wouldRepeat = this.cutoff === "memory" || this.cutoff === "no-worker";
    return !this.isRunning && !this.isSettled && !wouldRepeat;
  }

  /** Whether the next run repeats the last, which went wrong, and is not a longer one. */
  get needsRetry() {
    return this.cutoff === "failure";
  }

  goOn() {
    if (this.outcome && !this.needsRetry) this.budgetMs *= 10;
    this.#run();
    this.#onChange();
  }

  stop() {
    this.cancel();
    this.#onChange();
  }

  /** Stops, and does not call `onChange`. */
  cancel() {
    if (this.#running) this.#end("stopped");
  }

  /** @param {Search["cutoff"]} cutoff */
  #end(cutoff) {
    this.#running?.abort();
    this.#running = undefined;
    this.cutoff = cutoff;
    remember(this.#board, this.outcome);
  }

  async #run() {
    this.#running = new AbortController();
    this.startedAt = performance.now();
    const { signal } = this.#running;
    const cutoff = await this.#search(signal).catch(() => /** @type {const} */ ("failure"));
    if (signal.aborted) return;
    this.#end(cutoff);
    this.#onChange();
  }

  /** @param {AbortSignal} signal @returns {Promise<Search["cutoff"]>} */
  async #search(signal) {
    const onDraft = (/** @type {Outcome} */ draft) => {
      this.#take(draft);
      this.#onChange();
    };
    // A board that is replaced at once starts no worker.
    await Promise.resolve();
    signal.throwIfAborted();
    for (let tries = 0; tries < WORKER_TRIES; tries++) {
      const job = { board: this.#board, budgetMs: this.budgetMs };
      /** @type {Outcome | undefined} */
      const outcome = await inWorker(job, { signal, onDraft }).catch(() => undefined);
      signal.throwIfAborted();
      if (!outcome) continue;
      this.#take(outcome);
      return outcome.solvable ? outcome.cutoff : undefined;
    }
    // The page gets to say "Solving…" first.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    this.#take(solve(this.#board, { budgetMs: BUDGET_WITHOUT_WORKER_MS }));
    return "no-worker";
  }

  /** @param {Outcome} found */
  #take(found) {
    const known = this.outcome;
    this.outcome =
      known?.solvable && found.solvable
        ? { ...found, ...mergePlans(this.#board.puzzle, known, found) }
        : found;
  }
}
