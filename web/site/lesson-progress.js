// How far the learner has got in each lesson.
import { store } from "./storage.js";

/**
 * @typedef {object} Reached
 * @property {number} part The furthest part that was tried, counting from 1.
 * @property {number} parts How many there are. The question is the last.
 * @property {boolean} done The question has been answered rightly.
 */

/** @param {any} value */
export const isReached = (value) =>
  [value?.part, value?.parts].every(Number.isInteger) &&
  value.part >= 1 &&
  value.part <= value.parts &&
  typeof value.done === "boolean";

/** @type {import("./storage.js").Folder<Reached>} */
export const lessons = store.folder("lesson", isReached);

/**
 * @param {string} lesson
 * @param {Reached} reached
 * @returns {boolean} Whether this is further than before, and so is kept.
 */
export function offerReached(lesson, { part, parts, done }) {
  const known = lessons.at(lesson).read();
  if (known?.done || (known && known.part >= part && !done)) return false;
  lessons.at(lesson).write({ part, parts, done });
  return true;
}
