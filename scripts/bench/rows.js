// The benchmark's rows. A search that is not proved, or not the known answer, fails its row.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { root } from "../setup/shell.js";
import { applyPresses, textbookTime } from "./baselines.js";
import { duration, timeMedian, timeOnce } from "./timing.js";

/**
 * @typedef {typeof import("../../web/engine/index.js")} Engine
 * @typedef {import("#wasm").Board} Board
 * @typedef {{ time: number, baseline: number, note?: string }} Measurement
 * @typedef {object} Row
 * @property {string} work
 * @property {string} against
 * @property {number} target The most that time ÷ baseline may be.
 * @property {boolean} [isLong]
 * @property {(engine: Engine) => Measurement} measure
 */

/** @param {string} name */
const cases = (name) => JSON.parse(readFileSync(`${root}/tests/cases/${name}.json`, "utf8"));

/** @param {number} side */
const square = (side) => `${side}x${side}`;

/** @param {number} side */
const allLit = (side) => ({ puzzle: square(side), cells: new Uint8Array(side * side).fill(1) });

/** @param {Engine} engine @param {Board} board */
function prove(engine, board) {
  const outcome = engine.solve(board, { budgetMs: 3_600_000 });
  assert(!outcome.solvable || outcome.shortest, `${board.puzzle} was not proved`);
  return outcome.solvable ? outcome.length : null;
}

/**
 * @param {string} work
 * @param {number} target
 * @param {(engine: Engine) => Omit<Measurement, "baseline">} measure
 * @returns {Row}
 */
const againstTextbook62 = (work, target, measure) => ({
  work,
  target,
  against: "textbook 62×62",
  measure: (engine) => ({
    ...measure(engine),
    baseline: textbookTime(engine.quietPatterns("62x62")),
  }),
});

/** @param {Engine} engine @param {(Board & { fewest?: number | null })[]} boards */
function slowest(engine, boards) {
  const timed = boards.map(({ fewest, ...board }) => ({
    note: `slowest: ${board.puzzle}`,
    time: timeOnce(() => {
      const length = prove(engine, board);
      if (fewest !== undefined) assert.equal(length, fewest);
    }),
  }));
  return timed.sort((a, b) => b.time - a.time)[0];
}

/** @param {string} puzzle @returns {Row} */
const oneCall = (puzzle) => ({
  work: `${puzzle}, one call`,
  against: "structuredClone",
  target: 2,
  measure(engine) {
    const board = engine.generate(puzzle, { seed: 1 });
    return {
      time: timeMedian(() => engine.solve(board), { repeats: 20_000 }),
      baseline: timeMedian(() => structuredClone(board), { repeats: 20_000 }),
    };
  },
});

/** @param {number} side @returns {Row} */
const hugeBoard = (side) => ({
  work: `${side}×${side}, random`,
  against: "applying the presses",
  target: 1,
  measure(engine) {
    const board = engine.generate(square(side), { seed: 1 });
    const first = timeOnce(() => engine.solve(board));
    const outcome = engine.solve(board);
    assert(outcome.solvable && outcome.shortest);
    const cells = board.cells.slice();
    // An odd number of passes has the effect of one.
    const baseline = timeMedian(() => applyPresses(cells, outcome.presses, side), { samples: 9 });
    assert(!cells.includes(1));
    const time = timeMedian(() => engine.solve(board));
    return { time, baseline, note: `first call ${duration(first)}` };
  },
});

/** @param {number} side @param {number} target @returns {Row} */
const pastTheTable = (side, target) => ({
  ...againstTextbook62(`all-lit ${side}×${side}`, target, (engine) => {
    let note = "";
    const time = timeOnce(() => {
      note = `${prove(engine, allLit(side))} presses`;
    });
    return { time, note };
  }),
  isLong: true,
});

/** @type {Row[]} */
export const ROWS = [
  oneCall("5x5"),
  oneCall("cube"),
  {
    work: "39×39, slowest of all-lit and 9 random",
    against: "textbook 39×39",
    target: 1 / 20_000,
    measure(engine) {
      const dealt = Array.from({ length: 9 }, (_, seed) => engine.generate("39x39", { seed }));
      const times = [allLit(39), ...dealt].map((board) => timeMedian(() => prove(engine, board)));
      return { time: Math.max(...times), baseline: textbookTime(engine.quietPatterns("39x39")) };
    },
  },
  againstTextbook62("all-lit 1×1 to 78×78, together", 0.5, (engine) => {
    /** @type {number[]} */
    const published = cases("published").allLitFewest.values;
    const table = () => published.map((_, index) => prove(engine, allLit(index + 1)));
    return { time: timeOnce(() => assert.deepEqual(table(), published)) };
  }),
  againstTextbook62("random 1×1 to 78×78, each", 1, (engine) => {
    const deal = (/** @type {number} */ seed) => engine.generate(square(seed + 1), { seed });
    return slowest(engine, [...Array(78).keys()].map(deal));
  }),
  againstTextbook62("known large boards, each", 1, (engine) => {
    /** @type {{ puzzle: string, cells: string, fewest: number | null }[]} */
    const known = cases("large");
    const boards = known.map(({ puzzle, cells, fewest }) => ({
      ...engine.read(cells, { puzzle }),
      fewest,
    }));
    return slowest(engine, boards);
  }),
  hugeBoard(1000),
  hugeBoard(2000),
  pastTheTable(119, 2),
  pastTheTable(79, 40),
];
