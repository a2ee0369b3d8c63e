// The workbench's one line: what the last operation achieved, or why the next one helps.

import { operationText, rowName } from "../../views/notation.js";
import { sentences } from "../../views/words.js";

/**
 * A headline and the rest, or nothing while there is only more to do.
 * @param {Translate} t
 * @param {import("./pointing.js").Scene} scene
 * @param {boolean} needsOnlySwaps
 */
export function achievement(
  t,
  { bench: { rows, form, contradiction, reading }, variables, puzzle },
  needsOnlySwaps,
) {
  if (contradiction !== undefined) {
    const equation = `0 = ${rows[contradiction][variables.length]}`;
    return [
      t("workbench.headline.noSolution"),
      sentences(
        t,
        t("workbench.rowSays", { row: rowName(t, contradiction), equation }),
        t(puzzle.states > 2 ? "workbench.weightedSumOfMarked" : "workbench.sumOfMarked"),
      ),
    ];
  }
  if (reading) {
    return [
      t("workbench.headline.reduced"),
      sentences(
        t,
        t(reading.presses?.some(Boolean) ? "workbench.solutionMarked" : "workbench.nothingSolves"),
        t(reading.free.length > 0 ? "workbench.otherSolutions" : "workbench.onlySolution"),
      ),
    ];
  }
  if (needsOnlySwaps) return [t("workbench.headline.nearlyThere"), t("workbench.onlySwapsLeft")];
  return form === "echelon"
    ? [t("workbench.headline.echelon"), t("workbench.clearPivotColumns")]
    : undefined;
}

/** @param {Translate} t @param {[import("#wasm").RowOperation, number]} next @param {string[]} variables */
export function hintFor(t, [operation, column], variables) {
  const [row, variable] = [rowName(t, operation.row), variables[column]];
  const hint = { operation: operationText(t, operation), row, variable };
  return [t("workbench.headline.hint"), t(`workbench.hintTo.${operation.kind}`, hint)];
}
