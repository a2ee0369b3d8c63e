// A game as the plain data that pages get, set and store.
import { isSolved, print, workbench } from "#wasm";
import { unlessRefused } from "../engine/refusal.js";

/**
 * @import { Board, Game } from "#wasm"
 * @typedef {Pick<Game, "operations" | "clearedOperations">} MatrixWork
 */

/** @type {(keyof Game)[]} */
const PROGRESS = [
  "moves",
  "count",
  "helped",
  "reviewed",
  "difficulty",
  "operations",
  "step",
  "following",
];
/** @type {keyof Game} */
const CLEARED = "clearedOperations";

/**
 * A position as text, which suits attributes, links and storage alike.
 * @param {Board} board
 * @returns {Game["start"]}
 */
export function boardAsText({ puzzle, cells, goal }) {
  const text = (/** @type {Uint8Array} */ cells) => print({ puzzle, cells }).replaceAll("\n", "/");
  return { puzzle, board: text(cells), ...(goal && { goal: text(goal) }) };
}

/** @param {Board | Game["start"]} board @returns {Game} */
export function unplayed(board) {
  const start = "cells" in board ? boardAsText(board) : board;
  return { start, moves: [], count: 0, helped: false };
}

/**
 * Whether it gives just a puzzle and a goal, and no position.
 * @param {Board} board
 */
export function isUnpainted(board) {
  return !board.cells.some(Boolean) || isSolved(board);
}

/**
 * A game's row operations, or none if the board's matrix cannot take them.
 * @param {Board} board
 * @param {Game["operations"]} operations
 */
export function usableOperations(board, operations) {
  return operations && unlessRefused(() => workbench(board, operations)) ? operations : [];
}

/**
 * The workbench's part of a game, without what is empty or unusable.
 * @param {Board} board
 * @param {MatrixWork} [game]
 * @returns {MatrixWork}
 */
export function matrixWorkOf(board, game = {}) {
  const operations = usableOperations(board, game.operations);
  const clearedOperations = [game.clearedOperations ?? []]
    .flat()
    .filter((cleared) => usableOperations(board, cleared).length > 0);
  return {
    ...(operations.length > 0 && { operations }),
    ...(clearedOperations.length > 0 && { clearedOperations }),
  };
}

/** @param {Game["start"]} one @param {Game["start"] | undefined} other */
export function isSameStart(one, other) {
  return one.puzzle === other?.puzzle && one.board === other.board && one.goal === other.goal;
}

/** @param {Game} one @param {Game | undefined} other */
export function isSameGame(one, other) {
  // A page need not store what was cleared, and its game is no other for that.
  const names = one.clearedOperations ? [...PROGRESS, CLEARED] : PROGRESS;
  const progress = (/** @type {Game} */ game) => JSON.stringify(names.map((name) => game[name]));
  return !!other && isSameStart(one.start, other.start) && progress(one) === progress(other);
}
