// What the rows share. A search that is not proved, or not the known answer, fails its row.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { root } from "../setup/shell.js";

/**
 * @typedef {typeof import("../../web/package-engine.js")} Engine
 * @typedef {import("#wasm").Board} Board
 * @typedef {{ time: number, baseline: number | undefined, note?: string }} Measurement
 * @typedef {object} Row
 * @property {string} work
 * @property {string} against
 * @property {number} target The most that time ÷ baseline may be.
 * @property {boolean} [isLong]
 * @property {(engine: Engine) => Measurement} measure
 */

/** @param {string} name */
export const cases = (name) => JSON.parse(readFileSync(`${root}/tests/cases/${name}.json`, "utf8"));

/** @param {Engine} engine @param {Board} board */
export function prove(engine, board) {
  const outcome = engine.solve(board, { budgetMs: 3_600_000 });
  assert(!outcome.solvable || outcome.shortest, `${board.puzzle} was not proved`);
  return outcome.solvable ? outcome.length : null;
}
