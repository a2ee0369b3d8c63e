// A pasted text as the reader saw it: the lines that it took, each of which a tap leaves out.
import { linesOf } from "#wasm";
import { html, setChildren, update } from "../../views/dom.js";

/** A longer text is no post, and is not shown. */
const MOST = { lines: 80, characters: 20_000 };

export class TextLines {
  #t;
  element;
  #onToggle;
  #text = "";
  /**
   * The puzzle that was chosen for this text, which could be a board of several.
   * @type {string | undefined}
   */
  puzzle;
  /** @type {{ line: string, isLeftOut: boolean, button: HTMLElement }[]} */
  #lines = [];

  /** @param {Translate} t @param {() => void} onToggle */
  constructor(t, onToggle) {
    this.#t = t;
    this.element = html("div", {
      class: "text-lines",
      role: "group",
      "aria-label": t("solver.textLines"),
    });
    this.#onToggle = onToggle;
  }

  /** Without the lines that are left out. */
  get text() {
    return this.#kept.length === this.#lines.length
      ? this.#text
      : this.#kept.map(({ line }) => line).join("\n");
  }

  set text(text) {
    const lines = text.length <= MOST.characters ? linesOf(text) : [];
    this.#text = text;
    this.puzzle = undefined;
    this.#lines = (lines.length > 1 && lines.length <= MOST.lines ? lines : []).map((line) => {
      const onclick = () => {
        entry.isLeftOut = !entry.isLeftOut;
        this.#onToggle();
      };
      const button = html(
        "button",
        { type: "button", dir: "ltr", hidden: !line.trim(), onclick },
        line,
      );
      const entry = { line, isLeftOut: false, button };
      return entry;
    });
    const advice =
      this.#lines.length > 0 && html("p", { class: "note" }, this.#t("solver.tapLineToLeaveOut"));
    setChildren(this.element, ...this.#lines.map(({ button }) => button), advice);
  }

  get #kept() {
    return this.#lines.filter(({ isLeftOut }) => !isLeftOut);
  }

  /** @param {number[]} taken Counted among the lines that are kept. */
  draw(taken) {
    const kept = this.#kept;
    for (const entry of this.#lines) {
      const use = entry.isLeftOut ? "left out" : taken.includes(kept.indexOf(entry)) && "lights";
      const words = use && this.#t(entry.isLeftOut ? "solver.lineLeftOut" : "solver.lineOfLights");
      update(entry.button, { "data-use": use, "aria-description": words });
    }
  }
}
