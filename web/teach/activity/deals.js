// The board that a task gives a pupil. What a name deals must never change.
import { dealTask, resumeGame } from "#wasm";
import { boardAsText, unplayed } from "../../element/game-data.js";
import { idOf } from "./format.js";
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
 */
export function normalised(name) {
  const plain = name.normalize("NFKC").replace(/\p{Cf}/gu, "");
  return tidied(plain.toUpperCase().toLowerCase().normalize("NFKC"));
}

/** @param {Game["start"]} start */
export function gameOn({ puzzle, board, goal }) {
  return resumeGame(unplayed({ puzzle, board, goal }));
}

/** @param {Activity} activity @param {number} index @param {string} name @returns {Game["start"]} */
export function startFor(activity, index, name) {
  const seed = hash(`${normalised(name)}\n${index}\n${idOf(activity)}`);
  return boardAsText(dealTask(activity.tasks[index], seed));
}
