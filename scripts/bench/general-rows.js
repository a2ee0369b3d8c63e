// Rows for what is not a plain grid's proof: against a general solver, or a person's patience.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { chapters, initSync, levels } from "#wasm";
import { starts } from "../../web/element/edit/starts.js";
import { root } from "../setup/shell.js";
import { cases, prove } from "./boards.js";
import { cpSat } from "./cp-sat.js";
import { timeMedian, timeOnce } from "./timing.js";

/** @import { Board, Engine, Row } from "./boards.js" */

const FRAME_MS = 1000 / 60;
const DEFAULT_BUDGET_MS = 1000;
const SEEDS = [...Array(10).keys()];

const HINTED = [
  "39x39",
  "64x64",
  "20x20-torus",
  "12x12-torus-mod3",
  "62x62-king-mod9",
  "12x12-torus-knight-mod9",
  "cube20",
  "cube48",
];

/** @param {string} puzzle @param {number} presses @returns {Row} */
const planted = (puzzle, presses) => ({
  work: `${puzzle}, dealt by ${presses} presses: as short, on 9 seeds of 10`,
  against: "the default budget",
  target: 1,
  measure(engine) {
    const found = new Error("As short as the deal");
    /** @param {{ best: number }} progress */
    const onProgress = ({ best }) => {
      if (best <= presses) throw found;
    };
    const times = SEEDS.map((seed) => {
      const board = engine.generate(puzzle, { presses, seed });
      const options = { budgetMs: 10 * DEFAULT_BUDGET_MS, onProgress };
      return timeOnce(() => assert.throws(() => engine.solve(board, options), found));
    });
    const time = times.sort((a, b) => a - b)[8];
    return { time, baseline: DEFAULT_BUDGET_MS, note: "seen every 100 ms" };
  },
});

/** @param {string} work @param {(engine: Engine) => { board: Board, fewest?: number }} make @returns {Row} */
const againstCpSat = (work, make) => ({
  work,
  against: "CP-SAT",
  target: 1,
  measure(engine) {
    const { board, fewest = prove(engine, board) } = make(engine);
    const time = timeMedian(() => assert.equal(prove(engine, board), fewest), { samples: 3 });
    assert(time < DEFAULT_BUDGET_MS, `${work} needs more than the default budget`);
    const general = cpSat(engine, board);
    assert.equal(general?.fewest ?? fewest, fewest);
    const note = general?.fewest === null ? "CP-SAT was stopped with no proof" : "";
    return { time, baseline: general?.time, note };
  },
});

/** @param {{ name: string, puzzle: string, cells: string, fewest: number }} known */
const hardCase = ({ name, puzzle, cells, fewest }) =>
  againstCpSat(name, (engine) => ({ board: engine.read(cells, { puzzle }), fewest }));

/** Every grid, hexagon and cube that the solver offers, up to 12×12 and six states. */
function* smallPuzzles() {
  const shapes = [
    "hex2",
    "hex3",
    "hex4",
    "hex5",
    "hex6",
    "hex7",
    "cube2",
    "cube",
    "cube4",
    "cube5",
  ];
  for (let rows = 2; rows <= 12; rows++) {
    for (const size of [`${rows}x${rows}`, `${rows}x${rows + 1}`].slice(0, 13 - rows)) {
      const moves = ["", "-diagonal", "-knight", "-king"];
      shapes.push(
        `${size}-rook`,
        ...moves.flatMap((move) => [size + move, `${size}-torus${move}`]),
      );
    }
  }
  for (let states = 2; states <= 6; states++) yield* shapes.map((shape) => `${shape}-mod${states}`);
}

/** @type {Row} */
const SWEEP = {
  work: "995 small puzzles, random: the 980th quickest proof",
  against: "the default budget",
  target: 1,
  measure(engine) {
    const times = Array.from(smallPuzzles(), (puzzle) => {
      const board = engine.generate(puzzle, { seed: 3 });
      let isProved = false;
      const time = timeOnce(() => {
        const outcome = engine.solve(board);
        isProved = outcome.solvable && outcome.shortest;
      });
      return isProved ? time : Number.POSITIVE_INFINITY;
    }).sort((a, b) => a - b);
    const note = `${times.length - times.filter(Number.isFinite).length} are not proved`;
    return { time: times[979], baseline: DEFAULT_BUDGET_MS, note };
  },
};

/** @type {Row} */
const KINGS_AND_ROOKS = {
  work: "19 known king and rook boards, the worst against CP-SAT",
  against: "CP-SAT",
  target: 1,
  measure(engine) {
    /** @type {import("./boards.js").Measurement[]} */
    const all = cases("lines").map((/** @type {Parameters<typeof hardCase>[0]} */ known) => ({
      ...hardCase({ ...known, name: known.puzzle }).measure(engine),
      note: known.puzzle,
    }));
    const ratio = (/** @type {(typeof all)[0]} */ { time, baseline = 1 }) => time / baseline;
    return all.sort((a, b) => ratio(b) - ratio(a))[0];
  },
};

/** @type {Row} */
const PHOTO = {
  work: "a 12-megapixel photo of a 5×5 board",
  against: "half a second",
  target: 1,
  measure(engine) {
    const [width, height, pitch] = [4000, 3000, 420];
    const { cells } = engine.generate("5x5", { seed: 1 });
    const data = new Uint8ClampedArray(4 * width * height).fill(255);
    for (let pixel = 0, grain = 1; pixel < width * height; pixel++) {
      const [x, y] = [(pixel % width) - 900, Math.floor(pixel / width) - 500];
      // Turned a little, lit unevenly, and grainy.
      const [across, down] = [(x + 0.06 * y) / pitch, (y - 0.06 * x) / pitch];
      const isKey = [across, down].every(
        (at) => at > 0 && at < 5 && Math.abs((at % 1) - 0.5) < 0.4,
      );
      const isLit = isKey && cells[5 * Math.floor(down) + Math.floor(across)];
      grain = (grain * 48271) % 2147483647;
      for (const [part, value] of (isLit
        ? [250, 60, 110]
        : isKey
          ? [120, 100, 150]
          : [90, 90, 90]
      ).entries())
        data[4 * pixel + part] = value * (1 - x / 9000) + (grain % 24);
    }
    const read = () =>
      assert.deepEqual(engine.readPicture({ data, width, height }).board.cells, cells);
    return { time: timeMedian(read, { samples: 3 }), baseline: 500 };
  },
};

/** @param {number} dimension */
function hypercube(dimension) {
  const nodes = [...Array(2 ** dimension).keys()];
  const bits = nodes.slice(0, dimension).map((place) => 1 << place);
  const edgesUp = (/** @type {number} */ node) =>
    bits.filter((bit) => !(node & bit)).map((bit) => `${node}-${node | bit}`);
  return `graph:${nodes.flatMap(edgesUp)}`;
}

/** @param {string} work @param {(engine: Engine) => Board[]} boards @param {(engine: Engine, board: Board) => unknown} answer @returns {Row} */
const withinAFrame = (work, boards, answer) => ({
  work,
  against: "a frame",
  target: 1,
  measure(engine) {
    const timed = boards(engine).map((board) => ({
      time: timeMedian(() => answer(engine, board), { samples: 3 }),
      note: `slowest: ${board.puzzle}`,
    }));
    return { ...timed.sort((a, b) => b.time - a.time)[0], baseline: FRAME_MS };
  },
});

/** @param {Engine} engine */
function offeredBoards(engine) {
  // The published engine leaves the chapters out.
  initSync({ module: readFileSync(`${root}/dist/lights-out.wasm`) });
  const inChapters = chapters().flatMap(({ name }) =>
    levels(name).map(({ board }) => board.puzzle),
  );
  const offered = new Set([...Object.values(starts()).map(({ puzzle }) => puzzle), ...inChapters]);
  const puzzles = [...offered].filter((puzzle) => !puzzle.includes("-litonly"));
  return puzzles.flatMap((puzzle) => SEEDS.map((seed) => engine.generate(puzzle, { seed })));
}

/** @type {Row[]} */
export const GENERAL_ROWS = [
  planted("79x79", 624),
  planted("95x95", 903),
  planted("128x128", 1638),
  planted("cube20", 600),
  withinAFrame(
    "a hint five presses from done, each",
    (engine) =>
      HINTED.flatMap((puzzle) =>
        SEEDS.map((seed) => engine.generate(puzzle, { presses: 5, seed })),
      ),
    (engine, board) => {
      const hint = engine.hint(board);
      assert(hint.kind === "press" && hint.remaining <= 5, `${board.puzzle} has a long hint`);
    },
  ),
  ...cases("hard").map(hardCase),
  KINGS_AND_ROOKS,
  SWEEP,
  PHOTO,
  againstCpSat("7-dimensional hypercube, random", (engine) => ({
    board: engine.generate(hypercube(7), { seed: 1 }),
  })),
  withinAFrame("starting choices and chapters, each", offeredBoards, prove),
];
