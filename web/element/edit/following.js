// Following an answer press by press, so that the board can be compared with the visitor's game.
import { isSolved } from "#wasm";
import { buttonOn, visibleGoal } from "../../views/picture.js";

/**
 * @param {Translate} t
 * @param {import("./editing.js").Editor} editor
 * @param {import("#wasm").GameState} play
 * @returns {import("./editing.js").Brush}
 */
export function followBrush(t, editor, { board, plan }) {
  const { puzzle } = editor.draft();
  const isDone = isSolved(board);
  const marks = { marks: plan?.presses, order: plan?.order };
  const next = t(puzzle.litOnly ? "solver.makeFirstPress" : "solver.makeMarkedPress");
  return {
    tool: "follow",
    show: () => ({ picture: { cells: board.cells, goal: visibleGoal(board), ...marks } }),
    news() {
      if (isDone) return [t("solver.followedToEnd"), t("solver.gameFinishedToo")];
      if (!plan) return [t("solver.leftAnswer"), t("solver.goBackStep")];
      return [t("solver.pressesToGo", { presses: plan.length }), t("solver.gameLooksLikeThis")];
    },
    prompt: () => ({
      words: isDone ? t("solver.lastPress") : next,
      waitsForTap: !isDone,
      ways: {
        [t("solver.back")]: () => editor.send({ kind: "undo" }),
        [t("solver.gameDiffers")]() {
          editor.send({ kind: "game-differs" });
          editor.remark(t("solver.matchThenFollow"));
        },
        [isDone ? t("solver.done") : t("solver.stop")]: () => editor.use(),
      },
    }),
    touch(key) {
      const button = buttonOn(puzzle, key);
      if (button !== undefined) editor.send({ kind: "press", button });
    },
  };
}
