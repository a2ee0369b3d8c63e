// Offers the system, the steps and every solution as code, to copy.

import { Segments } from "../../views/choices.js";
import { copyButton } from "../../views/clipboard.js";
import { html } from "../../views/dom.js";
import { WRITERS } from "./code.js";
import { systemOf } from "./system.js";

export class CopyPanel {
  #t;
  /** @type {import("./code.js").Language} */
  #language = "LaTeX";
  #subject;
  #languages;
  #code;
  /** @type {HTMLDetailsElement} */
  element;

  /** @param {Translate} t @param {() => { board: import("#wasm").Board, operations: import("#wasm").RowOperation[] }} subject */
  constructor(t, subject) {
    this.#t = t;
    this.#languages = new Segments(
      t("workbench.codeLanguageLabel"),
      Object.fromEntries(Object.keys(WRITERS).map((name) => [name, [name]])),
      (name) => {
        this.#language = /** @type {import("./code.js").Language} */ (name);
        this.draw();
      },
    );
    this.#code = html("textarea", {
      rows: 7,
      readonly: true,
      wrap: "off",
      dir: "ltr",
      "aria-label": t("workbench.codeLabel"),
    });
    this.element = html(
      "details",
      {
        ontoggle: () => {
          this.draw();
          if (this.element.open) this.element.scrollIntoView({ block: "nearest" });
        },
      },
      html("summary", {}, t("workbench.copyAsCode")),
      html(
        "div",
        {},
        this.#languages.element,
        this.#code,
        copyButton(t, t("workbench.copy"), () => this.#code.value).element,
      ),
    );
    this.#subject = subject;
  }

  draw() {
    if (!this.element.open) return;
    const { board, operations } = this.#subject();
    const code = WRITERS[this.#language](this.#t, systemOf(board, operations));
    this.#languages.draw(this.#language);
    if (code !== this.#code.value) this.#code.value = code;
  }
}
