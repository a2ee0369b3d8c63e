// What Explain says, read back and checked against the boards before and after each step.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as wasm from "#wasm";
import { conclusion, introduction, sentenceFor } from "../web/element/explain/sentences.js";
import { triedRows } from "../web/element/explain/tried.js";
import { walkThrough, witnessOf } from "../web/element/explain/walk-through.js";
import { english } from "./support/english.js";

wasm.initSync({ module: readFileSync(new URL("../dist/lights-out.wasm", import.meta.url)) });

const PUZZLES = [
  ..."1x1 1x2 2x1 1x5 2x2 2x3 3x2 3x3 4x4 5x5 5x3 3x5 6x6 9x9 11x11 cube merlin".split(" "),
  ..."3x3-mod3 5x5-mod3 2x2-mod3 2x3-mod5 1x2-mod7 1x2-mod4 3x3-torus".split(" "),
  ..."4x4-same 3x3-same 2x3-mod3-same".split(" "),
  wasm.define({
    lights: 3,
    switches: [
      [0, 1],
      [1, 2],
      [0, 2],
    ],
  }),
  wasm.define({ lights: 3, states: 5, buttons: [[0, 0, 1], [], [1, 2, 2, 2]] }),
  wasm.define({ lights: 2, buttons: [[0], []] }),
];
/** The Cube's lights, from the Down face up. */
const ring = (row) => [9, 18, 27, 36].flatMap((face) => range(3).map((n) => face + 3 * row + n));
const range = (length) => Array.from({ length }, (_, index) => index);
const CUBE = {
  "its centre": [49],
  "the whole Down face": range(9).map((light) => 45 + light),
  "the lowest ring": ring(2),
  "the middle ring": ring(1),
  "the highest ring": ring(0),
  "the edge of the Up face": [0, 1, 2, 3, 5, 6, 7, 8],
};
CUBE["the Down face"] = CUBE["the whole Down face"];

const sum = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const numbersIn = (text) => (text.match(/\d+(,\d{3})*/g) ?? []).map((n) => +n.replaceAll(",", ""));
const pressCount = (text) => +(text.match(/(\d+) press|no presses/)[1] ?? 0);
const litAmong = (cells, lights) => lights.filter((light) => cells[light]).length;
const rowsOf = ({ columns, entries }) =>
  range(entries.length / columns).map((row) => [
    ...entries.slice(row * columns, (row + 1) * columns),
  ]);

/** Finished, each of two single lights, scrambled, random, and random with a goal. */
function boardsOf(puzzle) {
  const { lights, states, buttons, locked, wantsAllSame } = wasm.describe(puzzle);
  let seed = lights;
  const roll = () => {
    seed = (seed * 48271) % 2147483647;
    return (seed >> 8) % states;
  };
  const random = () => Uint8Array.from(range(lights), roll);
  const only = (light) => Uint8Array.from(range(lights), (other) => +(other === light));
  const presses = Uint8Array.from(range(buttons), (button) =>
    locked.includes(button) ? 0 : roll(),
  );
  return [
    wasm.board(puzzle),
    wasm.play(wasm.board(puzzle), presses),
    ...[only(0), only(Math.floor(lights / 3)), random(), random()].map((cells) => ({
      puzzle,
      cells,
    })),
    // One that the chase leaves under a dark top, and one in which it needs both rules.
    ...(puzzle === "cube" ? [{ puzzle, cells: only(20) }, wasm.generate(puzzle, { seed: 1 })] : []),
    ...(wantsAllSame ? [] : [{ puzzle, cells: random(), goal: random() }]),
  ];
}

/** A plain grid, chased without the engine's help. */
function gridOf({ puzzle, lights, family: { columns } }) {
  const pressed = (cells, buttons) =>
    buttons.reduce((board, button) => wasm.press(board, button), { puzzle, cells }).cells;
  const bottom = (cells) => cells.slice(-columns).join("");
  const chased = (cells, top) =>
    range(lights - columns).reduce(
      (cells, light) => (cells[light] ? pressed(cells, [light + columns]) : cells),
      pressed(cells, top),
    );
  const dark = new Uint8Array(lights);
  return {
    columns,
    bottom,
    leaves: (top, cells = dark) => bottom(chased(cells, top)),
    nullity: wasm.analyze(puzzle).nullity,
  };
}

const FACES = ["Up", "Left", "Front", "Right", "Back", "Down"];
const TOP = { edges: [1, 3, 5, 7], corners: [0, 2, 6, 8] };
const faceOf = (light) => Math.floor(light / 9);
const touching = (light, face) =>
  [...wasm.reach("cube", light)].find((other) => faceOf(other) === face);
/** Each sentence of the Cube's chase, as the lights that it is about, with the button for each. */
const CHASE_UP = {
  "Down centre": () => [[49, 49]],
  "Clear Down lights with the left and middle buttons of the bottom row": (side) =>
    [6, 7].map((n) => [touching(side + n, 5), side + n]),
  "above each lit light of the bottom row": (side) =>
    [6, 7, 8].map((n) => [side + n, side + n - 3]),
  "above each lit light of the middle row": (side) =>
    [3, 4, 5].map((n) => [side + n, side + n - 3]),
  "left and middle lights of the top row from the Up face": (side) =>
    [0, 1].map((n) => [side + n, touching(side + n, 0)]),
  "Up centre": () => [[4, 4]],
};
/** The Cube after these presses and a chase, without the engine's help. */
const chasedUp = (presses) =>
  Object.values(CHASE_UP)
    .flatMap((pairs) => [9, 18, 27, 36].flatMap(pairs))
    .reduce(
      (board, [light, button]) => (board.cells[light] ? wasm.press(board, button) : board),
      presses.reduce((board, button) => wasm.press(board, button), wasm.board("cube")),
    ).cells;

const leftovers = new Set();

/** One check for each kind of step. `said` is its sentence, and `numbers` are those in it. */
const CLAIMS = {
  "chase-row"({ said, numbers: [row], before, after, step, grid: { columns } }) {
    const lights = range(columns).map((column) => (row - 1) * columns + column);
    const below = lights.filter((light) => before[light]).map((light) => light + columns);
    assert.deepEqual(step.presses, below);
    assert.equal(litAmong(after, lights), 0);
    assert.equal(said.includes("each of"), below.length > 1);
  },
  "look-up"({ said, before, step, grid }) {
    const [, bottom, named] = said.match(/reads (\d+), .* top buttons? (.*)/);
    const top = numbersIn(named).map((place) => place - 1);
    assert.equal(bottom, grid.bottom(before));
    assert.deepEqual(step.presses, top);
    assert.match(grid.leaves(top, before), /^0+$/);
    assert(step.table.some((row) => row.bottom.join("") === bottom));
  },
  "not-in-table"({ said, before, step, grid, isSolvable }) {
    assert(said.includes(`reads ${grid.bottom(before)}`) && !isSolvable);
    assert.equal(said.includes("table"), step.table.length > 0);
    assert(step.table.every((row) => row.bottom.join("") !== grid.bottom(before)));
  },
  "chase-up"({ said, before, after, step, earlier }) {
    const [, pairs] = Object.entries(CHASE_UP).find(([words]) => said.includes(words));
    const side = 9 * FACES.indexOf(said.match(/(\w+): /)?.[1]);
    const lit = pairs(side).filter(([light]) => before[light]);
    assert.deepEqual(
      step.focus.map((light, place) => [light, step.presses[place]]),
      lit,
    );
    assert(lit.length > 0 && litAmong(after, step.focus) === 0);
    assert(new Set(lit.flat().map(faceOf)).size <= 2);
    assert.equal(said.includes("again"), earlier?.kind === "press-under");
  },
  "read-top"({ said, before }) {
    const [, ...counts] = said.match(/leaves (\w+) edge lights? and (\w+) corners? lit/);
    assert.deepEqual(
      counts.map((count) => +count || 0),
      Object.values(TOP).map((lights) => litAmong(before, lights)),
    );
  },
  "press-under"({ said, numbers: [row, column], step }) {
    assert(said.startsWith("Press Down,"));
    assert.deepEqual(step.presses, [45 + 3 * (row - 1) + column - 1]);
    const above = 3 * (3 - row) + column - 1;
    const beside = [...wasm.reach("cube", above)].filter((n) => n < 9 && n !== 4 && n !== above);
    const isCorner = said.includes("a Down corner");
    assert.equal(isCorner, TOP.corners.includes(above));
    const flipped = range(9).filter((light) => chasedUp(step.presses)[light]);
    assert.deepEqual(flipped, [...beside, ...(isCorner ? [above] : [])].sort());
    assert.deepEqual(step.flips, flipped);
  },
  "no-rule"({ said, numbers: [count], before, step, isLast, isSolvable }) {
    assert(isLast && !isSolvable);
    const lights = { ...TOP, sides: CUBE["the highest ring"] }[step.left];
    assert.match(
      said,
      { edges: /edge lights? (is|are)/, corners: /corners? (is|are)/, sides: /ring/ }[step.left],
    );
    assert.equal(litAmong(before, lights), count);
    assert(!said.includes("odd") || count % 2 === 1);
    // Whatever is pressed underneath, and keeps dark what the sentence says, is of no use.
    const dark = { edges: [], corners: TOP.edges, sides: range(9) }[step.left];
    assert.equal(litAmong(before, dark), 0);
    for (const choice of range(512)) {
      const cells = chasedUp(CUBE["the Down face"].filter((_, place) => (choice >> place) & 1));
      if (litAmong(cells, dark) > 0) continue;
      assert.equal(litAmong(cells, lights) % (said.includes("odd") ? 2 : Infinity), 0);
    }
    leftovers.add(step.left);
  },
  experiment({ said, numbers: [button], grid }) {
    assert(said.includes(`leaves ${grid.leaves([button - 1])} in`));
  },
  "neutral-sets"({ said, grid }) {
    const sets = said.match(/\{.*?\}/g) ?? [];
    assert.equal(sets.length + +(said.match(/(\d+) more/)?.[1] ?? 0), grid.nullity);
    for (const set of sets) assert.match(grid.leaves(numbersIn(set).map((n) => n - 1)), /^0+$/);
    if (sets.length === 0) return;
    const needed = said.includes("no top button") ? 0 : +(said.match(/first (\d+)/)?.[1] ?? 1);
    assert.equal(needed, grid.columns - grid.nullity);
  },
  parity({ said, numbers, before, grid, isLast, step }) {
    const [places, count] = [numbers.slice(0, -1), numbers.at(-1)];
    const lights = places.map((place) => before.length - grid.columns + place - 1);
    assert.equal(litAmong(before, lights), count);
    assert.equal(said.includes("odd"), count % 2 === 1);
    assert.equal(isLast, count % 2 === 1);
    assert.deepEqual(
      step.focus.filter((light) => light >= before.length - grid.columns),
      lights,
    );
  },
  "known-plays"({ numbers: [count = 0], step, grid, puzzle }) {
    assert.equal(count, grid.columns - grid.nullity);
    assert.equal(step.plays.length, count);
    for (const { presses } of step.plays) {
      const { cells } = wasm.play(wasm.board(puzzle.puzzle), presses);
      assert(cells.indexOf(1) >= cells.length - grid.columns);
    }
  },
  "add-play"({ said, before, after }) {
    const flipped = before.map((light, index) => light ^ after[index]).join("");
    assert.equal(flipped, said.match(/flips (\d+)/)[1].padStart(before.length, "0"));
  },
  "no-sum-of-plays"({ said, before, grid, isSolvable }) {
    assert(said.includes(grid.bottom(before)) && !isSolvable);
  },
  compare({ said, step, start }) {
    assert(wasm.isSolved(wasm.play(start, step.candidate)));
    assert.equal(pressCount(said), sum(step.candidate));
  },
  "keep-shortest"({ said, start, grid, before, after }) {
    assert.equal(pressCount(said), wasm.solve(start).length);
    assert.equal(said.includes("no other") ? 1 : numbersIn(said)[0], 2 ** grid.nullity);
    assert.deepEqual(after, before);
  },
  "build-matrix"({ said, step, before, puzzle }) {
    const ones = said.includes("column of ones") ? [1] : [];
    const needs = (light) => (puzzle.states - before[light]) % puzzle.states;
    const rows = wasm.matrix(puzzle.puzzle).map((row, light) => [...row, ...ones, needs(light)]);
    assert.deepEqual(rowsOf(step.matrix), rows);
    assert.equal(said.includes("each switch"), puzzle.ownControls === "switches");
  },
  /** Does just what the sentence says, and must arrive at the step's matrix. */
  pivot({ said, numbers: [column], step, earlier, puzzle: { states } }) {
    const rows = rowsOf(earlier.matrix);
    const [, a, b] = said.match(/swap rows (\d+) and (\d+)/) ?? [];
    if (a) [rows[a - 1], rows[b - 1]] = [rows[b - 1], rows[a - 1]];
    const row = said.match(/pivot on row (\d+)/)[1] - 1;
    const divisor = +(said.match(/Divide it by (\d)/)?.[1] ?? 1);
    const inverse = range(states).find((value) => (value * divisor) % states === 1);
    rows[row] = rows[row].map((value) => (value * inverse) % states);
    assert.equal(rows[row][column - 1], 1);
    const [, named = "", more = 0] =
      said.match(/(?:to|from) rows? (.*?)(?: and (\d+) more)? to clear/) ?? [];
    const others = numbersIn(named).map((other) => other - 1);
    const unnamed = range(rows.length).filter(
      (other) => other !== row && !others.includes(other) && rows[other][column - 1],
    );
    assert.equal(unnamed.length, +more);
    for (const other of [...others, ...unnamed]) {
      const factor = states - rows[other][column - 1];
      assert.notEqual(factor, states);
      rows[other] = rows[other].map((value, place) => (value + factor * rows[row][place]) % states);
    }
    assert.deepEqual(rows, rowsOf(step.matrix));
  },
  "free-column"({ numbers: [column], step }) {
    for (const row of rowsOf(step.matrix)) assert.notEqual(row.findIndex(Boolean), column - 1);
  },
  contradiction({ numbers: [row, , value], step, isSolvable }) {
    const entries = rowsOf(step.matrix)[row - 1];
    assert(!isSolvable && value > 0 && entries.at(-1) === value && sum(entries) === value);
  },
  "read-off"({ said, numbers: [rank], step, puzzle, steps }) {
    const rows = rowsOf(step.matrix).filter((row) => row.some(Boolean));
    assert.equal(rows.length, rank);
    const free = said.includes("no column") ? 0 : +(said.match(/(\d+) free/)?.[1] ?? 1);
    assert.equal(free, steps.filter(({ kind }) => kind === "free-column").length);
    const presses = rows
      .flatMap((row) => Array(row.at(-1)).fill(row.findIndex(Boolean)))
      .filter((column) => column < puzzle.buttons);
    assert.deepEqual(step.presses, presses);
    assert.equal(pressCount(said), presses.length);
  },
  "try-length"({ said, numbers, puzzle, start }) {
    const length = pressCount(said);
    let ways = [1];
    for (const _ of range(puzzle.buttons - puzzle.locked.length))
      ways = range(length + 1).map((n) => sum(range(puzzle.states).map((k) => ways[n - k] ?? 0)));
    assert.equal(said.startsWith("The only") ? 1 : numbers[0], ways[length]);
    assert((wasm.solve(start).length ?? Infinity) > length);
  },
  found({ said, start, step }) {
    const length = said.includes("press nothing") ? 0 : pressCount(said);
    assert.deepEqual([step.presses.length, wasm.solve(start).length], [length, length]);
  },
  "give-up"({ said, earlier }) {
    assert.equal(pressCount(said), earlier.length + 1);
  },
  exhausted({ numbers: [plays = 1], puzzle, isSolvable }) {
    assert(!isSolvable);
    assert.equal(plays, puzzle.states ** (puzzle.buttons - puzzle.locked.length));
  },
  survey({ numbers, isSolvable }) {
    assert.deepEqual(numbers, [512, 256, 16, 4096, ...(isSolvable ? [64] : [])]);
  },
  layer({ said, after, step, isSolvable }) {
    assert.equal(pressCount(said), step.presses.length);
    assert(!said.includes(isSolvable ? "nearest" : "shortest"));
    const [, where] = said.match(/press(?:es)? [io]n (.*?),/) ?? [];
    assert(step.presses.every((button) => (CUBE[where] ?? [4]).includes(button)));
    const [, dark] = said.match(/, ([^,]*) is dark/) ?? [];
    const [, left = 0] = said.match(/(\d+) lights? stays? on/) ?? [];
    const lights = CUBE[dark ?? (where ? "the highest ring" : "the edge of the Up face")];
    assert.equal(litAmong(after, lights), +left);
    if (dark || !where) return;
    // The two lights that each corner of the Up face reaches: just where they differ, one stays on.
    const pairs = [0, 2, 6, 8].map((corner) =>
      [...wasm.reach("cube", corner)].filter((n) => n > 8),
    );
    assert.equal(pairs.filter((pair) => litAmong(after, pair) === 1).length, +left);
  },
  stuck({ numbers: [count], after, isSolvable }) {
    assert(!isSolvable && sum([...after]) === count);
  },
};

function checkGrammar(said) {
  assert.match(said, /^[A-Z\d].*\.$/);
  assert.doesNotMatch(said, /undefined|NaN|\b0 (plays|lights|rows|press)| {2}|play that change /);
  assert.doesNotMatch(said, /(?<![\d,])1 (presses|plays|lights|free|top|light are|light stay )/);
  assert.doesNotMatch(said, /(rows|places|buttons) \d+(\.| to| the)|(lights is|lights stays)/);
}

function checkConclusion(walk, start, isSolvable) {
  const said = conclusion(english, walk);
  checkGrammar(said);
  if (walk.gaveUp) return assert.match(said, /proves nothing/);
  assert.equal(said.endsWith("impossible."), !isSolvable);
  const { cells } = walk.boards.at(-1);
  if (isSolvable) {
    assert(wasm.isSolved(wasm.play(start, walk.plays.at(-1))));
    assert.equal(pressCount(said), sum([...walk.plays.at(-1)]));
    assert(cells.every((light) => light === (said.includes("all the same") ? cells[0] : 0)));
  } else if (said.includes("marked")) {
    const marks = witnessOf(walk);
    const marked = (lights) => litAmong(marks, [...lights]);
    assert.equal(marked(range(cells.length).filter((light) => cells[light])) % 2, 1);
    for (const button of range(cells.length))
      assert.equal(marked(wasm.reach(start.puzzle, button)) % 2, 0);
  }
}

const checked = new Set();

function checkWalk(start, method) {
  const walk = walkThrough(start, method);
  const { steps, boards, puzzle } = walk;
  const { solvable: isSolvable } = wasm.solve(start);
  const grid = puzzle.methods.includes("gather") && gridOf(puzzle);
  const goal = start.goal ?? wasm.board(start.puzzle).cells;
  const shown = start.cells.map((state, n) => (state + puzzle.states - goal[n]) % puzzle.states);
  assert.deepEqual(boards[0].cells, shown);
  assert.equal(introduction(english, walk).includes("goal"), goal.some(Boolean));
  for (const [index, step] of steps.entries()) {
    const said = sentenceFor(english, walk, index);
    const [before, after] = [boards[index].cells, boards[index + 1].cells];
    const place = { step, steps, earlier: steps[index - 1], isLast: index === steps.length - 1 };
    try {
      checkGrammar(said);
      CLAIMS[step.kind]({
        said,
        numbers: numbersIn(said),
        before,
        after,
        start,
        puzzle,
        grid,
        isSolvable,
        ...place,
      });
    } catch (cause) {
      throw new Error(`${method} on ${start.cells.join("")}: "${said}" ${cause.message}`, {
        cause,
      });
    }
    checked.add(step.kind);
    if (method !== "brute-force") continue;
    const counts = triedRows(english, steps.slice(0, index + 1), step.tried).map(
      ([, count]) => count,
    );
    assert.deepEqual([counts.pop(), sum(counts)], [step.tried, step.tried]);
  }
  checkConclusion(walk, start, isSolvable);
}

for (const puzzle of PUZZLES) {
  test(`every sentence is true on ${puzzle}`, () => {
    for (const board of boardsOf(puzzle))
      for (const method of wasm.describe(puzzle).methods) checkWalk(board, method);
  });
}

test("those boards reach every kind of step", () => {
  assert.deepEqual([...checked].sort(), Object.keys(CLAIMS).sort());
  assert.equal(leftovers.size, 3);
});
