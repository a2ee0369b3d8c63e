// The result that stands for each level and each day, and the best run.
import { starsFor } from "#wasm";
import { storedChapter } from "./places.js";
import { areTries } from "./tries.js";

/**
 * @import { Place } from "./places.js"
 * @typedef {Pick<Place, "date" | "isSecond" | "chapter" | "level">} Scored
 * @typedef {{ presses: number, par: number, helped: boolean, tries?: string[] }} Result
 * @typedef {{ boards: number, ms: number }} Run
 */

const KINDS = ["level", "daily", "second"];

/** @param {any} result */
const isResult = ({ presses, par, helped, tries }) =>
  [presses, par].every(Number.isInteger) && typeof helped === "boolean" && areTries(tries);

/** @param {any} run */
export const isRun = ({ boards, ms }) =>
  [boards, ms].every((count) => Number.isSafeInteger(count) && count >= 0);

/** @param {Result} result */
const withStars = (result) => ({ ...result, stars: starsFor(result.presses, result.par) });

export class Progress {
  #store;

  /** @param {import("../../site/storage.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  get isEmpty() {
    return KINDS.every((kind) => this.#folder(kind).names().length === 0);
  }

  /** @param {Scored} place */
  resultAt(place) {
    const result = this.#stored(nameOf(place)).read();
    return result && withStars(result);
  }

  /** @param {Place} place @param {Result} result */
  record(place, result) {
    this.offer(nameOf(place), result);
  }

  /**
   * The result of each level, or nothing where it is not won.
   * @param {import("#wasm").Chapter} chapter
   */
  resultsIn({ name, count }) {
    return Array.from({ length: count }, (_, index) =>
      this.resultAt({ chapter: name, level: index + 1 }),
    );
  }

  /** The result of each day that has one, by its date. */
  days() {
    const days = this.#folder("daily").entries();
    return new Map(days.map(([date, result]) => [date, withStars(result)]));
  }

  /**
   * A day's first win stands. On a level, a win without help beats any win with it.
   * @param {string} name Of the record.
   * @param {Result} result
   * @returns {boolean} Whether this result now stands.
   */
  offer(name, { presses, par, helped, tries }) {
    const best = this.#stored(name).read();
    const isBetter = best?.helped === helped ? presses < best.presses : best?.helped;
    if (best && !(isBetter && name.startsWith("level/"))) return false;
    this.#stored(name).write({ presses, par, helped, ...(tries && { tries }) });
    return true;
  }

  get bestRun() {
    return this.#bestRun.read();
  }

  /**
   * The longer run stands, or of two as long, the quicker.
   * @param {Run} run
   * @returns {boolean} Whether this one now stands.
   */
  offerRun({ boards, ms }) {
    const best = this.bestRun;
    const isBetter = !best || (boards === best.boards ? ms < best.ms : boards > best.boards);
    if (isBetter) this.#bestRun.write({ boards, ms });
    return isBetter;
  }

  /** @returns {[name: string, result: Result][]} */
  all() {
    return KINDS.flatMap((kind) => {
      const entries = this.#folder(kind).entries();
      return entries.map(
        ([name, result]) => /** @type {[string, Result]} */ ([`${kind}/${name}`, result]),
      );
    });
  }

  /** @returns {import("../../site/storage.js").Stored<Run>} */
  get #bestRun() {
    return this.#store.record("best-run", isRun);
  }

  /** @param {string} kind @returns {import("../../site/storage.js").Folder<Result>} */
  #folder(kind) {
    return this.#store.folder(kind, isResult);
  }

  /** @param {string} name @returns {import("../../site/storage.js").Stored<Result>} */
  #stored(name) {
    return this.#store.record(name, isResult);
  }
}

/** @param {Scored} place */
function nameOf(place) {
  const { date, isSecond, level } = place;
  return date
    ? `${isSecond ? "second" : "daily"}/${date}`
    : `level/${storedChapter(place)}/${level}`;
}
