// Words for the engine's mark of an answer. The pupil's page and the teacher's both use this.
import { markTask } from "#wasm";
import { counted } from "../../views/words.js";
import { gameOn } from "./deals.js";

/**
 * @typedef {import("#wasm").Answer & { tries?: number, helped?: boolean }} Answer `tries` counts the numbers given.
 * @typedef {{ grade: keyof typeof SIGNS, words: string }} Mark
 */

/** `close` is solved, but not in the fewest presses. Only `right` scores. */
export const SIGNS = { right: "✓", close: "≈", wrong: "✗", open: "" };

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
    return {
      grade: marked.grade,
      words: wordsFor(marked, answer) + (answer.helped ? ", with help" : ""),
    };
  } catch {
    return { grade: "wrong", words: "Moves that this board does not have" };
  }
}

/** @param {import("#wasm").Mark} mark @param {Answer} answer */
function wordsFor({ grade, finding }, { operations = [], number = "nothing", tries = 1 }) {
  const isRight = grade === "right";
  switch (finding.kind) {
    case "number":
      return `Said ${number}${tries > 1 ? `, on try ${tries}` : ""}`;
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
