// What each intent does on the workbench. The engine checks each row operation.
import { describe, finishingOperations, workbench } from "#wasm";
import { boardOf, withGame, withScreenOpened } from "../state/state.js";
import { earlierOf, undoably, undone } from "../state/undo.js";

/**
 * @import { RowOperation } from "#wasm"
 * @import { Open } from "../state/types.js"
 */

/** A game that is stored holds this many of what Restart cleared. */
const MOST_CLEARED = 10;

/** @param {Open} state @param {import("#wasm").Game} [saved] Operations that do not fit are an error. */
export function openWorkbench(state, saved) {
  workbench(boardOf(state.game), saved?.operations ?? []);
  return withScreenOpened(saved?.helped ? helped(state) : state, "matrix", { earlier: [] });
}

/** @param {Open} state */
export function canUndo(state) {
  const { operations, clearedOperations } = state.game.matrixWork;
  return earlierOf(state).length > 0 || !!operations || !!clearedOperations;
}

/** @type {import("../state/types.js").Rules<"matrix">} */
export function matrixRules(state, _screen, intent) {
  const board = boardOf(state.game);
  const { operations = [], clearedOperations: cleared = [] } = state.game.matrixWork;
  const hasMoreToDo = () => workbench(board, operations).next !== undefined;
  switch (intent.kind) {
    case "operate":
      workbench(board, [...operations, intent.operation]);
      return undoably(state, work([...operations, intent.operation], cleared));
    case "solve": {
      const all = [...operations, ...finishingOperations(board, operations)];
      return hasMoreToDo() ? undoably(helped(state), work(all, cleared)) : undefined;
    }
    case "hint":
      return hasMoreToDo() ? helped(state) : undefined;
    case "restart":
      if (operations.length === 0) return undefined;
      return undoably(state, work([], [...cleared, operations].slice(-MOST_CLEARED)));
    case "undo": {
      // Saved work is taken back an operation at a time, and then comes what Restart cleared.
      const saved =
        operations.length > 0
          ? work(operations.slice(0, -1), cleared)
          : work(cleared.at(-1) ?? [], cleared.slice(0, -1));
      return undone(state) ?? withGame(state, saved);
    }
    case "paint": {
      // The operations stay as they are, because they do not depend on b.
      const next = (board.cells[intent.light] + 1) % describe(board.puzzle).states;
      return undoably(state, { start: { ...board, cells: board.cells.with(intent.light, next) } });
    }
    default:
      return undefined;
  }
}

/** @param {RowOperation[]} operations @param {RowOperation[][]} clearedOperations */
const work = (operations, clearedOperations) => ({
  matrixWork: {
    ...(operations.length > 0 && { operations }),
    ...(clearedOperations.length > 0 && { clearedOperations }),
  },
});

/** Over another screen, that one has counted the help, or has none to count. @param {Open} state */
function helped(state) {
  const isOver = state.screens.some(({ kind }) => kind !== "matrix");
  return isOver ? state : withGame(state, { helped: true });
}
