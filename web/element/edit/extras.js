// What most visitors never need, folded away: text, files, random boards and saving.
import { board as finished, generate } from "#wasm";
import { button, field, numberInput, row } from "../../views/controls.js";
import { html, update } from "../../views/dom.js";
import { wholeNumber } from "../../views/whole-number.js";
import { saveButtons } from "./saving.js";

/** 7 × 256 − 1. The many factors of 2 make its all-lit solution repeat itself at every scale. */
const SHOWPIECE = "1791x1791";
/** The share of the lights that a random board starts with. */
const RANDOM_SHARE = 0.4;

export class Extras {
  #litCount = numberInput(0, 0, 0);
  #showsAnswer;
  #save;

  /**
   * @param {import("./editing.js").Editor} editor
   * @param {HTMLElement} entry
   * @param {() => import("./saving.js").Subject} subject
   * @param {() => void} redraw
   */
  constructor(editor, entry, subject, redraw) {
    const scatter = () => {
      const { board, puzzle } = editor.draft();
      const lit = wholeNumber(this.#litCount.value, "How many", 0, puzzle.lights);
      return editor.painted(generate(board.puzzle, { lit }).cells);
    };
    const random = row(
      field("How many", this.#litCount),
      button("Light at random", () => editor.change(scatter, { near: random })),
    );
    const showpiece = () => ({ puzzle: SHOWPIECE, cells: finished(SHOWPIECE).cells.fill(1) });
    this.#showsAnswer = html("input", { type: "checkbox", checked: true, onchange: redraw });
    this.#save = saveButtons(subject);
    this.element = html(
      "details",
      { class: "extras" },
      html("summary", {}, "Paste, open, save and more"),
      html(
        "div",
        {},
        entry,
        random,
        row(...Object.values(this.#save)),
        row(
          field("Show the answer", this.#showsAnswer),
          button("Try 3 million lights", () => editor.change(showpiece)),
        ),
      ),
    );
  }

  get showsAnswer() {
    return this.#showsAnswer.checked;
  }

  /** @param {import("./editing.js").Draft} draft @param {boolean} hasAnswer */
  draw({ puzzle: { lights, isSmall } }, hasAnswer) {
    if (this.#litCount.max !== String(lights)) {
      update(this.#litCount, { max: lights });
      this.#litCount.valueAsNumber = Math.ceil(lights * RANDOM_SHARE);
    }
    this.#save.png.hidden = isSmall;
    this.#save.answer.hidden = !hasAnswer;
  }
}
