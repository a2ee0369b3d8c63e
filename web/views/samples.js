// Small pictures that stand for a kind of puzzle.
import { describe, board as finished, play } from "#wasm";
import { thumbnail } from "./board-svg.js";
import { marksFor } from "./picture.js";

/**
 * A finished board after these presses.
 * @param {string} puzzle
 * @param {number[]} presses
 */
export function sample(puzzle, ...presses) {
  return thumbnail(puzzle, play(finished(puzzle), marksFor(presses, describe(puzzle).buttons)));
}
