// Presses, which a game, a figure and a followed answer all take.
import { applyIntent, describe } from "#wasm";
import { withGame } from "./state.js";

const MOVES = ["press", "undo", "redo", "restart"];

/** Whether a tap could press it now. @param {import("#wasm").Board} board @param {number} button */
export function isPressable({ puzzle, cells }, button) {
  const { buttons, locked, litOnly } = describe(puzzle);
  const exists = Number.isInteger(button) && button >= 0 && button < buttons;
  return exists && !locked.includes(button) && !(litOnly && !cells[button]);
}

/**
 * Passes an intent to the engine's game. Its board stays the same object until a move is made.
 * @param {import("./types.js").Open} state
 * @param {import("#wasm").Intent} intent
 */
export function withMove(state, intent) {
  const { play } = state.game;
  if (!play) return state;
  const next = applyIntent(play, intent);
  return withGame(state, {
    play: MOVES.includes(intent.kind) ? next : { ...next, board: play.board },
  });
}
