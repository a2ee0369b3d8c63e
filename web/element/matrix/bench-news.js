// The workbench's one line: what the last operation achieved, or why the next one helps.
import { operationText, rowName } from "../../views/notation.js";

/**
 * A headline and the rest, or nothing while there is only more to do.
 * @param {import("./pointing.js").Scene} scene
 * @param {boolean} needsOnlySwaps
 */
export function achievement(
  { bench: { rows, form, contradiction, reading }, variables, puzzle },
  needsOnlySwaps,
) {
  if (contradiction !== undefined) {
    const how = puzzle.states > 2 ? ", each taken as often as it is marked" : "";
    return [
      "No solution:",
      `${rowName(contradiction)} says 0 = ${rows[contradiction][variables.length]}. It is the sum of the marked lights' equations${how}.`,
    ];
  }
  if (reading) {
    const shown = reading.presses?.some(Boolean)
      ? "A solution is marked on the board."
      : "Pressing nothing is a solution.";
    return [
      "Reduced form.",
      `${shown} ${reading.free.length > 0 ? "The free variables give the others." : "It is the only one."}`,
    ];
  }
  if (needsOnlySwaps)
    return ["Nearly there.", "Swap the rows until their first 1s step down to the right."];
  return form === "echelon"
    ? ["Echelon form.", "Now make each pivot a 1 that is alone in its column."]
    : undefined;
}

/** @param {[import("#wasm").RowOperation, number]} next @param {string[]} variables */
export function hintFor([operation, column], variables) {
  const [row, name] = [rowName(operation.row), variables[column]];
  const aims = {
    swap: `brings a pivot for ${name} up to ${row}`,
    add: `clears ${name} from ${row}`,
    scale: `makes the pivot of ${row} a 1`,
  };
  return ["Hint:", `${operationText(operation)} ${aims[operation.kind]}. Choose ${row} to do it.`];
}
