// Builds a row operation from a choice of kind and taps on rows.
import { Segments } from "../../views/choices.js";
import { html } from "../../views/dom.js";
import { rowName } from "../../views/notation.js";

/** @import { RowOperation } from "#wasm" */

export class OperationPad {
  /**
   * The first of two rows.
   * @type {number | undefined}
   */
  chosen;
  /** @type {RowOperation["kind"]} */
  #kind = "add";
  #factor = 1;
  #kinds;
  #factors;

  /** @param {number} states @param {() => void} onChange */
  constructor(states, onChange) {
    const faces = { add: ["Add"], swap: ["Swap"], ...(states > 2 && { scale: ["Scale"] }) };
    this.#kinds = new Segments("Row operation", faces, (kind) => {
      this.begin(kind);
      onChange();
    });
    const factors = Array.from({ length: states - 1 }, (_, index) => [
      index + 1,
      [`×${index + 1}`],
    ]);
    this.#factors = new Segments("Multiple", Object.fromEntries(factors), (factor) => {
      this.#factor = Math.max(Number(factor), this.#kind === "scale" ? 2 : 1);
      onChange();
    });
    this.element = html(
      "div",
      { class: "row pad" },
      this.#kinds.element,
      states > 2 && this.#factors.element,
    );
  }

  /** @param {RowOperation["kind"]} kind */
  begin(kind) {
    [this.#kind, this.chosen, this.#factor] = [kind, undefined, kind === "scale" ? 2 : 1];
  }

  get prompt() {
    const multiple = this.#factor > 1 ? `${this.#factor} times ` : "";
    if (this.#kind === "scale") return `Choose a row to multiply by ${this.#factor}.`;
    if (this.chosen === undefined)
      return this.#kind === "add"
        ? "Choose a row to add, by its R, and then the row to add it to."
        : "Choose two rows to swap.";
    const name = rowName(this.chosen);
    return this.#kind === "add"
      ? `Add ${multiple}${name} to which row? Choose ${name} again to let it go.`
      : `Swap ${name} with which row?`;
  }

  /**
   * The operation that this row completes, if any.
   * @param {number} row
   * @returns {RowOperation | undefined}
   */
  choose(row) {
    const [kind, other, factor] = [this.#kind, this.chosen, this.#factor];
    if (kind === "scale") return { kind, row, factor };
    if (other === undefined || other === row) {
      this.chosen = other === row ? undefined : row;
      return undefined;
    }
    this.chosen = undefined;
    return kind === "add" ? { kind, row, other, factor } : { kind, row: other, other: row };
  }

  /**
   * Leaves just the last tap of an operation to make, and returns the row for it.
   * @param {RowOperation} operation
   */
  prepare(operation) {
    this.#kind = operation.kind;
    this.chosen = "other" in operation ? operation.other : undefined;
    if ("factor" in operation) this.#factor = operation.factor;
    return operation.row;
  }

  draw() {
    this.#kinds.draw(this.#kind);
    this.#factors.draw(this.#kind === "swap" ? undefined : String(this.#factor));
  }
}
