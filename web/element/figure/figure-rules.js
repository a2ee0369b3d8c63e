// What an author's attributes and a reader's presses do to a figure.
import { isPressable } from "../state/presses.js";
import { boardOf, withGame, withScreen, withScreenOpened } from "../state/state.js";
import { figureSettings } from "./figure-settings.js";

/** @import { Open } from "../state/types.js" */

/** @param {Translate} t @param {Open} state */
export function openFigure(t, state) {
  const settings = figureSettings(t, state.asked.attributes, state.game.start);
  return withScreenOpened(withGame(state, { moves: settings.moves }), "figure", settings);
}

/**
 * Reads a figure's attributes again. The reader's presses stay until the author's moves change.
 * @param {Translate} t
 * @param {Open} state
 */
export function withFigureSettings(t, state) {
  const [screen] = state.screens;
  if (screen.kind !== "figure") return state;
  const settings = figureSettings(t, state.asked.attributes, state.game.start);
  const isSame = String(settings.moves) === String(screen.moves);
  return withScreen(isSame ? state : withGame(state, { moves: settings.moves }), settings);
}

/** @type {import("../state/types.js").Rules<"figure">} */
export function figureRules(state, screen, intent) {
  if (intent.kind !== "press" || !screen.isPressable) return undefined;
  if (!isPressable(boardOf(state.game), intent.button)) return undefined;
  return withGame(state, { moves: [...(state.game.moves ?? []), intent.button] });
}
