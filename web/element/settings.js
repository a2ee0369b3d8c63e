// The element's attributes, which are also the parameters of a link, and what they mean.

import { deal, board as finished, generate, limits, read, shiftedTo } from "#wasm";
import { attempt } from "../engine/attempt.js";
import { LOOKS } from "../views/looks.js";
import { wholeNumber } from "../views/whole-number.js";
import { messageOf, withCommas } from "../views/words.js";
import { t } from "../words/words.js";

/**
 * @import { Board } from "#wasm"
 * @typedef {Partial<Record<(typeof SETTINGS)[number], string>>} Settings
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
]);
/** These are for the page around the element, so no link has them. */
export const HOST_SETTINGS = ["coach", "large", "folded"];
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
 * @param {Settings} settings
 * @returns {Board}
 */
export function startingBoard(settings) {
  const { puzzle, lit } = settings;
  const [length, seed] = [numberOf(settings, "length"), numberOf(settings, "seed")];
  /** @param {"board" | "goal"} name @param {string | undefined} puzzle */
  const readSetting = (name, puzzle) => {
    const text = settings[name];
    try {
      return text === undefined ? undefined : read(text, { puzzle, like: DEFAULT_PUZZLE, lit });
    } catch (error) {
      const isAboutGoal = name === "goal" && error instanceof Error;
      throw isAboutGoal ? new Error(t("board.unusable.goal", { reason: messageOf(error) })) : error;
    }
  };
  const board = readSetting("board", puzzle);
  const goal = readSetting("goal", board?.puzzle ?? puzzle);
  const name =
    goal?.puzzle ?? puzzle ?? (modeOf(settings) === "matrix" ? FIRST_MATRIX : DEFAULT_PUZZLE);
  const isChosen = length !== undefined || seed !== undefined;
  if (board || (["edit", "figure"].includes(modeOf(settings)) && !isChosen)) {
    const start = board ?? finished(name);
    if (!board && modeOf(settings) === "figure") start.cells.fill(0);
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

/** @param {Settings} settings @returns {Set<Tool>} */
export function toolsOf({ tools }) {
  const names = tools?.split(/[\s,]+/).filter(Boolean) ?? TOOLS;
  return new Set(names.map((name) => oneOf("tool", name, TOOLS)));
}

/** @param {Settings} settings */
export function asksOf({ ask }) {
  return ask ? oneOf("question", ask, ["possible"]) === "possible" : false;
}

/** @param {Settings} settings */
export function modeOf({ mode, method }) {
  return oneOf(
    "mode",
    mode || (method ? "explain" : "play"),
    /** @type {const} */ (["play", "edit", "explain", "matrix", "figure"]),
  );
}

/** @param {Settings} settings */
export function themeOf({ theme }) {
  return theme ? oneOf("theme", theme, ["light", "dark"]) : "";
}

/** @param {Settings} settings */
export function lookOf({ look }) {
  return look ? oneOf("look", look, LOOKS) : undefined;
}

/**
 * The settings that are wrong but have nothing to do with the board.
 * @param {Settings} settings
 */
export function badDisplaySettings(settings) {
  return Object.entries({ theme: themeOf, look: lookOf, tools: toolsOf, ask: asksOf })
    .filter(([, read]) => !attempt(() => [read(settings)]))
    .map(([name]) => name);
}

/** @param {Settings} settings @param {"length" | "seed"} name */
export function numberOf(settings, name) {
  const text = settings[name];
  return text === undefined
    ? undefined
    : wholeNumber(text, t(`board.setting.${name}`), 0, limits().seed);
}

/**
 * @template {string} T
 * @param {"tool" | "question" | "mode" | "theme" | "look"} what
 * @param {string} text
 * @param {readonly T[]} choices
 */
function oneOf(what, text, choices) {
  const choice = choices.find((choice) => choice === text.trim().toLowerCase());
  if (choice) return choice;
  throw new Error(
    t(`board.unknown.${what}`, { given: text.slice(0, 40), choices: withCommas(choices) }),
  );
}
