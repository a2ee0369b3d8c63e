// The board that a task gives a pupil. What a name deals must never change.
import { dealTask, resumeGame } from "#wasm";
import { boardAsText, unplayed } from "../../element/game-data.js";
import { dealsAsVersion1, idOf } from "./format.js";
import { hash } from "./seal.js";

/** @import { Game } from "#wasm" */
/** @import { Activity } from "./format.js" */

export const LONGEST_NAME = 60;

/**
 * A name as it is shown.
 * @param {string} name
 */
export const tidied = (name) => name.replace(/[\s\p{Cc}]+/gu, " ").trim();

/**
 * The same however a keyboard spelled it. Going through capitals also joins ß and ss.
 * @param {string} name
 * @param {Activity} activity
 */
export function normalised(name, activity) {
  const plain = name.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const folded = tidied(plain.toUpperCase().toLowerCase().normalize("NFKC"));
  // In lower case, a Turkish İ keeps its dot as a second character.
  return dealsAsVersion1(activity) ? folded : folded.replaceAll("i\u0307", "i");
}

/** @param {Game["start"]} start */
export function gameOn({ puzzle, board, goal }) {
  return resumeGame(unplayed({ puzzle, board, goal }));
}

/** @param {Activity} activity @param {number} index @param {string} name @returns {Game["start"]} */
export function startFor(activity, index, name) {
  const seed = hash(`${normalised(name, activity)}\n${index}\n${idOf(activity)}`);
  return boardAsText(dealTask(activity.tasks[index], seed));
}
