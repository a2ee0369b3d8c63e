// Offers the system as code, to copy.
import { fullyReduced, workbench } from "#wasm";
import { Segments } from "../../views/choices.js";
import { copyButton } from "../../views/clipboard.js";
import { html } from "../../views/dom.js";
import { WRITERS } from "./code.js";

export class CopyPanel {
  /** @type {import("./code.js").Language} */
  #language = "LaTeX";
  #subject;
  #languages = new Segments(
    "Language",
    Object.fromEntries(Object.keys(WRITERS).map((name) => [name, [name]])),
    (name) => {
      this.#language = /** @type {import("./code.js").Language} */ (name);
      this.draw();
    },
  );
  #code = html("textarea", { rows: 7, readonly: true, wrap: "off", "aria-label": "Code" });
  /** @type {HTMLDetailsElement} */
  element = html(
    "details",
    { ontoggle: () => this.draw() },
    html("summary", {}, "Copy as LaTeX or code"),
    html(
      "div",
      {},
      this.#languages.element,
      this.#code,
      copyButton("Copy", () => this.#code.value).element,
    ),
  );

  /** @param {() => { board: import("#wasm").Board, states: number }} subject */
  constructor(subject) {
    this.#subject = subject;
  }

  draw() {
    if (!this.element.open) return;
    const { board, states } = this.#subject();
    const { rows } = workbench(board, []);
    const system = {
      a: rows.map((row) => row.slice(0, -1)),
      b: rows.map((row) => row[row.length - 1]),
      reduced: fullyReduced(board),
      k: states,
    };
    const code = WRITERS[this.#language](system);
    this.#languages.draw(this.#language);
    if (code !== this.#code.value) this.#code.value = code;
  }
}
