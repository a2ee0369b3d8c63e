// One pupil's work on an activity: their boards, their games, and the answers that stand.

import { isFinal, outranks, triesIfTaken, triesLeft } from "#wasm";
import { t } from "../../words/page.js";
import { codeFor } from "../activity/code.js";
import { startFor } from "../activity/deals.js";
import { idOf, isScored } from "../activity/format.js";
import { mark, OPEN, UNSCORED } from "../activity/marks.js";
import { numberIn } from "./typed-number.js";
import { writingToHandIn } from "./writing.js";

/**
 * @import { Game } from "#wasm"
 * @import { Activity } from "../activity/format.js"
 * @import { Answer, Mark } from "../activity/marks.js"
 * @typedef {object} Work On one task.
 * @property {Omit<Game, "start">} [game] As it was left.
 * @property {boolean} [helped] It outlasts Restart.
 * @property {string} [typed] A number that has not been checked yet.
 * @property {number[]} [marking] A proof that has not.
 * @property {string} [text] The written answer.
 * @property {number} [changed] When, in milliseconds.
 * @property {Answer} [answer]
 * @property {Pick<Mark, "grade">} [settled] In place of an answer that a course system had no room for.
 * @typedef {object} WorkByTask
 * @property {string} id Tells this piece of work from a namesake's, and from a fresh start.
 * @property {(index: number) => Work | undefined} read
 * @property {(index: number, work: Work) => void} write
 */

export class Pupil {
  #work;
  /** @type {Game["start"][]} */
  #starts = [];
  /** @type {Map<string, Mark>} */
  #marks = new Map();

  /** @param {Activity} activity @param {string} name @param {WorkByTask} work */
  constructor(activity, name, work) {
    this.activity = activity;
    this.name = name;
    this.#work = work;
  }

  get marks() {
    return this.activity.tasks.map((_, index) => this.markOf(index));
  }

  get code() {
    const { activity, name } = this;
    const work = activity.tasks.map((_, index) => this.workOn(index));
    const answers = work.map(({ answer }, index) => this.unchecked(index) ?? answer ?? null);
    const texts = work.map(({ text = "" }) => writingToHandIn(text));
    const written = texts.some(Boolean) ? texts : undefined;
    // A code that lacks answers, for which a course had no room, must not replace one that has them.
    const isWhole = work.every(({ answer, settled }) => answer || !settled);
    const origin = {
      work: `${this.#work.id}${isWhole ? "" : "-part"}`,
      changed: this.#lastChanged,
    };
    // The name comes early, so that a damaged code may still give it.
    return codeFor(
      { activity: idOf(activity), name, ...origin, answers, written },
      activity.version,
    );
  }

  /** @param {number} index */
  startOf(index) {
    this.#starts[index] ??= startFor(this.activity, index, this.name);
    return this.#starts[index];
  }

  /**
   * It is read afresh each time, since another tab may have added to it.
   * @param {number} index
   */
  workOn(index) {
    return this.#work.read(index) ?? {};
  }

  /** @param {number} index @param {Work} work @returns {Mark} */
  markOf(index, { answer, settled } = this.workOn(index)) {
    if (!isScored(this.activity.tasks[index])) return UNSCORED;
    if (!answer)
      return settled ? { grade: settled.grade, words: t("activity.mark.earlier") } : OPEN;
    const key = JSON.stringify([index, answer]);
    const found =
      this.#marks.get(key) ?? mark(this.activity.tasks[index], this.startOf(index), answer);
    this.#marks.set(key, found);
    return found;
  }

  /** Infinity, where there is no limit. @param {number} index */
  triesLeft(index) {
    const task = this.activity.tasks[index];
    return (isScored(task) ? triesLeft(task, this.#standing(index)) : undefined) ?? Infinity;
  }

  /** @param {number} index @param {Game} game */
  keepGame(index, { moves, count, helped, restarted, operations, clearedOperations }) {
    const game = { moves, count, helped, restarted, operations, clearedOperations };
    this.keep(index, { game, ...(helped && { helped }) });
  }

  /** Whether no other answer could take the place of the one that stands. @param {number} index */
  isFinal(index) {
    const task = this.activity.tasks[index];
    return !isScored(task) || isFinal(task, this.#standing(index));
  }

  /** @param {number} index @param {Work} changes */
  keep(index, changes) {
    // The device's clock may have been put back.
    const changed = Math.max(Date.now(), this.#lastChanged + 1);
    this.#work.write(index, { ...this.workOn(index), ...changes, changed });
  }

  /** @param {number} index @param {Answer} given */
  give(index, given) {
    const answer = this.#replacement(index, given);
    // Being empty, and not left out, `typed` outlasts a merge with older work.
    if (answer) this.keep(index, { typed: this.workOn(index).typed && "", answer });
  }

  /** Checks the number that is typed, or the proof that is marked. @param {number} index */
  giveGuess(index) {
    const guess = this.#guess(index);
    if (guess) this.give(index, guess);
  }

  /** A guess that is handed in as it stands, and has not cost its try yet. @param {number} index */
  unchecked(index) {
    const guess = this.#guess(index);
    return guess && this.#replacement(index, guess);
  }

  get #lastChanged() {
    return Math.max(0, ...this.activity.tasks.map((_, index) => this.workOn(index).changed ?? 0));
  }

  /** @param {number} index @returns {Answer | undefined} */
  #guess(index) {
    const { typed, marking } = this.workOn(index);
    const number = typed && numberIn(typed);
    if (number) return { number };
    return marking?.some(Boolean) ? { weights: marking } : undefined;
  }

  /** What would stand, if this answer takes the place of the last. @param {number} index @param {Answer} answer */
  #replacement(index, answer) {
    const [task, { helped }] = [this.activity.tasks[index], this.workOn(index)];
    const tries = isScored(task) && triesIfTaken(task, this.#standing(index), answer);
    if (!tries) return undefined;
    return { ...answer, ...(tries > 1 && { tries }), ...(helped && { helped: true }) };
  }

  /** @param {number} index @param {Work} work */
  #standing(index, work = this.workOn(index)) {
    return { grade: this.markOf(index, work).grade, answer: work.answer };
  }

  /**
   * Joins in work that was kept somewhere else. The better answer stands, and the later of all else.
   * @param {number} index
   * @param {Work} other
   */
  merge(index, other) {
    const own = this.workOn(index);
    const [earlier, later] =
      (other.changed ?? 0) > (own.changed ?? 0) ? [own, other] : [other, own];
    const isBetter = outranks(this.#standing(index, earlier), this.#standing(index, later));
    const { answer, settled } = isBetter ? earlier : later;
    const helped = own.helped || other.helped;
    this.#work.write(index, { ...earlier, ...later, answer, settled, helped });
  }
}
