// The game's one line: what to do, or what just happened.
import { isSolved } from "#wasm";
import { keyOf, visibleGoal } from "../../views/picture.js";
import { counted, impossibility, keyPhrase, ruleOf } from "../../views/words.js";

/**
 * @import { Description, Score } from "#wasm"
 * @import { Look } from "../../views/looks.js"
 * @import { Direction } from "./direction.js"
 * @import { Session } from "./session.js"
 */

/** @param {Session} session @param {Look | undefined} look @param {Direction} direction */
export function newsOf({ state, puzzle, search }, look, { line, hidesVerdict }) {
  const { board, witness, score, help, plan, hint } = state;
  const hasGoal = visibleGoal(board) !== undefined;
  if (hidesVerdict && line && (help === "none" || score || witness)) return line;
  if (witness) return impossibility(puzzle, hasGoal);
  if (score) return victory(score, hasGoal || puzzle.wantsAllSame);
  if (isSolved(board))
    return `This board is already finished. Press ${puzzle.ownControls === "switches" ? "a switch" : "a light"} to see what it does.`;
  if (help === "none") return line ?? task(puzzle, hasGoal, look);
  if (!plan || hint?.kind !== "press")
    return search?.isRunning ? "Looking for a solution…" : "No solution has been found yet.";

  const presses = counted(plan.length, "press");
  if (help === "hint") {
    const route = plan.shortest ? "" : " on the best route found";
    const name = keyPhrase(puzzle.puzzle, keyOf(puzzle, hint.button));
    return `Hint: press ${name} (${presses} to go${route}).`;
  }
  const quality = plan.shortest ? "The shortest solution" : "The best found";
  const [one, many] =
    puzzle.ownControls === "switches" ? ["switch", "switches"] : ["light", "lights"];
  return `${quality} is ${presses}: the marked ${plan.length === 1 ? one : `${many}, ${plan.order ? "in their numbered order" : "in any order"}`}.`;
}

/**
 * The line while the verdict is kept back.
 * @param {Session} session
 * @param {Look | undefined} look
 * @param {Direction} direction
 */
export function questionOf({ state, puzzle, isDoubted }, look, { line }) {
  if (isDoubted) return "Not so: this board can be done. Keep trying.";
  return `Can it be done? ${line ?? task(puzzle, visibleGoal(state.board) !== undefined, look)}`;
}

/** @param {Description} puzzle @param {boolean} hasGoal @param {Look | undefined} look */
function task(puzzle, hasGoal, look) {
  return `${aimOf(puzzle, hasGoal, look)} ${ruleOf(puzzle, look)}`;
}

/** @param {Description} puzzle @param {boolean} hasGoal @param {Look | undefined} look */
export function aimOf(puzzle, hasGoal, look) {
  const dark = look === "arrows" ? "Point every arrow up." : "Turn every light off.";
  const goal = puzzle.states > 2 ? "Match the corner numbers." : "Light just the keys with a dot.";
  const own = puzzle.wantsAllSame ? "Make them all the same." : dark;
  return hasGoal ? goal : own;
}

/** @param {Score} score @param {boolean} hasGoal */
function victory({ presses, par, shortest, helped }, hasGoal) {
  const solved = `${hasGoal ? "That's the goal!" : "Lights out!"} Solved in ${counted(presses, "press")}${helped ? ", with help" : ""}.`;
  if (!shortest || par === 0) return solved;
  return `${solved} ${presses === par ? "Right on par." : `Par is ${par}.`}`;
}
