// Reading a state, and making one that differs in one part.
import { press } from "#wasm";
import { boardAsText, unplayed } from "../game-data.js";

/** @import { Game, Open, Screens, ScreenState, State } from "./types.js" */

/** A longer solution would make every saved game large. */
const MOST_KEPT_PRESSES = 20_000;

/** @type {State} */
export const FIRST_STATE = {
  asked: { attributes: {}, wantsNewGame: true },
  isSettled: false,
  language: "en",
  screens: [],
  screensOpened: 0,
};

/** @param {State} state @returns {state is Open} */
export const isOpen = (state) => state.game !== undefined && state.failure === undefined;

/** The screen on show. @param {Open} state */
export const topScreen = ({ screens }) => screens[screens.length - 1];

/** @param {State} state @param {number} id A screen's. */
export const isOnTop = (state, id) => isOpen(state) && topScreen(state).id === id;

/** Whether the screen on show is one that Close and Escape take away. @param {State} state */
export function canClose(state) {
  return isOpen(state) && state.screens.length > 1 && topScreen(state).kind !== "play";
}

/** @param {Open} state @param {Partial<Game>} changes @returns {Open} */
export const withGame = (state, changes) => ({ ...state, game: { ...state.game, ...changes } });

/** Changes the screen on show. @param {Open} state @param {Partial<ScreenState>} changes @returns {Open} */
export function withScreen(state, changes) {
  const screen = /** @type {ScreenState} */ ({ ...topScreen(state), ...changes });
  return { ...state, screens: state.screens.with(-1, screen) };
}

/**
 * @template {keyof Screens} Kind
 * @param {Open} state
 * @param {Kind} kind
 * @param {Screens[Kind]} contents
 * @returns {Open}
 */
export function withScreenOpened(state, kind, contents) {
  const id = state.screensOpened + 1;
  const screen = /** @type {ScreenState} */ ({ ...contents, kind, id });
  return { ...state, screens: [...state.screens, screen], screensOpened: id };
}

/** @param {Open} state @returns {Open} */
export const withScreenClosed = (state) => ({ ...state, screens: state.screens.slice(0, -1) });

/**
 * An attribute holds the reader's choice too, so that the page can see it.
 * @param {Open} state
 * @param {Partial<Pick<Open["display"], "look" | "large">>} choice
 * @returns {Open}
 */
export function withChoice(state, choice) {
  const asked = { ...state.asked, attributes: { ...state.asked.attributes, ...choice } };
  return { ...state, asked, display: { ...state.display, ...choice } };
}

/** The game that is being played, as opposed to an answer that is being followed. @param {Game} game */
export const playOf = ({ play, following }) => (following ? undefined : play);

/** The present position. @param {Game} game @returns {import("#wasm").Board} */
export function boardOf(game) {
  const { start, moves = [] } = game;
  return playOf(game)?.board ?? moves.reduce((board, button) => press(board, button), start);
}

/** @type {WeakMap<Game["start"], import("#wasm").Game["start"]>} A large board is slow to write out. */
const texts = new WeakMap();

/** @param {Game["start"]} board */
export function textOf(board) {
  const text = texts.get(board) ?? boardAsText(board);
  texts.set(board, text);
  return text;
}

/** The game as pages get it. @param {Open} state @returns {import("#wasm").Game} */
export function gameData({ game, screens: [home] }) {
  const { play, following, moves = [], helped = false, difficulty, matrixWork } = game;
  const start = textOf(game.start);
  const still = { ...unplayed(start), ...(home.kind === "matrix" && { operations: [] }) };
  const step = home.kind === "explain" && home.step > 0 && { step: home.step };
  if (!play) return { ...still, moves, count: moves.length, helped, ...step, ...matrixWork };
  const { count, restarted, reviewed, par } = play;
  if (following)
    return { ...still, moves: play.moves.slice(0, count), count, following, ...matrixWork };
  // A search cannot be sure to find an unproved par again, such as the presses that dealt it.
  const keepsPar = par && !par.shortest && !par.order && par.presses.length <= MOST_KEPT_PRESSES;
  return {
    start,
    moves: play.moves,
    count,
    helped: play.helped,
    difficulty,
    ...(keepsPar && { best: par.presses.join("") }),
    ...(restarted.length > 0 && { restarted }),
    ...(reviewed && { reviewed }),
    ...matrixWork,
  };
}
