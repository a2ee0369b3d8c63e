// Words for the engine's mark of an answer. The pupil's page and the teacher's both use this.
import { markTask } from "#wasm";
import { counted, keyPhrase } from "../../views/words.js";
import { gameOn } from "./deals.js";

/**
 * @typedef {import("#wasm").Answer & { tries?: number, helped?: boolean }} Answer `tries` counts the guesses made.
 * @typedef {{ grade: keyof typeof SIGNS, words: string }} Mark
 */

/** `close` is solved, but not in the fewest presses. Only `right` scores. A step of text has `none`. */
export const SIGNS = { right: "✓", close: "≈", wrong: "✗", open: "", none: "" };

/** @type {Mark} */
export const UNSCORED = { grade: "none", words: "" };

/** @type {Mark} */
export const OPEN = { grade: "open", words: "Not answered" };

/** @param {Mark[]} marks */
export const scoreOf = (marks) => marks.filter(({ grade }) => grade === "right").length;

/**
 * @param {import("./format.js").Task} task
 * @param {import("#wasm").Game["start"]} start
 * @param {Answer} answer
 * @returns {Mark}
 */
export function mark(task, start, answer) {
  try {
    const marked = markTask(task, gameOn(start).start, answer);
    const isLate = (answer.tries ?? 1) > (task.tries ?? Number.POSITIVE_INFINITY);
    return {
      grade: isLate ? "wrong" : marked.grade,
      words: wordsFor(marked, answer, start.puzzle) + (answer.helped ? ", with help" : ""),
    };
  } catch {
    return { grade: "wrong", words: "Moves that this board does not have" };
  }
}

/** @param {import("#wasm").Mark} mark @param {Answer} answer @param {string} puzzle */
function wordsFor({ grade, finding }, { operations = [], number = "nothing", tries = 1 }, puzzle) {
  const isRight = grade === "right";
  const onTry = tries > 1 ? `, on try ${tries}` : "";
  switch (finding.kind) {
    case "number":
      return `Said ${number}${onTry}`;
    case "proved":
      return `Proved${onTry}`;
    case "count-changes":
      return `Pressing ${keyPhrase(puzzle, finding.button)} changes the count`;
    case "count-agrees":
      return "No press changes the count, but a finished board has the same";
    case "reduction":
      return isRight ? counted(operations.length, "row operation") : "Not reduced";
    case "said-impossible":
      return isRight ? "Impossible" : "Said impossible, but it can be done";
    case "unsolved":
      return "The moves do not solve this board";
    case "solved":
      return counted(finding.presses, "press") + (isRight ? "" : `, par ${finding.par}`);
  }
}
