// What the page's attributes and properties do: which of them start a new game, and on which board.
import { copyBoard, describe, resumeGame } from "#wasm";
import { isRefusal, unlessRefused } from "../engine/refusal.js";
import { translatorFor } from "../words/words.js";
import { openEditor } from "./edit/edit-rules.js";
import { openExplain } from "./explain/explain-rules.js";
import { openFigure, withFigureSettings } from "./figure/figure-rules.js";
import { matrixWorkOf, unplayed } from "./game-data.js";
import { openWorkbench } from "./matrix/matrix-rules.js";
import { openPlay, withoutWithdrawnHelp } from "./play/play-rules.js";
import {
  BOARD_SETTINGS,
  displayOf,
  fixesBoard,
  modeOf,
  numberOf,
  startingBoard,
} from "./settings.js";
import { isOpen } from "./state/state.js";

/** @import { Asked, Open, PageIntent, State } from "./state/types.js" */

/** @param {State} state @param {Partial<Asked>} changes @returns {State} */
const asking = (state, changes) => ({
  ...state,
  asked: { ...state.asked, ...changes },
  isSettled: false,
});

/** @param {State} state @param {PageIntent & { kind: "attribute" }} intent */
export function withAttribute(state, { name, value, isSettingUp }) {
  const { attributes, game, wantsNewGame } = state.asked;
  if (value === (Reflect.get(attributes, name) ?? null)) return state;
  const next = asking(state, { attributes: { ...attributes, [name]: value ?? undefined } });
  if (name === "puzzle") return asking(next, { hasLaterPuzzle: true });
  if (isSettingUp && (name !== "board" || game)) return next;
  if (BOARD_SETTINGS.some((setting) => setting === name)) return withProperties(next, {});
  if (wantsNewGame || !["mode", "method"].includes(name)) return next;
  const isOwnPuzzle = game?.start?.puzzle === state.game?.start.puzzle;
  const afresh = game && { ...unplayed(game.start), ...(isOwnPuzzle && state.game?.matrixWork) };
  return asking(next, { game: afresh, wantsNewGame: true });
}

/** @param {State} state @param {Pick<Asked, "board" | "game" | "isAmendment">} given */
export function withProperties(state, { board, game, isAmendment }) {
  return asking(state, { board, game, isAmendment, wantsNewGame: true, hasLaterPuzzle: false });
}

/**
 * Reads all that the page has set. A game outlives a bad `tools` or `theme`.
 * @param {State} before
 * @returns {State}
 */
export function settled(before) {
  const t = translatorFor(before.language);
  const given = namesAnotherPuzzle(before.asked) ? withProperties(before, {}) : before;
  const asked = { ...given.asked, hasLaterPuzzle: false };
  const state = { ...given, asked, isSettled: true, failure: undefined };
  try {
    const shown = { ...state, display: displayOf(t, asked.attributes) };
    if (asked.wantsNewGame || !isOpen(shown)) return opened(t, shown);
    return withoutWithdrawnHelp(withFigureSettings(t, shown), before.display);
  } catch (failure) {
    if (!isRefusal(failure)) throw failure;
    return { ...state, failure };
  }
}

/** @param {Asked} asked */
function namesAnotherPuzzle({ hasLaterPuzzle, board, game, attributes: { puzzle } }) {
  if (!hasLaterPuzzle) return false;
  const own = game?.start?.puzzle ?? board?.puzzle;
  const isSame =
    own && puzzle && unlessRefused(() => describe(own).puzzle === describe(puzzle).puzzle);
  return !isSame;
}

/**
 * Opens the mode's screen, on the board that the properties or else the attributes give.
 * @param {Translate} t
 * @param {State & Pick<Open, "display">} state
 * @returns {Open}
 */
function opened(t, state) {
  const { attributes, board, game: saved } = state.asked;
  const mode = modeOf(t, attributes);
  const fromAttributes = () => startingBoard(t, attributes);
  const fixed = board ? copyBoard(board) : fixesBoard(attributes) ? fromAttributes() : undefined;
  const resumed = saved && resumeGame(saved);
  const isWhole = mode === "play" || (mode === "edit" && saved?.following);
  const start = (isWhole ? resumed?.start : resumed?.board) ?? fixed ?? fromAttributes();
  /** @type {Open} */
  const blank = {
    ...state,
    asked: { ...state.asked, wantsNewGame: false },
    game: { start, matrixWork: matrixWorkOf(start, saved) },
    screens: [],
  };
  const [home] = state.screens;
  const previous = isOpen(state) && home.kind === mode ? { ...state, screens: [home] } : undefined;
  /** A screen of the same mode stays, with its focus and its text. @param {Open} next */
  const inPlace = (next) =>
    previous ? { ...next, screens: [{ ...next.screens[0], id: home.id }] } : next;
  switch (mode) {
    case "play": {
      const rules = { fixed, length: numberOf(t, attributes, "length") };
      return inPlace(openPlay(blank, rules, { saved, resumed, previous }));
    }
    case "edit":
      return inPlace(openEditor(blank, saved, previous));
    case "figure":
      return inPlace(openFigure(t, blank));
    case "explain":
      return openExplain(blank, attributes.method, saved?.step);
    case "matrix":
      return openWorkbench(blank, saved);
  }
}
