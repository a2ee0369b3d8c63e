// What each intent does to a game, and to the review of its win. The engine makes each new position.
import {
  play as afterPlay,
  applyIntent,
  deal,
  describe,
  generate,
  isSolved,
  shiftedTo,
  solve,
  startGame,
} from "#wasm";
import { openExplain } from "../explain/explain-rules.js";
import { isSameGame, isSameStart } from "../game-data.js";
import { DISCREET_TOOLS, FIRST_DIFFICULTY } from "../settings.js";
import { isPressable, withMove } from "../state/presses.js";
import {
  gameData,
  playOf,
  textOf,
  withGame,
  withScreen,
  withScreenClosed,
  withScreenOpened,
} from "../state/state.js";

/**
 * @import { Board, GameState } from "#wasm"
 * @import { Open, Rules, ScreenOf, Screens } from "../state/types.js"
 */

/** The engine's game, in a state that is known to have one. @param {Open} state */
export const gameIn = ({ game }) => /** @type {GameState} */ (game.play);

/** What the site's own page adds to the game. @param {Open} state */
export const directionOf = (state) => state.asked.director?.(gameIn(state)) ?? {};

/** @param {Open} state @param {ScreenOf<"play">} screen */
export function isOnFixedBoard(state, { fixed }) {
  return !!fixed && isSameStart(textOf(state.game.start), textOf(fixed));
}

/**
 * Starts on the state's board, or resumes a game that the page has set.
 * @param {Open} state
 * @param {Screens["play"]} rules
 * @param {{ saved?: import("#wasm").Game, resumed?: GameState, previous?: Open }} [from]
 */
export function openPlay(state, rules, { saved, resumed, previous } = {}) {
  const opened = withScreenOpened(state, "play", rules);
  if (saved && previous && isSameGame(saved, gameData(previous)))
    return withGame(opened, previous.game);
  const difficulty = saved?.difficulty ?? previous?.game.difficulty ?? FIRST_DIFFICULTY;
  const play = resumed ? withBest(resumed, saved?.best) : startGame(state.game.start);
  return withGame(opened, { play, difficulty });
}

/** @param {GameState} play @param {unknown} best It is ignored unless it solves the starting board. */
function withBest(play, best) {
  const presses = Uint8Array.from(typeof best === "string" ? best : "", Number);
  const { buttons, litOnly, states, locked } = describe(play.start.puzzle);
  const isPlayable = (/** @type {number} */ times, /** @type {number} */ button) =>
    times < states && !(times && locked.includes(button));
  const isSolution =
    presses.length === buttons &&
    !litOnly &&
    presses.every(isPlayable) &&
    isSolved(afterPlay(play.start, presses));
  const outcome = /** @type {any} */ ({ presses, lowerBound: 0 });
  return isSolution ? applyIntent(play, { kind: "learn-verdict", outcome }) : play;
}

/** Help goes when the page takes away its tool. @param {Open} state @param {Open["display"] | undefined} before */
export function withoutWithdrawnHelp(state, before) {
  const { help = "none" } = playOf(state.game) ?? {};
  const tool = help === "hint" ? "hint" : "solve";
  const now = state.display;
  const isWithdrawn = (before?.tools.includes(tool) && !now.tools.includes(tool)) || now.asks;
  return help !== "none" && isWithdrawn ? withMove(state, { kind: "show", help: "none" }) : state;
}

/** @type {Rules<"play">} */
export function playRules(state, screen, intent) {
  const { start } = state.game;
  switch (intent.kind) {
    case "new": {
      const difficulty = intent.difficulty ?? state.game.difficulty;
      return onBoard(withGame(state, { difficulty }), dealt(start, difficulty, screen));
    }
    case "first-board":
      return screen.fixed && onBoard(state, screen.fixed);
    case "play-again": {
      const isReplay = isOnFixedBoard(state, screen) || !offeredTools(state).includes("new");
      return playRules(state, screen, { kind: isReplay ? "restart" : "new" });
    }
    case "doubt":
      return withGame(withVerdict(state), { isDoubted: true });
    case "learn":
      return withMove(state, intent.finding);
    case "explain":
      return openExplain(state);
    case "review":
      return withScreenOpened(state, "review", { step: 0 });
    case "back-to-editor":
      return screen.editing && { ...withScreenClosed(state), game: screen.editing };
    default:
      return directionOf(state).defeat ? undefined : moved(state, intent);
  }
}

/** @type {Rules<"review">} */
export function reviewRules(state, _screen, intent) {
  if (intent.kind === "restart") return moved(withScreenClosed(state), intent);
  if (intent.kind !== "step") return undefined;
  const stepped = withScreen(state, { step: intent.step });
  return intent.isHelp ? withMove(stepped, { kind: "review" }) : stepped;
}

/** @param {Open} state */
export function offeredTools({ display: { tools, asks } }) {
  return asks ? tools.filter((tool) => DISCREET_TOOLS.includes(tool)) : tools;
}

/** @param {Open} state @param {import("../state/types.js").ReaderIntent} intent */
function moved(state, intent) {
  const { board, help, score } = gameIn(state);
  switch (intent.kind) {
    case "press":
      return isPressable(board, intent.button) ? withMove(state, intent) : undefined;
    case "undo":
    case "redo":
      return withMove(state, { kind: intent.kind });
    case "restart":
      // Playing a won board again is a new game.
      return withMove(score ? withGame(state, { matrixWork: {} }) : state, { kind: "restart" });
    case "hint":
      return state.display.asks ? undefined : withMove(state, { kind: "show", help: "hint" });
    case "solve":
      return withMove(state, { kind: "show", help: help === "solution" ? "none" : "solution" });
    default:
      return undefined;
  }
}

/** @param {Open} state @param {Board} start @returns {Open} */
function onBoard(state, start) {
  const { difficulty } = state.game;
  return { ...state, game: { start, play: startGame(start), difficulty, matrixWork: {} } };
}

/** @param {Board} like @param {Open["game"]["difficulty"]} difficulty @param {Screens["play"]} rules */
function dealt({ puzzle, goal }, difficulty = FIRST_DIFFICULTY, { length }) {
  const board = length === undefined ? deal(puzzle, difficulty) : generate(puzzle, { length });
  return goal ? shiftedTo(board, goal) : board;
}

/** A large board's search may not have reported yet. @param {Open} state */
function withVerdict(state) {
  const { par, witness, start } = gameIn(state);
  if (par || witness) return state;
  return withMove(state, { kind: "learn-verdict", outcome: solve(start, { budgetMs: 0 }) });
}
