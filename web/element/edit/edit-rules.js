// What each intent does in the solver: to its board, and to an answer that is being followed.
import { describe, followAnswer } from "#wasm";
import { unlessRefused } from "../../engine/refusal.js";
import { openExplain } from "../explain/explain-rules.js";
import { openWorkbench } from "../matrix/matrix-rules.js";
import { openPlay } from "../play/play-rules.js";
import { isPressable, withMove } from "../state/presses.js";
import { withGame, withScreen, withScreenOpened } from "../state/state.js";
import { earlierOf, undoably, undone } from "../state/undo.js";

/**
 * @import { Edited, GameState } from "#wasm"
 * @import { Open, ReaderIntent, ScreenOf } from "../state/types.js"
 */

const NOT_FOLLOWING = { play: undefined, following: undefined };

/**
 * @param {Open} state
 * @param {import("#wasm").Game | undefined} saved
 * @param {Open | undefined} previous Undo goes back to its board.
 */
export function openEditor(state, saved, previous) {
  const { start, matrixWork } = state.game;
  const kept = previous && { ...previous, game: { ...previous.game, ...NOT_FOLLOWING } };
  const left =
    kept && !state.asked.isAmendment
      ? undoably(kept, { start, matrixWork, photo: undefined })
      : kept;
  const opened = withScreenOpened(state, "edit", { earlier: left ? earlierOf(left) : [] });
  const { following, moves = [], count } = saved ?? {};
  // Presses that do not finish the board are no answer to follow.
  const resumed =
    following && unlessRefused(() => follow(opened, following, moves.slice(0, count)));
  return resumed || opened;
}

/** How far a tap advances a light: one state on, or one back. @param {Open} state @param {ScreenOf<"edit">} screen */
export const strideOf = ({ game }, { stepsBack }) =>
  stepsBack ? describe(game.start.puzzle).states - 1 : 1;

/** @type {import("../state/types.js").Rules<"edit">} */
export function editRules(state, screen, intent) {
  const { start, play, photo } = state.game;
  const whileFollowing = play && followingRules(state, play, intent);
  if (whileFollowing) return whileFollowing;
  switch (intent.kind) {
    case "edit":
      return edited(state, screen, intent);
    case "press": {
      const { button } = intent;
      if (!Number.isInteger(button) || !(button in start.cells)) return undefined;
      const next = (start.cells[button] + strideOf(state, screen)) % describe(start.puzzle).states;
      const board = { ...start, cells: start.cells.with(button, next) };
      return edited(state, screen, { board, photo });
    }
    case "undo": {
      const back = undone(state);
      return back && withScreen(back, { gesture: undefined, followed: undefined });
    }
    case "photo":
      return withGame(state, { photo: intent.photo });
    case "reverse-taps":
      return withScreen(state, { stepsBack: !screen.stepsBack });
    case "follow":
      return follow(state, intent.route, []);
    case "play-this": {
      const game = { start, matrixWork: {}, photo };
      return openPlay({ ...state, game }, { fixed: start, editing: state.game });
    }
    case "explain":
      return openExplain(state);
    case "workbench":
      return openWorkbench(state);
    default:
      return undefined;
  }
}

/** @param {Open} state @param {GameState} play @param {ReaderIntent} intent */
function followingRules(state, play, intent) {
  const { start, photo } = state.game;
  const { board } = play;
  const moves = play.moves.slice(0, play.count);
  // The visitor's game is now in this position, which their picture does not show.
  const reached = () =>
    edited(
      state,
      {},
      { board: { ...start, cells: board.cells }, photo: moves.length > 0 ? undefined : photo },
    );
  switch (intent.kind) {
    case "press":
      return isPressable(board, intent.button) ? withMove(state, intent) : state;
    case "undo":
      return withMove(state, { kind: "undo" });
    case "stop-following":
      return moves.length > 0 ? reached() : withGame(state, NOT_FOLLOWING);
    case "game-differs":
      return withScreen(reached(), { followed: { start, moves, board } });
    default:
      return undefined;
  }
}

/** @param {Open} state @param {number[]} route @param {number[]} moves Those made already. */
function follow(state, route, moves) {
  const play = followAnswer(state.game.start, route, moves);
  return withScreen(withGame(state, { play, following: route }), { followed: undefined });
}

/**
 * @param {Open} state
 * @param {{ gesture?: unknown }} screen
 * @param {{ board: Edited, photo?: Open["game"]["photo"], gesture?: unknown }} edit
 */
function edited(state, screen, { board, photo, gesture }) {
  // Row operations depend on the puzzle, and not on its lights.
  const isNewPuzzle = board.puzzle !== state.game.start.puzzle;
  const changes = { start: board, photo, ...(isNewPuzzle && { matrixWork: {} }) };
  const isSameStep = gesture !== undefined && gesture === screen.gesture;
  const next = undoably(withGame(state, NOT_FOLLOWING), changes, isSameStep);
  return withScreen(next, {
    gesture,
    ...(isNewPuzzle && { followed: undefined }),
  });
}
