// What the editor can start from: the named puzzles, and the kinds that people bring most often.
import { define } from "#wasm";
import { KNOWN_PUZZLES, puzzleTitle } from "../../views/words.js";

/**
 * @typedef {"statues" | "ring" | "missingTiles" | "squareArrows" | "hexagonArrows" | "lines"
 *   | "switches" | "path" | "petersen" | "ownGraph"} Kind
 * @typedef {object} Start
 * @property {string} puzzle
 * @property {Kind} [kind] A named puzzle has none.
 * @property {string} [board] An example.
 * @property {string} [goal]
 * @property {import("../../views/looks.js").Look} [look]
 */

/** @param {Translate} t @param {Start} start */
export const startName = (t, { kind, puzzle }) =>
  kind ? t(`solver.start.${kind}`) : puzzleTitle(t, puzzle);

/** @returns {Start[]} */
export const starts = () => [
  ...KNOWN_PUZZLES.map((puzzle) => ({ puzzle })),
  { kind: "statues", puzzle: "1x4-same-mod4", board: "1302", look: "arrows" },
  { kind: "ring", puzzle: "cycle8", board: "10010100", goal: "11111111" },
  {
    kind: "missingTiles",
    puzzle: define({ lights: ".XXX./XX.XX/XXXXX" }),
    board: "111/0101/01011",
    goal: "111/1111/11111",
  },
  { kind: "squareArrows", puzzle: "3x3-king-mod4", board: "120/313/202", look: "arrows" },
  { kind: "hexagonArrows", puzzle: "hex3-mod6", board: "444/5311/51541/3055/313", look: "arrows" },
  { kind: "lines", puzzle: "4x4-rook", board: "0110/1000/0011/0100" },
  {
    kind: "switches",
    puzzle: "1x5-switches:0.1,1.2.4,0.3,2.3.4,1.4",
    board: "01010",
    goal: "11111",
  },
  { kind: "path", puzzle: "path5" },
  { kind: "petersen", puzzle: "petersen" },
  { kind: "ownGraph", puzzle: "graph:a-b,a-c,b-c,c-d,d-e" },
];
