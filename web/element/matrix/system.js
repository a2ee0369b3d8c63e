// What a student hands in: the system, their steps, and all its solutions.
import { describe, finishingOperations, fullyReduced, workbench } from "#wasm";

/** @typedef {ReturnType<typeof systemOf>} System */

/** @param {import("#wasm").Board} board @param {import("#wasm").RowOperation[]} operations */
export function systemOf(board, operations) {
  const { states: k } = describe(board.puzzle);
  const rowsAfter = (/** @type {number} */ count) =>
    workbench(board, operations.slice(0, count)).rows;
  const all = [...operations, ...finishingOperations(board, operations)];
  const { values: first, free = [] } = workbench(board, all).reading ?? {};
  // What one free variable adds to the solution in which all are 0.
  const basis = free.map((_, chosen) => {
    const setting = free.map((_, index) => Number(index === chosen));
    const { values = [] } = workbench(board, all, setting).reading ?? {};
    return values.map((value, column) => (value + k - (first?.[column] ?? 0)) % k);
  });
  return {
    k,
    a: rowsAfter(0).map((row) => row.slice(0, -1)),
    b: rowsAfter(0).map((row) => row[row.length - 1]),
    operations,
    rowsAfter,
    reduced: fullyReduced(board),
    solutions: first && { first, basis },
  };
}
