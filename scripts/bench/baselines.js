// What the engine is compared with, in plain JavaScript.
import { timeMedian } from "./timing.js";

const TIMED_STEPS = 2 ** 20;

/**
 * The textbook search: a Gray-code walk over all bit-packed solutions with a popcount of each,
 * timed on its first steps and scaled to them all.
 * @param {Uint8Array[]} quietPatterns
 */
export function textbookTime(quietPatterns) {
  const quiet = quietPatterns.map(pack);
  const presses = new Int32Array(quiet[0].length);
  const time = timeMedian(() => walk(presses, quiet), { samples: 3 });
  return (time * 2 ** quiet.length) / TIMED_STEPS;
}

/** @param {Int32Array} presses @param {Int32Array[]} quiet */
function walk(presses, quiet) {
  let best = 2 ** 30;
  for (let step = 1; step < TIMED_STEPS; step++) {
    const pattern = quiet[31 - Math.clz32(step & -step)];
    let length = 0;
    for (let index = 0; index < presses.length; index++) {
      let word = presses[index] ^ pattern[index];
      presses[index] = word;
      word = (word - ((word >>> 1) & 0x55555555)) | 0;
      word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
      length = (length + (Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24)) | 0;
    }
    if (length < best) best = length;
  }
  return best;
}

/** @param {Uint8Array} pattern */
function pack(pattern) {
  const words = new Int32Array(Math.ceil(pattern.length / 32));
  for (const [index, bit] of pattern.entries()) words[index >> 5] |= bit << (index & 31);
  return words;
}

/**
 * One pass over a square grid.
 * @param {Uint8Array} cells
 * @param {Uint8Array} presses
 * @param {number} side
 */
export function applyPresses(cells, presses, side) {
  for (let row = 0, light = 0; row < side; row++) {
    for (let column = 0; column < side; column++, light++) {
      // Flipping by the press, instead of branching on it, is the faster way to write this.
      const press = presses[light];
      cells[light] ^= press;
      if (row > 0) cells[light - side] ^= press;
      if (row < side - 1) cells[light + side] ^= press;
      if (column > 0) cells[light - 1] ^= press;
      if (column < side - 1) cells[light + 1] ^= press;
    }
  }
}
