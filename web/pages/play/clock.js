// Times runs and free games, from the first press and while the page is in sight.
import { resumeGame } from "#wasm";
import { html } from "../../views/dom.js";
import { resultOfRun, runOf } from "./run.js";

const TICK_MS = 250;
const TIMED = ["run", "free", "dealt"];

/** "1:05" @param {number} ms */
export function timeOf(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Clock {
  element = html("b", { slot: "clock", role: "timer" });
  #saved;
  /** @type {string | undefined} */
  #link;
  /** The time so far, as stored with the game. */
  #banked = 0;
  /** @type {{ since: number, game: string, ticker: ReturnType<typeof setInterval> } | undefined} */
  #running;

  /** @param {import("./saved-games.js").SavedGames} saved */
  constructor(saved) {
    this.#saved = saved;
    addEventListener("pagehide", () => this.#stop());
  }

  /** Nothing, where the game is not timed. */
  get ms() {
    if (this.#link === undefined) return undefined;
    return this.#banked + (this.#running ? Date.now() - this.#running.since : 0);
  }

  /** @param {import("./places.js").Place} place It is called whenever the game or the page's visibility changes. */
  follow({ kind, link }) {
    // Storing the time for no reason would wake another tab, which would do the same.
    const isUnchanged = this.#running?.game === JSON.stringify(this.#saved.gameAt(link));
    if (this.#running && link === this.#link && isUnchanged && !document.hidden) return;
    this.#stop();
    const game = TIMED.includes(kind) ? this.#saved.gameAt(link) : undefined;
    this.#link = game && link;
    if (!game) return;
    const state = resumeGame(game);
    const run = kind === "run" ? runOf(state) : undefined;
    const isBegun = game.moves.length > 0 || !!game.restarted || !!run?.won;
    this.#banked = isBegun ? (game.ms ?? 0) : 0;
    if (run && (state.score || run.isLost)) this.#banked = resultOfRun(game).ms;
    const show = () => {
      this.element.textContent = timeOf(this.ms ?? 0);
    };
    if (!isBegun && game.ms) this.#saved.note(link, () => ({ ms: 0 }));
    if (isBegun && !state.score && !run?.isLost && !document.hidden)
      this.#running = {
        since: Date.now(),
        game: JSON.stringify(game),
        ticker: setInterval(show, TICK_MS),
      };
    show();
  }

  #stop() {
    if (!this.#running || this.#link === undefined) return;
    const elapsed = Math.max(0, Date.now() - this.#running.since);
    clearInterval(this.#running.ticker);
    this.#running = undefined;
    // Another tab on this game may have counted the same time.
    if ((this.#saved.gameAt(this.#link)?.ms ?? 0) === this.#banked)
      this.#saved.note(this.#link, () => ({ ms: this.#banked + elapsed }));
  }
}
