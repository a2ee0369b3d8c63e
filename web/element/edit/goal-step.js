// The second thing to tell the solver: what to reach.
import { goalKind } from "#wasm";
import { Segments } from "../../views/choices.js";
import { goalBrush } from "./brushes.js";
import { step } from "./step.js";

export class GoalStep {
  #goals;

  /** @param {Translate} t @param {import("./editing.js").Editor} editor */
  constructor(t, editor) {
    this.#goals = new Segments(
      t("solver.goal"),
      {
        off: [t("solver.goal.off")],
        on: [t("solver.goal.on")],
        same: [t("solver.goal.same")],
        pattern: [t("solver.goal.pattern")],
      },
      (kind) => {
        const near = this.#goals.element;
        if (kind !== "pattern") editor.change({ kind }, { near });
        // A pattern starts from a goal that can be seen.
        else if (editor.draft().puzzle.wantsAllSame) editor.change({ kind: "off" }, { near });
        editor.use(kind === "pattern" ? goalBrush(t, editor) : undefined);
      },
    );
    this.element = step(t("solver.goalStep"), this.#goals.element);
  }

  /** @param {import("./editing.js").Draft} draft */
  draw({ board, tool }) {
    this.#goals.draw(tool === "goal" ? "pattern" : goalKind(board));
  }
}
