// The element's attributes, which are also the parameters of a link, and what they mean.

import { deal, board as finished, generate, limits, read, shiftedTo } from "#wasm";
import { isRefusal, Refusal, unlessRefused } from "../engine/refusal.js";
import { LOOKS } from "../views/looks.js";
import { wholeNumber } from "../views/whole-number.js";
import { messageOf, withCommas } from "../views/words.js";

/**
 * @import { Board } from "#wasm"
 * @typedef {Partial<Record<(typeof SETTINGS | typeof HOST_SETTINGS)[number], string>>} Settings
 * @typedef {ReturnType<typeof displayOf>} Display
 * @typedef {(typeof TOOLS)[number]} Tool
 */

/** Changing one of these starts a new board. */
export const BOARD_SETTINGS = /** @type {const} */ ([
  "puzzle",
  "board",
  "goal",
  "lit",
  "length",
  "seed",
]);
export const SETTINGS = /** @type {const} */ ([
  ...BOARD_SETTINGS,
  "mode",
  "method",
  "tools",
  "theme",
  "lang",
  "look",
  "label",
  "ask",
  "trail",
  "marks",
  "highlight",
  "labels",
  "moves",
  "step",
  "pressable",
  "fold",
]);
/** These are for the page around the element, so no link has them. */
export const HOST_SETTINGS = /** @type {const} */ (["coach", "large", "folded"]);
export const TOOLS = /** @type {const} */ (["new", "restart", "undo", "hint", "solve", "explain"]);

/**
 * All that `ask` leaves. Even New would answer the question, since it deals only boards that can be won.
 * @type {Tool[]}
 */
export const DISCREET_TOOLS = ["restart", "undo"];

export const DEFAULT_PUZZLE = "5x5";
const FIRST_MATRIX = "2x2";
export const FIRST_DIFFICULTY = "easy";

/** @param {(name: string) => string | null} get @returns {Settings} */
export function gatherSettings(get) {
  return Object.fromEntries(
    SETTINGS.map((name) => [name, get(name)]).filter(([, value]) => value !== null),
  );
}

/** @param {Element} element @param {Settings} settings */
export function applySettings(element, settings) {
  for (const name of SETTINGS) {
    const value = settings[name];
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/**
 * Throws an error that names the bad setting.
 * @param {Translate} t
 * @param {Settings} settings
 * @returns {Board}
 */
export function startingBoard(t, settings) {
  const { puzzle, lit } = settings;
  const [length, seed] = [numberOf(t, settings, "length"), numberOf(t, settings, "seed")];
  /** @param {"board" | "goal"} name @param {string | undefined} puzzle */
  const readSetting = (name, puzzle) => {
    const text = settings[name];
    try {
      return text === undefined ? undefined : read(text, { puzzle, like: DEFAULT_PUZZLE, lit });
    } catch (error) {
      const isAboutGoal = name === "goal" && isRefusal(error);
      throw isAboutGoal
        ? new Refusal(t("board.unusable.goal", { reason: messageOf(t, error) }))
        : error;
    }
  };
  const board = readSetting("board", puzzle);
  const goal = readSetting("goal", board?.puzzle ?? puzzle);
  const name =
    goal?.puzzle ?? puzzle ?? (modeOf(t, settings) === "matrix" ? FIRST_MATRIX : DEFAULT_PUZZLE);
  const isChosen = length !== undefined || seed !== undefined;
  if (board || (["edit", "figure"].includes(modeOf(t, settings)) && !isChosen)) {
    const start = board ?? finished(name);
    if (!board && modeOf(t, settings) === "figure") start.cells.fill(0);
    return { ...start, ...(goal && { goal: goal.cells }) };
  }
  const dealt = isChosen ? generate(name, { length, seed }) : deal(name, FIRST_DIFFICULTY);
  return goal ? shiftedTo(dealt, goal.cells) : dealt;
}

/**
 * Whether these settings give everyone the same board.
 * @param {Settings} settings
 */
export function fixesBoard({ board, seed }) {
  return board !== undefined || seed !== undefined;
}

/** The settings that leave the game alone. It throws if one is bad. @param {Translate} t @param {Settings} settings */
export function displayOf(t, settings) {
  return {
    tools: toolsOf(t, settings),
    theme: themeOf(t, settings),
    look: lookOf(t, settings),
    asks: asksOf(t, settings),
    label: settings.label,
    large: settings.large === "cube" ? /** @type {const} */ ("cube") : /** @type {const} */ ("net"),
    coaches: settings.coach !== undefined,
    trails: settings.trail !== undefined,
    foldsRules: settings.folded !== undefined,
  };
}

/** @param {Translate} t @param {Settings} settings */
function toolsOf(t, { tools }) {
  const names = tools?.split(/[\s,]+/).filter(Boolean) ?? TOOLS;
  return names.map((name) => oneOf(t, "tool", name, TOOLS));
}

/** @param {Translate} t @param {Settings} settings */
function asksOf(t, { ask }) {
  return ask ? oneOf(t, "question", ask, ["possible"]) === "possible" : false;
}

/** @param {Translate} t @param {Settings} settings */
export function modeOf(t, { mode, method }) {
  return oneOf(
    t,
    "mode",
    mode || (method ? "explain" : "play"),
    /** @type {const} */ (["play", "edit", "explain", "matrix", "figure"]),
  );
}

/** @param {Translate} t @param {Settings} settings */
export function themeOf(t, { theme }) {
  return theme ? oneOf(t, "theme", theme, ["light", "dark"]) : "";
}

/** @param {Translate} t @param {Settings} settings */
export function lookOf(t, { look }) {
  return look ? oneOf(t, "look", look, LOOKS) : undefined;
}

/**
 * The settings that are wrong but have nothing to do with the board.
 * @param {Translate} t
 * @param {Settings} settings
 */
export function badDisplaySettings(t, settings) {
  return Object.entries({ theme: themeOf, look: lookOf, tools: toolsOf, ask: asksOf })
    .filter(([, read]) => !unlessRefused(() => [read(t, settings)]))
    .map(([name]) => name);
}

/** @param {Translate} t @param {Settings} settings @param {"length" | "seed"} name */
export function numberOf(t, settings, name) {
  const text = settings[name];
  return text === undefined
    ? undefined
    : wholeNumber(t, text, t(`board.setting.${name}`), 0, limits().seed);
}

/**
 * @template {string} T
 * @param {Translate} t
 * @param {"tool" | "question" | "mode" | "theme" | "look"} what
 * @param {string} text
 * @param {readonly T[]} choices
 */
function oneOf(t, what, text, choices) {
  const choice = choices.find((choice) => choice === text.trim().toLowerCase());
  if (choice) return choice;
  throw new Refusal(
    t(`board.unknown.${what}`, { given: text.slice(0, 40), choices: withCommas(t, choices) }),
  );
}
