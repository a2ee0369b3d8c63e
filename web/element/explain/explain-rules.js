// What each intent does to a walk-through. In a game, its first step counts as help.
import { describe } from "#wasm";
import { METHODS } from "../../views/methods.js";
import { openWorkbench } from "../matrix/matrix-rules.js";
import { withMove } from "../state/presses.js";
import { boardOf, playOf, withScreen, withScreenOpened } from "../state/state.js";
import { walkThrough } from "./walk-through.js";

/**
 * @import { Method } from "#wasm"
 * @import { Open } from "../state/types.js"
 */

/** 0 is the introduction, then come the method's steps, and last the conclusion. @param {import("./walk-through.js").WalkThrough} walk */
export const lastStepOf = ({ steps }) => steps.length + 1;

/** @param {Open} state @param {string} [method] Without one, the reader chooses. @param {number} [saved] The step. */
export function openExplain(state, method, saved = 0) {
  const board = boardOf(state.game);
  const { methods } = describe(board.puzzle);
  // With no method on offer, asking for the most general one gets the engine's reason.
  const chosen =
    method?.trim().toLowerCase() || METHODS.find((name) => methods.includes(name)) || "brute-force";
  const walk = walkThrough(board, /** @type {Method} */ (chosen));
  const step = Number.isInteger(saved) && saved > 0 ? Math.min(saved, lastStepOf(walk)) : 0;
  return withScreenOpened(state, "explain", { walk, step });
}

/** @type {import("../state/types.js").Rules<"explain">} */
export function explainRules(state, { walk }, intent) {
  switch (intent.kind) {
    case "step": {
      const step = Math.max(0, Math.min(lastStepOf(walk), intent.step));
      return withScreen(step > 0 ? studied(state) : state, { step });
    }
    case "method":
      return withScreen(state, { walk: walkThrough(boardOf(state.game), intent.method), step: 0 });
    case "workbench":
      return openWorkbench(studied(state));
    default:
      return undefined;
  }
}

/** Whether a step would be the game's first help. @param {Open} state */
export function wouldHelp({ game }) {
  const play = playOf(game);
  return !!play && !play.helped && !play.score;
}

/** @param {Open} state */
const studied = (state) => (wouldHelp(state) ? withMove(state, { kind: "study" }) : state);
