// The third thing to tell the solver: what a press does.
import { Segments } from "../../views/choices.js";
import { button, enable, field, ONCE, row } from "../../views/controls.js";
import { html, update } from "../../views/dom.js";
import { sample } from "../../views/samples.js";
import { frameOf } from "./board-step.js";
import { step } from "./step.js";

export class PressStep {
  #moves;
  #wraps = html("input", { type: "checkbox" });
  #wrapping = field("Wrap round the edges", this.#wraps);
  #teach;
  #addSwitch;

  /** @param {import("./editing.js").Editor} editor @param {(button: number) => void} teach */
  constructor(editor, teach) {
    /** @param {import("#wasm").Moves} moves */
    const choose = (moves) => {
      editor.change(
        { kind: "moves", moves, torus: this.#wraps.checked },
        { near: this.#moves.element },
      );
      if (editor.draft().tool === "teach") editor.use("lights");
    };
    this.#moves = new Segments(
      "Moves",
      {
        cross: [sample("3x3", 4), "Cross"],
        diagonal: [sample("3x3-diagonal", 4), "Diagonal"],
        king: [sample("5x5-king", 12), "All round"],
        rook: [sample("5x5-rook", 12), "Lines"],
        knight: [sample("5x5-knight", 12), "Knight"],
        neighbours: [sample("path3", 0), "Its neighbours"],
      },
      (moves) => choose(moves === "neighbours" ? "cross" : moves),
    );
    const rewrap = () => {
      const { family } = editor.draft().puzzle;
      if (family.kind === "grid") choose(family.moves);
    };
    update(this.#wraps, { onchange: rewrap });
    this.#teach = button(
      "Teach it",
      () => editor.use(editor.draft().tool === "teach" ? "lights" : "teach"),
      ONCE,
    );
    this.#addSwitch = button(
      "Add a switch",
      () => {
        editor.change({ kind: "add-switch" }, { near: own });
        const { ownControls, buttons } = editor.draft().puzzle;
        if (ownControls === "switches") teach(buttons - 1);
      },
      ONCE,
    );
    const own = row(this.#teach, this.#addSwitch, this.#wrapping);
    this.element = step("What a press changes", this.#moves.element, own);
  }

  /** @param {import("./editing.js").Draft} draft */
  draw({ puzzle, tool }) {
    const { family, ownControls, isSmall } = puzzle;
    const isGrid = frameOf(puzzle) !== undefined;
    const own = isGrid ? family.kind === "grid" && family.moves : "neighbours";
    this.#moves.draw(
      (!ownControls && own) || undefined,
      (moves) => isGrid !== (moves === "neighbours"),
    );
    this.#wraps.checked = family.kind === "grid" && family.torus;
    this.#wrapping.hidden = family.kind !== "grid" || ownControls !== undefined;
    update(this.#teach, { "aria-pressed": String(tool === "teach") });
    for (const control of [this.#teach, this.#addSwitch]) enable(control, isSmall);
  }
}
