// What a sheet tells the pupil, and what its key tells the teacher.
import { analyze } from "#wasm";
import { counted, impossibility, ruleOf } from "../../views/words.js";

/**
 * @import { Description, Outcome } from "#wasm"
 * @import { Look } from "../../views/looks.js"
 */

/** @param {Description} puzzle @param {boolean} hasGoal @param {boolean} isMixed */
export function taskOf(puzzle, hasGoal, isMixed) {
  return sentences(
    rulesOnPaper(puzzle),
    `${pressingOnPaper(puzzle)} to ${aimOnPaper(puzzle, hasGoal)}.`,
    isMixed ? "Some boards are impossible: say which, and why." : "Par is the fewest presses.",
  );
}

/** @param {Description} puzzle @param {Look} [look] */
export function rulesOnPaper(puzzle, look) {
  return sentences(
    look !== "arrows" && "Shaded lights are on.",
    ruleOf(puzzle, look),
    puzzle.family.kind === "cube" &&
      "The cube is unfolded, so edges that would meet are neighbours too.",
  );
}

/** @param {Description} puzzle */
export function pressingOnPaper({ states, litOnly, ownControls }) {
  const [one, many] = ownControls === "switches" ? ["switch", "switches"] : ["button", "buttons"];
  if (states > 2) return `Write how often to press each ${one}`;
  return `${litOnly ? "Number, in order," : "Circle"} the ${many} to press`;
}

/** @param {Description} puzzle @param {boolean} hasGoal @param {Look} [look] */
export function aimOnPaper({ wantsAllSame, states }, hasGoal, look) {
  if (hasGoal)
    return states > 2 ? "match the corner numbers" : "light just those with a corner mark";
  if (wantsAllSame) return "make every light the same";
  return look === "arrows" ? "point every arrow up" : "turn every light off";
}

/** @param {Description} puzzle */
export function legendOfPresses({ puzzle, states, litOnly }) {
  return sentences(
    states > 2
      ? "Press what is circled: once, or as often as the number in the circle says."
      : `Press what is circled, in ${litOnly ? "the numbered" : "any"} order.`,
    (litOnly || analyze(puzzle).solutions > 1n) && "Other answers may work too.",
  );
}

/** @param {Description} puzzle @param {boolean} hasGoal */
export function legendOfProof(puzzle, hasGoal) {
  return `Diamonds mark a proof. ${impossibility(puzzle, hasGoal)}`;
}

/** @param {Outcome} answer */
export function parOf(answer) {
  return answer.solvable ? `${answer.shortest ? "Par" : "Best found"} ${answer.length}` : "";
}

/** @param {import("./sheet.js").Answer} answer */
export function verdictOf(answer) {
  if ("witness" in answer) return "Impossible";
  return `${counted(answer.length, "press")}${answer.shortest ? "" : ", best found"}`;
}

/** @param {(string | false)[]} parts */
function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
