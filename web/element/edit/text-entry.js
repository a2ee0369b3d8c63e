// Takes a board as typed text or a file. It never changes or clears what the user wrote.
import { edit, limits, read } from "#wasm";
import { field } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { fileChooser } from "../../views/file-chooser.js";
import { figure, puzzleTitle } from "../../views/words.js";

/** Longer text would make the box crawl. */
const MOST_SHOWN = 100_000;

export class TextEntry {
  #shell;
  #editor;
  /**
   * A run of typing is one change, and each text in it is read against the board before it, not
   * against a half-typed one.
   * @type {{ from: import("#wasm").Board } | undefined}
   */
  #run;
  /**
   * Text whose error is still on show.
   * @type {string | undefined}
   */
  #refused;
  /** @type {string | undefined} */
  #lit;
  /** Text that is inserted at once can arrive as an event for each line. */
  #isInserting = false;
  /** @type {HTMLTextAreaElement} */
  #box = html("textarea", {
    rows: 4,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "01110\n10101\n…or X and dots, a table, or a Flip game ID",
    oninput: (event) => {
      this.#read(this.#box.value, this.#isInserting || isKeystroke(event));
      this.#isInserting = true;
      setTimeout(() => {
        this.#isInserting = false;
      });
    },
  });
  #reading = html("p", { class: "note" });

  /** @param {import("../shell.js").Shell} shell @param {import("./editing.js").Editor} editor */
  constructor(shell, editor) {
    this.#shell = shell;
    this.#editor = editor;
    this.element = html(
      "div",
      { class: "entry" },
      field("Paste a board", this.#box),
      this.#reading,
      fileChooser("Open a file", ([file]) => this.#open(file)),
    );
  }

  /**
   * The board has changed, by this gesture. Only a new number of states can answer an error, so only
   * then is refused text tried again.
   * @param {unknown} gesture
   * @param {boolean} isNewStates
   */
  follow(gesture, isNewStates) {
    if (gesture && gesture === this.#run) return;
    const refused = this.#refused;
    this.#run = this.#refused = undefined;
    this.#reading.textContent = "";
    if (refused && isNewStates) this.#read(refused);
  }

  /** @param {File} file */
  async #open(file) {
    try {
      if (file.size === 0) throw new Error("This file is empty.");
      // One character past the limit makes the engine refuse a huge file that is never read whole.
      const text = await file.slice(0, limits().textBytes + 4).text();
      this.#editor.use("lights");
      this.#read(text);
      if (!this.#refused && text.length <= MOST_SHOWN && !this.#box.value) this.#box.value = text;
    } catch (error) {
      this.#shell.alert(error, {}, this.#reading);
    }
  }

  /** @param {string} text */
  #read(text, isTyped = false) {
    // An answer to "which is lit?" lasts while the text still has that symbol.
    if (this.#lit && !text.includes(this.#lit)) this.#lit = undefined;
    const run = (isTyped && this.#run) || { from: this.#editor.draft().board };
    this.#run = run;
    this.#refused = undefined;
    this.#reading.textContent = "";
    this.#shell.clearAlert();
    if (text === "") return;
    try {
      const board = this.#pasted(run.from, text);
      this.#editor.change(() => board, { gesture: run });
      const lit = board.cells.reduce((count, state) => count + Math.sign(state), 0);
      this.#reading.textContent = `Read as ${puzzleTitle(board.puzzle)}, with ${figure(lit)} of ${figure(board.cells.length)} lit.`;
    } catch (error) {
      this.#refused = text;
      const ways = symbolsOf(error).map((symbol) => [
        `${symbol} is lit`,
        () => {
          this.#lit = symbol;
          this.#read(text);
          this.#box.focus();
        },
      ]);
      this.#shell.alert(error, Object.fromEntries(ways), this.#reading);
    }
  }

  /**
   * The chosen symbol is used only where the text itself leaves the question open.
   * @param {import("#wasm").Board} board
   * @param {string} text
   */
  #pasted(board, text) {
    /** @param {string} [lit] */
    const paste = (lit) =>
      this.#editor.draft().tool === "goal"
        ? edit(board, { kind: "pattern", goal: read(text, { puzzle: board.puzzle, lit }).cells })
        : edit(board, { kind: "paste", text, lit });
    try {
      return paste();
    } catch (error) {
      if (!this.#lit || !symbolsOf(error).includes(this.#lit)) throw error;
      return paste(this.#lit);
    }
  }
}

/** @param {InputEvent} event */
function isKeystroke({ inputType = "", data }) {
  return (
    /^delete|^insert(Text|LineBreak|Composition)/.test(inputType) && [...(data ?? "")].length <= 1
  );
}

/** @param {unknown} error @returns {string[]} */
function symbolsOf(error) {
  return error instanceof Error && "symbols" in error
    ? /** @type {string[]} */ (error.symbols)
    : [];
}
