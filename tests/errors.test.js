// The engine's errors carry what a page needs to word them from a catalogue.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as engine from "#wasm";
import { t } from "../web/words/page.js";
import "./support/english.js";

engine.initSync({ module: readFileSync(new URL("../dist/lights-out.wasm", import.meta.url)) });

const { board, edit, explain, generate, graph, read, workbench } = engine;

function errorOf(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  assert.fail(`${act} throws nothing.`);
}

/** @param {Record<string, any>} inputs By the id of the error that each should cause. */
function assertWorded(inputs, act = (input) => input()) {
  for (const [id, input] of Object.entries(inputs)) {
    const error = errorOf(() => act(input));
    assert.equal(error.id, id, `${input}: ${error.message}`);
    // Compiled as ICU, what translators start from says just what the engine does.
    assert.equal(t(`errors.${id}`, error.values), error.message);
  }
}

test("the English is sent once: in the engine, and in no catalogue", async () => {
  const errorsIn = async (path) =>
    Object.keys((await import(`#words/${path}.js`)).default).filter((key) => /^errors\./.test(key));
  assert.deepEqual([await errorsIn("player/en"), await errorsIn("element/en")], [[], []]);
  assert((await errorsIn("element/fr")).includes("errors.unknownPuzzle"));
});

test("a bad puzzle name has an id", () => {
  const names = {
    unknownPuzzle: "blob",
    unknownOption: "5x5-blob",
    optionNeedsGrid: "cube-torus",
    gridOptionTwice: "5x5-king-rook",
    sameTwice: "5x5-same-same",
    statesTwice: "5x5-mod3-mod4",
    stateCount: "5x5-mod99",
    gridSides: "5000x2",
    optionGridSides: "300x2-torus",
    optionGridLights: "200x200-torus",
    rookGridLights: "40x40-rook",
    cubeLights: "cube99",
    hexagonLights: "hex99",
    ringTooSmall: "cycle2",
    litOnlyStates: "5x5-litonly-mod3",
    litOnlyLights: "9x9-litonly",
    shapeHexLength: "shape3x3:f",
    wiringHexSpare: "wiring1x1:f",
    nameLength: "x".repeat(300_001),
  };
  assertWorded(names, board);
});

test("bad board text and bad edge lists have ids", () => {
  const texts = {
    textEmpty: " ",
    boardNotText: "%PDF-1.4",
    noLineOfLights: "hello there",
    noGrid: "3\n2\n1 2\n3 3",
    lineOrRow: "x.x\n.x.\nx..\n\n...",
    indentsOrHoles: "x..\n .x.\n  ..x",
    seemsToHaveHoles: " x\nx.x\n .",
    rowLength: "010\n11\n010",
    rowOfOneLight: "010\n1\n010",
    whichIsLit: "xo\nox",
    tooManySymbols: "xo\no#",
    statesUnknown: "010\n121\n010",
    squareOrLine: "010111010",
    minusOne: "1 -1\n-1 1",
    severalMachines: "[#.] (0) (1)\n[.#] (0) (1)",
    flipCutShort: "2x2:edb7",
  };
  assertWorded(texts, read);
  const puzzles = { rowsForGrid: "5x5", rowsForCube: "cube", rowsForHexagon: "hex3" };
  assertWorded({ ...puzzles, rowsForGraph: "petersen" }, (puzzle) => read("01\n10", { puzzle }));
  assertWorded({ rowForGrid: "010", boardState: "02\n10" }, (text) =>
    read(text, { puzzle: "2x2" }),
  );
  assertWorded({ graphEmpty: "", notJustEdges: "a-b c", badNodeName: "a-b!" }, graph);
});

test("deals, edits, methods, the workbench, tasks and pictures have ids", () => {
  const small = board("3x3");
  assertWorded({
    noBoardOfLength: () => generate("3x3", { length: 99 }),
    tooFewButtons: () => generate("3x3", { presses: 99 }),
    tooFewLights: () => generate("3x3", { lit: 99 }),
    unknownDifficulty: () => engine.deal("3x3", "fiendish"),
    noLevels: () => engine.levels("9x9"),
    badDate: () => engine.daily("yesterday", false),
    noImpossibleBoards: () =>
      engine.worksheet({ puzzle: "3x3", difficulty: "easy", count: 3, seed: 1, mixed: true }),
    gridSize: () => edit(small, { kind: "resize", rows: 0, columns: 3 }),
    shapeSize: () => edit(board("hex3"), { kind: "scale", size: 999 }),
    methodNeedsGrid: () => explain(board("cube"), "gather"),
    methodLitOnly: () => explain(board("3x3-litonly"), "bottom-up"),
    methodLights: () => explain(board("99x99"), "brute-force"),
    methodGridSize: () => explain(board("99x99"), "chase"),
    workbenchStates: () => workbench(board("3x3-mod4"), []),
    rowsMustDiffer: () => workbench(small, [{ kind: "swap", row: 1, other: 1 }]),
    unknownTask: () => engine.askedNumber("blob", "3x3"),
    picturePixels: () => engine.checkPictureSize(9000, 9000),
    darkLightPressed: () => engine.press(board("3x3-litonly"), 0),
    tooManySolutions: () => engine.allSolutions(board("30x30")),
    boardLength: () => engine.solve({ puzzle: "3x3", cells: new Uint8Array(2) }),
    goalState: () => engine.solve({ ...small, goal: new Uint8Array(9).fill(2) }),
    textLength: () => read("0".repeat(36_000_001)),
  });
});

test("counts are numbers, a user's text is text, and a choice is an identifier", () => {
  const valuesOf = (act) => errorOf(act).values;
  const short = valuesOf(() => read("010\n11\n010"));
  assert.deepEqual(short, { row: 2, width: 2, usual: 3, line: "11" });
  assert.equal(valuesOf(() => explain(board("99x99"), "brute-force")).method, "bruteForce");
  for (const name of ["12", '" is not a puzzle. Try', "{name}", "There is no switch 1."])
    assert.equal(valuesOf(() => board(name)).name, name);
});

test("a programmer's slip has a code, but no id", () => {
  const { code, id } = errorOf(() => board(5));
  assert.deepEqual([code, id], ["bad-puzzle", undefined]);
});
