// The editor's first choice: the kind of puzzle, by its picture.
import { edit } from "#wasm";
import { boardSvg } from "../../views/board-svg.js";
import { ONCE } from "../../views/controls.js";
import { html, setChildren, update } from "../../views/dom.js";
import { card, choiceButton, pictureOf } from "../../views/puzzle-cards.js";
import { puzzleTitle } from "../../views/words.js";
import { boardAsText, isSameStart, isUnpainted } from "../game-data.js";
import { startingBoard } from "../settings.js";
import { startName, starts } from "./starts.js";

/** @import { Start } from "./starts.js" */

export class StartingChoice {
  #t;
  #editor;
  #button;
  opener;
  panel;

  /** @param {Translate} t @param {import("./editing.js").Editor} editor */
  constructor(t, editor) {
    this.#t = t;
    this.#button = choiceButton(t, t("board.puzzleLabel"), {
      part: "control",
      ...ONCE,
      "aria-expanded": "false",
      onclick: () => this.#show(!!this.panel.hidden),
    });
    this.opener = this.#button.element;
    this.panel = html("div", {
      class: "cards starts",
      role: "group",
      "aria-label": t("solver.puzzles"),
      hidden: true,
    });
    this.#editor = editor;
  }

  /** @param {import("./editing.js").Draft} draft */
  draw({ board }) {
    this.#button.name.textContent = puzzleTitle(this.#t, board.puzzle);
  }

  /** @param {boolean} isOpen */
  #show(isOpen) {
    const { puzzle } = this.#editor.draft().board;
    const cards = (isOpen ? starts() : []).map((start) => {
      const picture = start.board
        ? boardSvg(start.puzzle, { cells: boardOf(this.#t, start).cells, look: start.look })
        : pictureOf(start.puzzle);
      return card(
        () => this.#choose(start),
        start.puzzle === puzzle,
        picture,
        startName(this.#t, start),
      );
    });
    setChildren(this.panel, ...cards);
    this.panel.hidden = !isOpen;
    update(this.opener, { "aria-expanded": String(isOpen) });
    if (isOpen) this.panel.scrollIntoView({ block: "nearest" });
    else this.opener.focus();
  }

  /**
   * The visitor's own lights are kept. An example is only for someone who has none.
   * @param {Start} start
   */
  #choose(start) {
    const { board } = this.#editor.draft();
    const isExample = starts().some(
      (other) =>
        other.board && isSameStart(boardAsText(boardOf(this.#t, other)), boardAsText(board)),
    );
    const hasOwnWork = !isExample && (!isUnpainted(board) || board.goal);
    this.#editor.change(() =>
      hasOwnWork ? edit(board, { kind: "rules", puzzle: start.puzzle }) : boardOf(this.#t, start),
    );
    this.#editor.send({ kind: "choose", choice: { look: start.look } });
    this.#show(false);
  }
}

/** @param {Translate} t @param {Start} start */
const boardOf = (t, start) => startingBoard(t, { ...start, mode: "edit" });
