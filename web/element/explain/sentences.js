// What a walk-through says: at its start, at each step, and at its end.
import { lengthOf } from "#wasm";
import { METHODS } from "../../views/methods.js";
import { counted, figure, listed, nonZeroPositions } from "../../views/words.js";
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
/** @param {number} count @param {string} one @param {string} many */
const agreeing = (count, one, many) => (count === 1 ? one : many);
/** @param {number} count */
const somePresses = (count) => (count ? counted(count, "press") : "no presses");

/**
 * "row 2", "rows 2 and 6".
 * @param {string} noun
 * @param {number[]} numbers
 */
function named(noun, numbers, most = Infinity) {
  const rest = numbers.length > most ? [`${numbers.length - most + 1} more`] : [];
  const shown = numbers.slice(0, most - rest.length);
  return `${agreeing(numbers.length, noun, `${noun}s`)} ${listed([...shown, ...rest])}`;
}

/**
 * X, Y and Z when there are three or fewer.
 * @param {number} index
 * @param {number} count
 */
export const playName = (index, count) => (count <= 3 ? "XYZ"[index] : String(index + 1));

/** @param {WalkThrough} walk */
export function introduction({ method, hasGoal, puzzle: { states } }) {
  const { idea } = METHODS[method];
  if (!hasGoal) return idea;
  return states > 2
    ? `${idea} Here each light shows its state minus its goal, mod ${states}.`
    : `${idea} Here a light is lit if it differs from the goal.`;
}

/** @param {WalkThrough} walk @param {number} index @returns {string} */
export function sentenceFor(walk, index) {
  const { steps, puzzle } = walk;
  const step = steps[index];
  const presses = somePresses(step.presses.length);
  const control = puzzle.ownControls === "switches" ? "switch" : "button";
  switch (step.kind) {
    case "chase-row":
      return `Clear row ${step.row + 1} by pressing just below ${agreeing(step.presses.length, "its lit light", "each of its lit lights")}.`;
    case "look-up":
      return `The bottom row reads ${digitsOf(step.bottom)}, so the table says to press ${named("top button", nonZeroPositions(step.top))}.`;
    case "not-in-table":
      return step.table.length > 0
        ? `The bottom row reads ${digitsOf(step.bottom)}, which is not in the table: no top buttons can clear it.`
        : `The bottom row reads ${digitsOf(step.bottom)}. Whichever top buttons we press, another chase leaves some of that row lit.`;
    case "experiment":
      return `On a dark board, pressing top button ${step.button + 1} and chasing leaves ${digitsOf(step.play.bottom)} in the bottom row.`;
    case "neutral-sets":
      return neutralSets(step);
    case "parity": {
      const count = `In ${named("place", nonZeroPositions(step.set))} the bottom row has ${step.count} lit`;
      return step.count % 2
        ? `${count}, which is odd. This neutral set is the bottom row of the outlined quiet pattern.`
        : `${count}, which is even, as it must be in a neutral set.`;
    }
    case "clear-part":
      return `Press ${named("top button", nonZeroPositions(step.top))}.`;
    case "known-plays":
      return step.plays.length === 0
        ? "On this grid, no play changes the bottom row and nothing else."
        : `We know ${counted(step.plays.length, "play")} that ${agreeing(step.plays.length, "changes", "change")} nothing but the bottom row.`;
    case "add-play":
      return `Add play ${playName(step.index, knownPlays(steps).length)}, which flips ${digitsOf(step.play.bottom)} in the bottom row.`;
    case "no-sum-of-plays": {
      const { length } = step.plays;
      const failure = agreeing(length, "Our play does not make", "No sum of the plays makes");
      return length === 0
        ? `The bottom row reads ${digitsOf(step.bottom)}, and nothing clears it without lighting another row.`
        : `${failure} ${digitsOf(step.bottom)}, and no other change to the bottom row alone is possible.`;
    }
    case "compare":
      return step.pattern.some(Boolean)
        ? `Adding this quiet pattern gives another solution, with ${somePresses(step.length)}.`
        : `With any repeats cancelled, we have a solution with ${somePresses(step.length)}.`;
    case "keep-shortest":
      return step.compared === 1
        ? `With any repeats cancelled, we have a solution with ${somePresses(step.length)}, and there is no other.`
        : `The shortest of the ${figure(step.compared)} solutions has ${somePresses(step.length)}${step.presses.length ? ", so add its quiet pattern" : ", and we already have it"}.`;
    case "build-matrix": {
      const locked = puzzle.locked.length > 0 ? " Those that cannot be pressed are skipped." : "";
      const ones = puzzle.wantsAllSame
        ? " A column of ones lets the lights end in any one state."
        : "";
      return `There is a row for each light, and a column for each ${control}.${locked}${ones} The last column is what each light needs to go dark.`;
    }
    case "pivot":
      return pivot(step, pivotColumn(steps, index), puzzle.states);
    case "free-column":
      return `No row is left that can give column ${step.column + 1} a pivot, so ${step.column < puzzle.buttons ? `its ${control}` : "the state to end in"} is a free choice.`;
    case "contradiction":
      return `Row ${step.row + 1} now says 0 = ${step.value}, which no presses can make true.`;
    case "read-off": {
      const { rank, free } = step;
      const choice = free.length
        ? `. Choose 0 for the ${agreeing(free.length, "free column", `${free.length} free columns`)}`
        : ", and no column is free";
      const reading = rank ? " Each pivot's row ends in the value for that pivot's column." : "";
      return `The rank is ${rank}${choice}.${reading} That gives ${presses}.`;
    }
    case "try-length":
      return step.candidates === 1
        ? `The only play of ${counted(step.length, "press")} fails.`
        : `None of the ${figure(step.candidates)} plays of ${counted(step.length, "press")} works.`;
    case "found":
      return step.length === 0
        ? "The first candidate is to press nothing, and it works."
        : `Candidate number ${figure(step.tried)} works, with ${presses}, and every shorter play has failed.`;
    case "give-up":
      return `After ${figure(step.tried)} candidates we are still among the plays of ${counted(step.length, "press")}, so we stop.`;
    case "exhausted":
      return step.tried === 1
        ? "The only play is to press nothing, and it fails."
        : `All ${figure(step.tried)} possible plays have failed.`;
    case "survey":
      return `Of ${step.choices} choices on the Down face, ${step.survivors} leave its centre dark. With ${step.options} options at the corners, that is ${figure(step.tried)} candidates, and ${step.solutions || "none"} end dark.`;
    case "layer":
      return layer(
        step.layer,
        presses,
        step.focus.filter((light) => walk.boards[index + 1].cells[light]).length,
        walk.solved,
      );
    case "stuck":
      return `${counted(step.focus.length, "light")} ${agreeing(step.focus.length, "is", "are")} still on, and no other candidate leaves fewer.`;
  }
}

/** @param {Extract<Step, { kind: "neutral-sets" }>} step */
function neutralSets({ sets, needed }) {
  if (sets.length === 0)
    return "No set of top buttons leaves the bottom row dark, so every bottom row can be cleared in just one way.";
  const which =
    sets.length > MOST_NAMED.sets
      ? `set ${asSet(sets[0])} and ${sets.length - 1} more`
      : `${agreeing(sets.length, "set", "sets")} ${listed(sets.map(asSet))}`;
  const are = agreeing(sets.length, "is neutral: it leaves", "are neutral: each leaves");
  const first = agreeing(needed, "top button is", `${needed} top buttons are`);
  return `The ${which} ${are} the bottom row dark. So ${needed ? `only the first ${first}` : "no top button is"} ever needed.`;
}

/**
 * @param {Extract<Step, { kind: "pivot" }>} step
 * @param {number[]} entries The pivot's column, before it is cleared.
 * @param {number} states
 */
function pivot({ row, column, swapped }, entries, states) {
  const swap = swapped === row ? "" : `swap rows ${row + 1} and ${swapped + 1}, and `;
  const scale = entries[row] > 1 ? ` Divide it by ${entries[row]}, mod ${states}, to get a 1.` : "";
  const others = nonZeroPositions(entries.with(row, 0));
  const rows = named("row", others, MOST_NAMED.rows);
  const multiples = agreeing(others.length, "a multiple", "multiples");
  const clearing =
    others.length === 0
      ? "The rest of the column is 0 already."
      : states > 2
        ? `Subtract ${multiples} of it from ${rows} to clear the column.`
        : `Add it to ${rows} to clear the column.`;
  return `Column ${column + 1}: ${swap}pivot on row ${row + 1}.${scale} ${clearing}`;
}

/**
 * @param {Layer} name
 * @param {string} presses
 * @param {number} left How many of the lights that the layer should clear stay on.
 * @param {boolean} solved
 */
function layer(name, presses, left, solved) {
  const stay = `${counted(left, "light")} ${agreeing(left, "stays", "stay")} on`;
  switch (name) {
    case "down-face":
      return `Follow ${solved ? "a shortest solution" : "a candidate that comes nearest"}. With ${presses} on the Down face, its centre is dark.`;
    case "low-ring":
      return `With ${presses} in the lowest ring, the whole Down face is dark.`;
    case "middle-ring":
      return `With ${presses} in the middle ring, the lowest ring is dark.`;
    case "high-ring":
      return `With ${presses} in the highest ring, the middle ring is dark.`;
    case "up-edge":
      return left === 0
        ? `With ${presses} on the edge of the Up face, the highest ring is dark.`
        : `With ${presses} on the edge of the Up face, ${stay} in the highest ring. A corner button flips two lights of that ring, so it cannot clear just one of them.`;
    case "up-centre":
      return `Last comes the centre of the Up face, with ${presses}.${left ? ` On the edge of that face, ${stay}.` : ""}`;
  }
}

/** @param {WalkThrough} walk */
export function conclusion(walk) {
  const { solved, gaveUp, hasGoal, puzzle, presses = [], steps } = walk;
  if (gaveUp) return "Brute force gave up. That proves nothing: try another method.";
  if (!solved) return `${proof(walk)} So this board is impossible.`;
  const end = puzzle.wantsAllSame ? "The lights are all the same" : "The board is dark";
  const length = lengthOf(presses);
  const hasRepeats = steps.flatMap((step) => step.presses).length > length;
  return `${hasGoal ? "Nothing differs from the goal" : end}. ${hasRepeats ? "With repeats cancelled, this" : "This"} method's answer is ${somePresses(length)}.`;
}

/** @param {WalkThrough} walk */
function proof({ method, tried = 0 }) {
  switch (method) {
    case "chase":
      return "The top buttons force every other press, and no choice of them works.";
    case "gather":
      return "The marked pattern is quiet, so every press flips an even number of its lights. An odd number are lit, and that can never become 0.";
    case "basis":
      return "A solution would clear the bottom row and leave the rest dark, and no play does.";
    case "matrix":
      return "Row operations keep every solution, and these equations have none.";
    case "brute-force":
      return "Order does not matter, so there is no other play to try.";
    case "bottom-up":
      return `The Down face and its corners force the rest, so the ${figure(tried)} candidates hold every solution, and none ends dark.`;
  }
}
