// One pupil's work on an activity: their boards, their games, and the answers that stand.

import { codeFor } from "../activity/code.js";
import { startFor } from "../activity/deals.js";
import { asksNumber, idOf } from "../activity/format.js";
import { mark, OPEN } from "../activity/marks.js";

/**
 * @import { Game } from "#wasm"
 * @import { Activity } from "../activity/format.js"
 * @import { Answer, Mark } from "../activity/marks.js"
 * @typedef {object} Work On one task.
 * @property {Omit<Game, "start">} [game] As it was left.
 * @property {boolean} [helped] It outlasts Restart.
 * @property {string} [typed] A number that has not been checked yet.
 * @property {Answer} [answer]
 * @property {Mark} [settled] In place of an answer that a course system had no room for.
 * @typedef {{ read(index: number): Work | undefined, write(index: number, work: Work): void }} WorkByTask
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
    const answers = this.activity.tasks.map((_, index) => this.workOn(index).answer ?? null);
    return codeFor({ activity: idOf(this.activity), name: this.name, answers });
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

  /** @param {number} index */
  markOf(index) {
    const { answer, settled } = this.workOn(index);
    if (!answer) return settled ?? OPEN;
    const key = JSON.stringify([index, answer]);
    const found =
      this.#marks.get(key) ?? mark(this.activity.tasks[index], this.startOf(index), answer);
    this.#marks.set(key, found);
    return found;
  }

  /** @param {number} index @param {Game} game */
  keepGame(index, { moves, count, helped, restarted, operations }) {
    const work = this.workOn(index);
    const game = { moves, count, helped, restarted, operations };
    this.#work.write(index, { ...work, game, ...(helped && { helped }) });
  }

  /** @param {number} index @param {string} typed */
  keepTyped(index, typed) {
    this.#work.write(index, { ...this.workOn(index), typed });
  }

  /** @param {number} index @param {Answer} answer */
  give(index, answer) {
    const [task, work, { grade }] = [
      this.activity.tasks[index],
      this.workOn(index),
      this.markOf(index),
    ];
    // With two choices, a second answer is no answer.
    const isFinal = grade === "right" || (task.kind === "possible" && grade !== "open");
    const isLonger = (answer.moves?.length ?? 0) > (work.answer?.moves?.length ?? Number.NaN);
    const isRepeat = asksNumber(task) && answer.number === work.answer?.number;
    if (isFinal || isRepeat || (grade === "close" && isLonger)) return;
    const tries = asksNumber(task) && work.answer && (work.answer.tries ?? 1) + 1;
    this.#work.write(index, {
      ...work,
      typed: undefined,
      answer: { ...answer, ...(tries && { tries }), ...(work.helped && { helped: true }) },
    });
  }
}
