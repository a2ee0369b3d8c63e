// The search for one board's shortest solution. It never makes the page wait for long.
import { solve } from "#wasm";
import init from "./load.js";

/** @import { Board, Outcome } from "#wasm" */

/** Boards up to this size get a moment on the page's thread, which settles nearly all of them. */
const SMALL_BOARD = 1024;
const MOMENT_MS = 6;
const FIRST_BUDGET_MS = 1000;
const BUDGET_WITHOUT_WORKER_MS = 150;

let workersAreBlocked = false;
/** @type {string | undefined} */
let workerUrl;

export class Search {
  /**
   * The best so far.
   * @type {Outcome | undefined}
   */
  outcome;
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
    if (board.cells.length <= SMALL_BOARD) this.outcome = solve(board, { budgetMs: MOMENT_MS });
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

  get canSearchLonger() {
    return !this.isRunning && !this.isSettled && !workersAreBlocked;
  }

  searchLonger() {
    this.budgetMs *= 10;
    this.#run();
    this.#onChange();
  }

  stop() {
    this.cancel();
    this.#onChange();
  }

  /** Stops without a word. */
  cancel() {
    this.#running?.abort();
    this.#running = undefined;
  }

  async #run() {
    this.cancel();
    this.#running = new AbortController();
    this.startedAt = performance.now();
    const { signal } = this.#running;
    const module = await init();
    if (signal.aborted) return;
    if (workersAreBlocked) return this.#runHere(signal);

    // A blocked worker may throw at once, or report an error later.
    const fallBack = () => {
      workersAreBlocked = true;
      this.#runHere(signal);
    };
    try {
      // A worker cannot start from another origin's URL, but it can from a blob.
      workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
      const worker = new Worker(workerUrl);
      signal.addEventListener("abort", () => worker.terminate());
      worker.addEventListener("message", ({ data }) => this.#take(data), { signal });
      worker.addEventListener(
        "error",
        (event) => {
          event.preventDefault();
          fallBack();
        },
        { signal },
      );
      worker.postMessage({ module, board: this.#board, budgetMs: this.budgetMs });
    } catch {
      fallBack();
    }
  }

  /** @param {AbortSignal} signal */
  #runHere(signal) {
    setTimeout(() => {
      if (signal.aborted) return;
      const outcome = solve(this.#board, { budgetMs: BUDGET_WITHOUT_WORKER_MS });
      this.#take({ outcome, isFinal: true });
    });
  }

  /** @param {{ outcome: Outcome, isFinal?: boolean }} news */
  #take({ outcome, isFinal }) {
    const known = this.outcome;
    this.outcome = known?.solvable && outcome.solvable ? combined(known, outcome) : outcome;
    if (isFinal || this.isSettled) this.cancel();
    this.#onChange();
  }
}

/**
 * What two answers for one board prove together. A tie keeps the first, so marks do not jump.
 * @template {import("#wasm").Plan} T
 * @param {T} known
 * @param {T} found
 * @returns {T}
 */
export function combined(known, found) {
  const best = found.length < known.length ? found : known;
  const lowerBound = Math.max(known.lowerBound, found.lowerBound);
  return { ...best, lowerBound, shortest: lowerBound === best.length };
}
