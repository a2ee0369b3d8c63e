// The third thing to tell the solver: what a press does.
import { pressRule } from "#wasm";
import { Segments } from "../../views/choices.js";
import { button, enable, ONCE, row, tickBox } from "../../views/controls.js";
import { update } from "../../views/dom.js";
import { sample } from "../../views/samples.js";
import { moveName } from "../../views/words.js";
import { frameOf, step } from "./step.js";
import { teachBrush } from "./teaching.js";

/** @import { PressRule } from "#wasm" */

export class PressStep {
  /** @type {Extract<PressRule, { kind: "known" }> | undefined} */
  #rule;
  #moves;
  #wraps;
  #itself;
  #teach;
  #addSwitch;

  /** @param {Translate} t @param {import("./editing.js").Editor} editor */
  constructor(t, editor) {
    /** @param {Partial<Extract<PressRule, { kind: "known" }>>} change */
    const choose = (change) => {
      /** @type {PressRule} */
      const rule = {
        kind: "known",
        moves: "cross",
        wraps: false,
        itself: true,
        ...this.#rule,
        ...change,
      };
      editor.change({ kind: "rule", rule }, { near: this.#moves.element });
      if (["teach", "rule"].includes(editor.draft().tool)) editor.use();
    };
    this.#moves = new Segments(
      t("solver.moves"),
      {
        cross: [sample("3x3", 4), moveName(t, "cross")],
        diagonal: [sample("3x3-diagonal", 4), moveName(t, "diagonal")],
        king: [sample("5x5-king", 12), moveName(t, "king")],
        rook: [sample("5x5-rook", 12), moveName(t, "rook")],
        knight: [sample("5x5-knight", 12), moveName(t, "knight")],
        neighbours: [sample("path3", 0), t("solver.itsNeighbours")],
      },
      (moves) => choose({ moves: moves === "neighbours" ? "cross" : moves }),
    );
    this.#wraps = tickBox(t("solver.wrapRound"), (wraps) => choose({ wraps }));
    this.#itself = tickBox(t("solver.buttonItself"), (itself) => choose({ itself }));
    this.#teach = button(
      t("solver.teachIt"),
      () => editor.use(editor.draft().tool === "teach" ? undefined : teachBrush(t, editor)),
      ONCE,
    );
    this.#addSwitch = button(
      t("solver.addSwitch"),
      () => {
        editor.change({ kind: "add-switch" }, { near: own });
        const { ownControls, buttons } = editor.draft().puzzle;
        if (ownControls === "switches") editor.use(teachBrush(t, editor, buttons - 1));
      },
      ONCE,
    );
    const own = row(this.#teach, this.#addSwitch);
    const options = row(this.#itself.element, this.#wraps.element);
    this.element = step(t("solver.pressStep"), this.#moves.element, own, options);
  }

  /** @param {import("./editing.js").Draft} draft */
  draw({ puzzle, tool }) {
    const found = pressRule(puzzle.puzzle);
    const rule = found?.kind === "known" ? found : undefined;
    const isGrid = frameOf(puzzle) !== undefined;
    this.#rule = rule;
    this.#moves.draw(
      rule && (isGrid ? rule.moves : "neighbours"),
      (moves) => isGrid !== (moves === "neighbours"),
    );
    this.#wraps.box.checked = !!rule?.wraps;
    this.#wraps.element.hidden = !rule || !isGrid || rule.moves === "rook";
    this.#itself.box.checked = !!rule?.itself;
    this.#itself.element.hidden = !rule || !puzzle.isSmall;
    update(this.#teach, { "aria-pressed": String(tool === "teach") });
    for (const control of [this.#teach, this.#addSwitch]) enable(control, puzzle.isSmall);
  }
}
