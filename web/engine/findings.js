// Remembers what long searches found, so that coming back to a board does not start again.
import { printWhole } from "#wasm";

/**
 * @import { Board, Outcome } from "#wasm"
 * @typedef {Outcome & { solvable: true }} Solved
 * @typedef {Omit<Solved, "presses" | "solutions"> & { presses: string, solutions: string }} AsText
 * @typedef {{ boards: [name: string, found: AsText][] }} Findings
 */

const MOST_KEPT = 4;
/** A larger board takes longer to write down than most of its searches take. */
const MOST_LIGHTS = 70_000;

/** @type {Findings["boards"]} */
let boards = [];
/** @type {((findings: Findings) => void) | undefined} */
let save;

/**
 * Lets a page carry findings over to the next. Without this, they stay in memory.
 * @param {{ read(): Findings | undefined, write(findings: Findings): void }} record
 */
export function keepFindingsIn(record) {
  [boards, save] = [record.read()?.boards ?? [], record.write];
}

/** @param {Board} board @returns {Solved | undefined} */
export function recall(board) {
  const name = boards.length > 0 && nameOf(board);
  const found = boards.find(([other]) => other === name)?.[1];
  if (!found) return undefined;
  const presses = Uint8Array.from(found.presses, Number);
  return { ...found, presses, solutions: BigInt(found.solutions) };
}

/** @param {Board} board @param {Outcome | undefined} outcome */
export function remember(board, outcome) {
  const name = nameOf(board);
  if (!name || !outcome?.solvable) return;
  const { presses, solutions } = outcome;
  const others = boards.filter(([other]) => other !== name).slice(0, MOST_KEPT - 1);
  boards = [
    [name, { ...outcome, presses: presses.join(""), solutions: String(solutions) }],
    ...others,
  ];
  save?.({ boards });
}

/** @param {Board} board */
function nameOf(board) {
  return board.cells.length <= MOST_LIGHTS ? printWhole(board) : undefined;
}
