// What a walk-through says: at its start, at each step, and at its end.

import { lengthOf } from "#wasm";
import { CUBE, chaseWords, ruleWords } from "../../views/cube/method.js";
import { methodIdea } from "../../views/methods.js";
import { keyPhrase, listed, nonZeroPositions, sentences } from "../../views/words.js";
import { knownPlays, pivotColumn } from "./walk-through.js";

/**
 * @import { Layer, Step } from "#wasm"
 * @import { WalkThrough } from "./walk-through.js"
 */

/** Longer lists would push the figure off a phone. */
const MOST_NAMED = { rows: 12, sets: 3 };

/** @param {number[]} row */
const digitsOf = (row) => row.join("");
/** @param {number[]} row */
const asSet = (row) => `{${nonZeroPositions(row).join(",\u00a0")}}`;

/** The places that are not 0, and how many there are. @param {Translate} t @param {number[]} row */
function placesIn(t, row) {
  const places = nonZeroPositions(row);
  return { places: listed(t, places), count: places.length };
}

/**
 * X, Y and Z when there are three or fewer.
 * @param {number} index
 * @param {number} count
 */
export const playName = (index, count) => (count <= 3 ? "XYZ"[index] : String(index + 1));

/** @param {Translate} t @param {WalkThrough} walk */
export function introduction(t, { method, hasGoal, puzzle: { puzzle, states } }) {
  const goal =
    states > 2 ? t("explain.intro.minusGoal", { states }) : t("explain.intro.differsFromGoal");
  const idea =
    method === "chase" && puzzle === CUBE ? t("explain.cube.idea") : methodIdea(t, method);
  return sentences(t, idea, hasGoal && goal);
}

/** @param {Translate} t @param {WalkThrough} walk @param {number} index @returns {string} */
export function sentenceFor(t, walk, index) {
  const { steps, puzzle } = walk;
  const step = steps[index];
  const presses = step.presses.length;
  const hasSwitches = puzzle.ownControls === "switches";
  const bottom = "bottom" in step ? digitsOf(step.bottom) : "";
  switch (step.kind) {
    case "chase-row":
      return t("explain.chase.clearRow", { row: step.row + 1, lit: presses });
    case "look-up":
      return t("explain.chase.lookUp", { bottom, ...placesIn(t, step.top) });
    case "not-in-table":
      return t(step.table.length > 0 ? "explain.chase.notInTable" : "explain.chase.neverClears", {
        bottom,
      });
    case "chase-up":
      return sentences(
        t,
        steps[index - 1]?.kind === "press-under" && t("explain.cube.chaseAgain"),
        chaseWords(t, step),
      );
    case "read-top":
      return t("explain.cube.readTop", step);
    case "press-under":
      return sentences(
        t,
        t("explain.cube.press", { key: keyPhrase(t, CUBE, step.presses[0]) }),
        ruleWords(t, step),
      );
    case "no-rule":
      return t(`explain.noRule.${step.left}`, { lights: step.focus.length });
    case "experiment":
      return t("explain.gather.experiment", {
        button: step.button + 1,
        bottom: digitsOf(step.play.bottom),
      });
    case "neutral-sets":
      return neutralSets(t, step);
    case "parity":
      return t(step.count % 2 ? "explain.gather.odd" : "explain.gather.even", {
        lit: step.count,
        ...placesIn(t, step.set),
      });
    case "known-plays":
      return step.plays.length === 0
        ? t("explain.basis.noPlays")
        : t("explain.basis.knownPlays", { plays: step.plays.length });
    case "add-play":
      return t("explain.basis.addPlay", {
        name: playName(step.index, knownPlays(steps).length),
        bottom: digitsOf(step.play.bottom),
      });
    case "no-sum-of-plays":
      return step.plays.length === 0
        ? t("explain.basis.nothingClears", { bottom })
        : t("explain.basis.noSum", { plays: step.plays.length, bottom });
    case "compare":
      return t(
        step.pattern.some(Boolean)
          ? "explain.basis.anotherSolution"
          : "explain.basis.firstSolution",
        { presses: step.length },
      );
    case "keep-shortest":
      return step.compared === 1
        ? t("explain.basis.onlySolution", { presses: step.length })
        : t(presses ? "explain.basis.addShortest" : "explain.basis.haveShortest", {
            solutions: step.compared,
            presses: step.length,
          });
    case "build-matrix":
      return sentences(
        t,
        t("explain.matrix.rowsAndColumns", { hasSwitches }),
        puzzle.locked.length > 0 && t("explain.matrix.lockedSkipped"),
        puzzle.wantsAllSame && t("explain.matrix.columnOfOnes"),
        t("explain.matrix.lastColumn"),
      );
    case "pivot":
      return pivot(t, step, pivotColumn(steps, index), puzzle.states);
    case "free-column":
      return step.column < puzzle.buttons
        ? t("explain.matrix.freeColumn", { column: step.column + 1, hasSwitches })
        : t("explain.matrix.freeEndState", { column: step.column + 1 });
    case "contradiction":
      return t("explain.matrix.contradiction", {
        row: step.row + 1,
        equation: `0 = ${step.value}`,
      });
    case "read-off": {
      const [rank, free] = [step.rank, step.free.length];
      return sentences(
        t,
        free
          ? t("explain.matrix.rankAndFree", { rank, free })
          : t("explain.matrix.rankNoneFree", { rank }),
        rank > 0 && t("explain.matrix.readValues"),
        t("explain.matrix.gives", { presses }),
      );
    }
    case "try-length":
      return step.candidates === 1
        ? t("explain.bruteForce.onlyPlayFails", { presses: step.length })
        : t("explain.bruteForce.noneWorks", { plays: step.candidates, presses: step.length });
    case "found":
      return step.length === 0
        ? t("explain.bruteForce.nothingWorks")
        : t("explain.bruteForce.found", { tried: step.tried, presses });
    case "give-up":
      return t("explain.bruteForce.stop", { tried: step.tried, presses: step.length });
    case "exhausted":
      return step.tried === 1
        ? t("explain.bruteForce.nothingFails")
        : t("explain.bruteForce.allFailed", { tried: step.tried });
    case "survey":
      return t("explain.cube.survey", step);
    case "layer": {
      const left = step.focus.filter((light) => walk.boards[index + 1].cells[light]).length;
      return layer(t, step.layer, presses, left, walk.solved);
    }
    case "stuck":
      return t("explain.cube.stuck", { lights: step.focus.length });
  }
}

/** @param {Translate} t @param {Extract<Step, { kind: "neutral-sets" }>} step */
function neutralSets(t, { sets, needed }) {
  if (sets.length === 0) return t("explain.gather.noNeutralSets");
  return sentences(
    t,
    sets.length > MOST_NAMED.sets
      ? t("explain.gather.manyNeutralSets", { set: asSet(sets[0]), more: sets.length - 1 })
      : t("explain.gather.neutralSets", { sets: listed(t, sets.map(asSet)), count: sets.length }),
    t("explain.gather.buttonsNeeded", { needed }),
  );
}

/**
 * @param {Translate} t
 * @param {Extract<Step, { kind: "pivot" }>} step
 * @param {number[]} entries The pivot's column, before it is cleared.
 * @param {number} states
 */
function pivot(t, { row, column, swapped }, entries, states) {
  const place = { row: row + 1, column: column + 1 };
  return sentences(
    t,
    swapped === row
      ? t("explain.matrix.pivot", place)
      : t("explain.matrix.swapAndPivot", { ...place, other: swapped + 1 }),
    entries[row] > 1 && t("explain.matrix.divide", { divisor: entries[row], states }),
    clearing(t, nonZeroPositions(entries.with(row, 0)), states),
  );
}

/** @param {Translate} t @param {number[]} others The rows to clear. @param {number} states */
function clearing(t, others, states) {
  const count = others.length;
  if (count === 0) return t("explain.matrix.alreadyClear");
  const shown = others.slice(0, MOST_NAMED.rows - 1);
  const more = t("explain.matrix.moreRowsInList", { more: count - shown.length });
  const rows = listed(t, count > MOST_NAMED.rows ? [...shown, more] : others);
  return t(states > 2 ? "explain.matrix.subtractFromRows" : "explain.matrix.addToRows", {
    rows,
    count,
  });
}

/**
 * @param {Translate} t
 * @param {Layer} name
 * @param {number} presses
 * @param {number} left How many of the lights that the layer should clear stay on.
 * @param {boolean} solved
 */
function layer(t, name, presses, left, solved) {
  if (name === "up-edge" && left > 0) return t("explain.cube.ringStaysOn", { presses, left });
  return sentences(
    t,
    name === "down-face" &&
      t(solved ? "explain.cube.followShortest" : "explain.cube.followNearest"),
    t(`explain.layer.${name}`, { presses }),
    name === "up-centre" && left > 0 && t("explain.cube.edgeStaysOn", { left }),
  );
}

/** @param {Translate} t @param {WalkThrough} walk */
export function conclusion(t, walk) {
  const { method, solved, gaveUp, hasGoal, puzzle, presses = [], steps, tried = 0 } = walk;
  if (gaveUp) return t("explain.end.gaveUp");
  if (!solved) {
    const proof =
      method === "bottom-up"
        ? t("explain.proof.bottom-up", { tried })
        : t(steps.at(-1)?.kind === "no-rule" ? "explain.cube.proof" : `explain.proof.${method}`);
    return sentences(t, proof, t("explain.end.impossible"));
  }
  const end = puzzle.wantsAllSame ? "explain.end.allSame" : "explain.end.dark";
  const length = lengthOf(presses);
  const hasRepeats = steps.flatMap((step) => step.presses).length > length;
  return sentences(
    t,
    t(hasGoal ? "explain.end.atGoal" : end),
    t(hasRepeats ? "explain.end.answerWithoutRepeats" : "explain.end.answer", { presses: length }),
  );
}
