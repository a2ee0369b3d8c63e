// The matrix's row headers as buttons, with one tab stop. Up and Down move, and Left and Right point.
import { ONCE } from "../../views/controls.js";
import { html, update } from "../../views/dom.js";
import { rowName } from "../../views/notation.js";

export class RowKeys {
  #current = 0;

  /** @param {Translate} t @param {number} rows */
  constructor(t, rows) {
    this.buttons = Array.from({ length: rows }, (_, row) =>
      html(
        "button",
        { type: "button", ...ONCE, onfocus: () => this.setCurrent(row) },
        rowName(t, row),
      ),
    );
    this.setCurrent(0);
  }

  /** @param {number} row */
  setCurrent(row) {
    this.#current = row;
    for (const [index, button] of this.buttons.entries()) button.tabIndex = index === row ? 0 : -1;
  }

  /**
   * Moves the focus. It returns how far to move the column that is pointed at, if the key was used.
   * @param {KeyboardEvent} event
   */
  takeKey(event) {
    const last = this.buttons.length - 1;
    /** @type {Record<string, number[] | undefined>} */
    const moves = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      Home: [-last, 0],
      End: [last, 0],
    };
    const move = event.altKey || event.metaKey ? undefined : moves[event.key];
    if (!move) return undefined;
    event.preventDefault();
    this.buttons[Math.max(0, Math.min(last, this.#current + move[0]))].focus();
    return move[1];
  }

  /** @param {number | undefined} chosen @param {(row: number) => string} equationOf */
  draw(chosen, equationOf) {
    for (const [row, button] of this.buttons.entries())
      update(button, {
        "aria-pressed": String(row === chosen),
        "aria-description": equationOf(row),
      });
  }
}
