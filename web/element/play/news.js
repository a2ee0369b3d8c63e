// The game's one line: what to do, or what just happened.

import { isSolved } from "#wasm";
import { keyOf, visibleGoal } from "../../views/picture.js";
import { impossibility, keyPhrase, ruleOf, sentences } from "../../views/words.js";
import { t } from "../../words/words.js";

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
  const hasSwitches = puzzle.ownControls === "switches";
  if (hidesVerdict && line && (help === "none" || score || witness)) return line;
  if (witness) return impossibility(puzzle, hasGoal);
  if (score) return victory(score, hasGoal || puzzle.wantsAllSame);
  if (isSolved(board)) return t("play.alreadyFinished", { hasSwitches });
  if (help === "none") return line ?? task(puzzle, hasGoal, look);
  if (!plan || hint?.kind !== "press")
    return search?.isRunning ? t("play.searching") : t("play.noSolutionYet");

  const presses = plan.length;
  if (help === "hint") {
    const key = keyPhrase(puzzle.puzzle, keyOf(puzzle, hint.button));
    return t(plan.shortest ? "play.hint" : "play.hintOnBestRoute", { key, presses });
  }
  const marked = { presses, hasSwitches, isOrdered: !!plan.order };
  return t(plan.shortest ? "play.shortestSolution" : "play.bestSolutionFound", marked);
}

/**
 * The line while the verdict is kept back.
 * @param {Session} session
 * @param {Look | undefined} look
 * @param {Direction} direction
 */
export function questionOf({ state, puzzle, isDoubted }, look, { line }) {
  if (isDoubted) return t("play.wronglyDoubted");
  return sentences(
    t("play.canItBeDone"),
    line ?? task(puzzle, visibleGoal(state.board) !== undefined, look),
  );
}

/** @param {Description} puzzle @param {boolean} hasGoal @param {Look | undefined} look */
function task(puzzle, hasGoal, look) {
  return sentences(aimOf(puzzle, hasGoal, look), ruleOf(puzzle, look));
}

/** @param {Description} puzzle @param {boolean} hasGoal @param {Look | undefined} look */
export function aimOf(puzzle, hasGoal, look) {
  if (hasGoal) return t(puzzle.states > 2 ? "play.aim.matchNumbers" : "play.aim.matchDots");
  if (puzzle.wantsAllSame) return t("play.aim.allSame");
  return t(look === "arrows" ? "play.aim.arrowsUp" : "play.aim.lightsOff");
}

/** @param {Score} score @param {boolean} hasGoal */
function victory({ presses, par, shortest, helped }, hasGoal) {
  const againstPar = presses === par ? t("play.onPar") : t("play.parIs", { par });
  return sentences(
    t(hasGoal ? "play.goalReached" : "play.lightsOut"),
    t(helped ? "play.solvedWithHelp" : "play.solvedIn", { presses }),
    shortest && par > 0 && againstPar,
  );
}
