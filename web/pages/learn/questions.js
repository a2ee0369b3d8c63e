// Each lesson's closing question.
import { t } from "../../words/page.js";

/**
 * @typedef {object} Question
 * @property {string} ask
 * @property {[answer: string, feedback: string][]} answers
 * @property {number} right
 */

const ANSWERS = /** @type {const} */ ([1, 2, 3]);
/** The place of the right answer, counting from 0. */
const RIGHT = { order: 1, chase: 2, quiet: 0, possible: 1, matrix: 2, cube: 0, sizes: 1 };

/** @param {keyof typeof RIGHT} lesson @returns {Question} */
export function questionOf(lesson) {
  return {
    ask: t(`learn.question.${lesson}.ask`),
    answers: ANSWERS.map((number) => [
      t(`learn.question.${lesson}.answer${number}`),
      t(`learn.question.${lesson}.feedback${number}`),
    ]),
    right: RIGHT[lesson],
  };
}
