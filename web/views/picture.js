// What a view is asked to draw.
import { board as finished } from "#wasm";

/**
 * @typedef {object} Picture
 * @property {ArrayLike<number>} cells
 * @property {ArrayLike<number>} [goal] Left out when the goal is a dark board.
 * @property {ArrayLike<number>} [marks] How often to press each button, or a witness's weights.
 * @property {"press" | "hint" | "witness"} [marking]
 * @property {number[]} [focus] Lights to point out.
 * @property {number} [pressed] The button that a change ripples out from.
 */

/**
 * @typedef {object} Handlers
 * @property {(light: number) => void} [onActivate] Without it the board can only be looked at.
 * @property {(from: number, onto: number) => void} [onStroke] Makes dragging paint.
 */

/**
 * @typedef {object} BoardView
 * @property {HTMLElement} element
 * @property {(picture: Picture) => void} draw
 * @property {(light: number) => void} reveal Turns, scrolls or zooms until the light is in sight.
 */

/**
 * The goal to draw: the board's or the puzzle's, unless it is dark.
 * @param {import("#wasm").Board} board
 */
export function visibleGoal(board) {
  const goal = board.goal ?? finished(board.puzzle).cells;
  return goal.some(Boolean) ? goal : undefined;
}

/** @param {number[]} buttons @param {number} lights */
export function marksFor(buttons, lights) {
  const marks = new Uint8Array(lights);
  for (const button of buttons) marks[button]++;
  return marks;
}

/** The lamp of each state, from dark. The digit on it says the same. */
export const STATE_COLOURS = [
  "#2b3042",
  "#ffc043",
  "#ff8a70",
  "#7fdc8f",
  "#7cc4ff",
  "#d9a6ff",
  "#ff9ed2",
  "#c9e265",
  "#f2f2f2",
];
export const MARK_COLOUR = "#4fe0e8";
export const WITNESS_COLOUR = "#ff6b9d";
export const CASE_COLOUR = "#171a26";
