// Chooses a puzzle: a usual one by its picture, and any other in the editor.
import { html } from "../views/dom.js";
import { card, choiceButton, customCard, pictureOf } from "../views/puzzle-cards.js";
import { KNOWN_PUZZLES, puzzleTitle } from "../views/words.js";
import { t } from "../words/page.js";
import { openDialog } from "./dialog.js";

export class Picker {
  #puzzle = "5x5";
  #button;

  /**
   * @param {(puzzle: string) => void} onPick
   * @param {(current: string) => void} onCustom
   * @param {string[]} [puzzles] Those on offer.
   */
  constructor(onPick, onCustom, puzzles = KNOWN_PUZZLES) {
    const onclick = () => {
      /** @param {() => void} action */
      const closing = (action) => () => {
        dialog.close();
        action();
      };
      const cards = puzzles.map((puzzle) =>
        card(
          closing(() => onPick(puzzle)),
          puzzle === this.#puzzle,
          pictureOf(puzzle),
          puzzleTitle(t, puzzle),
        ),
      );
      const custom = customCard(
        t,
        closing(() => onCustom(this.#puzzle)),
      );
      const dialog = openDialog(
        t("site.choosePuzzle"),
        html("div", { class: "cards" }, ...cards, custom),
      );
    };
    this.#button = choiceButton(t, t("board.puzzleLabel"), { "aria-haspopup": "dialog", onclick });
    this.element = this.#button.element;
    this.draw(this.#puzzle);
  }

  /** @param {string} puzzle It throws if there is none of that name. */
  draw(puzzle) {
    this.#button.name.textContent = puzzleTitle(t, puzzle);
    this.#puzzle = puzzle;
  }
}
