// What the steps share: the three things that the visitor tells the solver.
import { html } from "../../views/dom.js";

/** @param {string} title @param {import("../../views/dom.js").Child[]} controls */
export function step(title, ...controls) {
  return html("fieldset", { class: "step" }, html("legend", {}, title), ...controls);
}

/**
 * The rows and columns, of a puzzle that has them.
 * @param {import("#wasm").Description} puzzle
 */
export function frameOf({ family }) {
  return "rows" in family ? { rows: family.rows, columns: family.columns } : undefined;
}
