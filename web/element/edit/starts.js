// What the editor can start from: the named puzzles, and the kinds that people bring most often.
import { define } from "#wasm";
import { KNOWN_PUZZLES } from "../../views/words.js";

/**
 * @typedef {object} Start
 * @property {string} puzzle
 * @property {string} [board] An example.
 * @property {string} [goal]
 * @property {import("../../views/looks.js").Look} [look]
 */

/** @returns {Record<string, Start>} By name. */
export const starts = () => ({
  ...Object.fromEntries(Object.entries(KNOWN_PUZZLES).map(([puzzle, name]) => [name, { puzzle }])),
  "Statues in a row": { puzzle: "1x4-same-mod4", board: "1302", look: "arrows" },
  "A ring": { puzzle: "cycle8", board: "10010100", goal: "11111111" },
  "Missing tiles": {
    puzzle: define({ lights: ".XXX./XX.XX/XXXXX" }),
    board: "111/0101/01011",
    goal: "111/1111/11111",
  },
  "Arrows on a square": { puzzle: "3x3-king-mod4", board: "120/313/202", look: "arrows" },
  "Arrows on a hexagon": { puzzle: "hex3-mod6", board: "444/5311/51541/3055/313", look: "arrows" },
  "Rows and columns": { puzzle: "4x4-rook", board: "0110/1000/0011/0100" },
  "A panel of switches": {
    puzzle: "1x5-switches:0.1,1.2.4,0.3,2.3.4,1.4",
    board: "01010",
    goal: "11111",
  },
  "A path": { puzzle: "path5" },
  "Petersen graph": { puzzle: "petersen" },
  "Your own graph": { puzzle: "graph:a-b,a-c,b-c,c-d,d-e" },
});
