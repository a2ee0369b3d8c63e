// The game or the workbench of a task, which keeps the pupil's moves and gives their answer.
import { describe, isSolved, resumeGame, workbench } from "#wasm";
import { unplayed, usableOperations } from "../../element/game-data.js";
import { aimOf } from "../../element/play/news.js";
import { unlessRefused } from "../../engine/refusal.js";
import { lightsOut } from "../../site/board.js";
import { html } from "../../views/dom.js";
import { visibleGoal } from "../../views/picture.js";
import { ruleOf, sentences } from "../../views/words.js";
import { t } from "../../words/page.js";
import { gameOn } from "../activity/deals.js";
import { asksNumber, toolsOf, usesWorkbench } from "../activity/format.js";

/**
 * @import { Task } from "../activity/format.js"
 * @typedef {object} TaskBoard
 * @property {HTMLElement} element
 * @property {() => void} catchUp Takes up what another tab has done, so that the next press here keeps it.
 * @property {() => void} draw
 */

/**
 * @param {import("./pupil.js").Pupil} pupil
 * @param {number} index
 * @param {(answer: import("../activity/marks.js").Answer) => void} give
 * @returns {TaskBoard}
 */
export function gameBoard(pupil, index, give) {
  const [task, start] = [pupil.activity.tasks[index], pupil.startOf(index)];
  const asks = task.kind === "possible" && pupil.markOf(index).grade === "open";
  const element = lightsOut({
    fill: true,
    mode: usesWorkbench(task) && "matrix",
    tools: toolsOf(task).join(" "),
    trail: task.trail,
    look: task.look,
    ask: asks && "possible",
    ongamechange: ({ detail: { game } }) => {
      pupil.keepGame(index, game);
      const { operations } = game;
      if (task.kind === "reduce" && workbench(gameOn(start).start, operations).isDone)
        give({ operations });
    },
    onsolved: ({ detail }) => {
      if (!asksNumber(task)) give({ moves: element.game?.moves.slice(0, detail.presses) });
    },
    onanswered: () => {
      if (element.board && !isSolved(element.board)) give({ impossible: true });
    },
  });
  /** In place of "Play again", where that is not the next thing to do. */
  const nothing = html("span", { slot: "after-win" });
  const catchUp = () => {
    element.game = playable(start, pupil.workOn(index).game);
  };
  catchUp();
  element.direct((state) => directTask(task, state));
  return {
    element,
    catchUp,
    draw() {
      if (pupil.markOf(index).grade === "right" && !nothing.parentNode) element.append(nothing);
    },
  };
}

/**
 * @param {Task} task
 * @param {import("#wasm").GameState} state
 * @returns {import("../../element/play/direction.js").Direction}
 */
function directTask(task, { board, witness, score }) {
  const puzzle = describe(board.puzzle);
  const rule = task.hidesRule ? "" : ruleOf(t, puzzle, task.look);
  if (asksNumber(task)) {
    const line = score
      ? t("activity.task.oneSolution")
      : sentences(t, t("activity.task.tryPresses"), rule);
    return { line, hidesVerdict: true };
  }
  const line = sentences(t, aimOf(t, puzzle, visibleGoal(board) !== undefined, task.look), rule);
  // The proof is for the pupil to write.
  return { line, hidesVerdict: task.written && !!witness };
}

/**
 * A game that no longer replays must not shut the pupil out of the task.
 * @param {import("#wasm").Game["start"]} start
 * @param {import("./pupil.js").Work["game"]} game
 */
function playable(start, game) {
  const stored = game && { ...game, start };
  const state = stored && unlessRefused(() => resumeGame(stored));
  if (!state) return unplayed(start);
  const operations = usableOperations(state.start, stored.operations);
  return { ...stored, ...(stored.operations && { operations }) };
}
