// Undo for all but presses, which the engine's game takes back itself.
import { topScreen, withChoice, withGame, withScreen } from "./state.js";

/** @import { Game, Open } from "./types.js" */

/** In all the boards kept, so that large ones do not fill the memory. */
const MOST_LIGHTS = 20_000_000;

/** What the screen on show can go back to, the latest last. @param {Open} state */
export function earlierOf(state) {
  const screen = topScreen(state);
  return "earlier" in screen ? screen.earlier : [];
}

/**
 * Changes the game, and keeps what that replaces.
 * @param {Open} state
 * @param {Partial<Game>} changes
 * @param {boolean} [isSameStep] One Undo takes back this and the change before it.
 */
export function undoably(state, changes, isSameStep = false) {
  const replaced = Object.keys(changes).map((part) => [part, Reflect.get(state.game, part)]);
  const earlier = [...earlierOf(state)];
  const joined = isSameStep ? earlier.pop() : undefined;
  const game = { ...Object.fromEntries(replaced), ...joined?.game };
  earlier.push({ game, look: joined ? joined.look : state.display.look });
  const lights = () => earlier.reduce((sum, { game }) => sum + (game.start?.cells.length ?? 0), 0);
  while (lights() > MOST_LIGHTS) earlier.shift();
  return withScreen(withGame(state, changes), { earlier });
}

/** Nothing, if there is no change to take back. @param {Open} state */
export function undone(state) {
  const earlier = [...earlierOf(state)];
  const last = earlier.pop();
  if (!last) return undefined;
  const back = withScreen(withGame(state, last.game), { earlier });
  const isSamePuzzle = back.game.start.puzzle === state.game.start.puzzle;
  if (isSamePuzzle) return back;
  // Row operations belong to their puzzle.
  const { matrixWork = {} } = last.game;
  return withChoice(withGame(back, { matrixWork }), { look: last.look });
}
