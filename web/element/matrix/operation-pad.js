// Builds a row operation from a choice of kind and taps on rows.

import { Segments } from "../../views/choices.js";
import { html } from "../../views/dom.js";
import { rowName } from "../../views/notation.js";

/** @import { RowOperation } from "#wasm" */

export class OperationPad {
  #t;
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

  /** @param {Translate} t @param {number} states @param {() => void} onChange */
  constructor(t, states, onChange) {
    this.#t = t;
    const faces = {
      add: [t("workbench.operation.add")],
      swap: [t("workbench.operation.swap")],
      ...(states > 2 && { scale: [t("workbench.operation.scale")] }),
    };
    this.#kinds = new Segments(t("workbench.operationLabel"), faces, (kind) => {
      this.begin(kind);
      onChange();
    });
    const factors = Array.from({ length: states - 1 }, (_, index) => [
      index + 1,
      [`×${index + 1}`],
    ]);
    this.#factors = new Segments(
      t("workbench.multipleLabel"),
      Object.fromEntries(factors),
      (factor) => {
        this.#factor = Math.max(Number(factor), this.#kind === "scale" ? 2 : 1);
        onChange();
      },
    );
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
    const t = this.#t;
    const [kind, factor] = [this.#kind, this.#factor];
    if (kind === "scale") return t("workbench.prompt.scale", { factor });
    if (this.chosen === undefined) return t(`workbench.prompt.${kind}`);
    const row = rowName(t, this.chosen);
    if (kind === "swap") return t("workbench.prompt.swapWith", { row });
    return t(factor > 1 ? "workbench.prompt.addMultipleTo" : "workbench.prompt.addTo", {
      row,
      factor,
    });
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
