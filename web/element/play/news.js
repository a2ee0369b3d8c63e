// The game's one line: what to do, or what just happened.

import { isSolved } from "#wasm";
import { keyOf, visibleGoal } from "../../views/picture.js";
import { impossibility, keyPhrase, ruleOf, sentences } from "../../views/words.js";

/**
 * @import { Description, Score } from "#wasm"
 * @import { Look } from "../../views/looks.js"
 * @import { Direction } from "./direction.js"
 * @import { Scene } from "./play-view.js"
 */

/** @param {Translate} t @param {Scene} scene @param {Look | undefined} look @param {Direction} direction */
export function newsOf(t, { state, puzzle, search }, look, { line, hidesVerdict }) {
  const { board, witness, score, help, plan, hint } = state;
  const hasGoal = visibleGoal(board) !== undefined;
  const hasSwitches = puzzle.ownControls === "switches";
  if (hidesVerdict && line && (help === "none" || score || witness)) return line;
  if (witness) return impossibility(t, puzzle, hasGoal);
  if (score) return victory(t, score, hasGoal || puzzle.wantsAllSame);
  if (isSolved(board)) return t("play.alreadyFinished", { hasSwitches });
  if (help === "none") return line ?? task(t, puzzle, hasGoal, look);
  if (!plan || hint?.kind !== "press")
    return search?.isRunning ? t("play.searching") : t("play.noSolutionYet");

  const presses = plan.length;
  if (help === "hint") {
    const key = keyPhrase(t, puzzle.puzzle, keyOf(puzzle, hint.button));
    return t(plan.shortest ? "play.hint" : "play.hintOnBestRoute", { key, presses });
  }
  const marked = { presses, hasSwitches, isOrdered: !!plan.order };
  return t(plan.shortest ? "play.shortestSolution" : "play.bestSolutionFound", marked);
}

/**
 * The line while the verdict is kept back.
 * @param {Translate} t
 * @param {Scene} scene
 * @param {Look | undefined} look
 * @param {Direction} direction
 */
export function questionOf(t, { state, puzzle, isDoubted }, look, { line }) {
  if (isDoubted) return t("play.wronglyDoubted");
  return sentences(
    t,
    t("play.canItBeDone"),
    line ?? task(t, puzzle, visibleGoal(state.board) !== undefined, look),
  );
}

/** @param {Translate} t @param {Description} puzzle @param {boolean} hasGoal @param {Look | undefined} look */
function task(t, puzzle, hasGoal, look) {
  return sentences(t, aimOf(t, puzzle, hasGoal, look), ruleOf(t, puzzle, look));
}

/** @param {Translate} t @param {Description} puzzle @param {boolean} hasGoal @param {Look | undefined} look */
export function aimOf(t, puzzle, hasGoal, look) {
  if (hasGoal) return t(puzzle.states > 2 ? "play.aim.matchNumbers" : "play.aim.matchDots");
  if (puzzle.wantsAllSame) return t("play.aim.allSame");
  return t(look === "arrows" ? "play.aim.arrowsUp" : "play.aim.lightsOff");
}

/** @param {Translate} t @param {Score} score @param {boolean} hasGoal */
function victory(t, { presses, par, shortest, helped }, hasGoal) {
  const againstPar = presses === par ? t("play.onPar") : t("play.parIs", { par });
  return sentences(
    t,
    t(hasGoal ? "play.goalReached" : "play.lightsOut"),
    t(helped ? "play.solvedWithHelp" : "play.solvedIn", { presses }),
    shortest && par > 0 && againstPar,
  );
}
