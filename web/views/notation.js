// Equations and row operations, as a textbook writes them.
import { switchName } from "./words.js";

/** @param {number} number */
function subscript(number) {
  return String(number).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
}

/** @param {Translate} t @param {number} row */
export const rowName = (t, row) => t("board.rowLetter") + subscript(row + 1);

/**
 * The name of each column of A. For "all the same", c is how far the lights end from dark.
 * @param {import("#wasm").Description} puzzle
 * @param {number[]} buttons
 */
export function variablesOf({ ownControls, wantsAllSame }, buttons) {
  const name = (/** @type {number} */ button) =>
    ownControls === "switches" ? switchName(button) : `x${subscript(button + 1)}`;
  return [...buttons.map(name), ...(wantsAllSame ? ["c"] : [])];
}

/** @param {ArrayLike<number>} row Of [A | b]. @param {string[]} variables */
export function equation(row, variables) {
  const terms = variables.flatMap((name, column) =>
    row[column] ? [times(row[column], name)] : [],
  );
  return `${terms.join(" + ") || 0} = ${row[variables.length]}`;
}

/** @param {Translate} t @param {import("#wasm").RowOperation} operation */
export function operationText(t, operation) {
  const row = rowName(t, operation.row);
  switch (operation.kind) {
    case "swap":
      return `${row} ↔ ${rowName(t, operation.other)}`;
    case "add":
      return `${row} ← ${row} + ${times(operation.factor, rowName(t, operation.other))}`;
    case "scale":
      return `${row} ← ${times(operation.factor, row)}`;
  }
}

/** @param {number} factor @param {string} name */
function times(factor, name) {
  return factor === 1 ? name : factor + name;
}
