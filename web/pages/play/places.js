// What a link leads to: a level, a day, a puzzle's free game, or a board of the link's own.
import { chapters, daily, describe, levels } from "#wasm";
import { boardAsText } from "../../element/game-data.js";
import { BOARD_SETTINGS, DEFAULT_PUZZLE } from "../../element/settings.js";
import { today } from "./days.js";

/**
 * @import { Game } from "#wasm"
 * @typedef {object} Place
 * @property {"level" | "daily" | "free" | "link" | "dealt"} kind A link with a par deals games of its own.
 * @property {string} link Always spelled the same way, because it is the place's name in storage.
 * @property {Game["start"]} [start] The board of a level or a day.
 * @property {string} [chapter] For a level.
 * @property {number} [level]
 * @property {string} [date]
 */

/** The parameters that choose a game. The others change only how it is shown. */
export const PLACE_NAMES = [...BOARD_SETTINGS, "chapter", "level", "daily"];

/** @type {Record<string, import("#wasm").Level[]>} */
const made = {};

/** @param {string} chapter */
export function levelsOf(chapter) {
  made[chapter] ??= levels(chapter);
  return made[chapter];
}

/** The boards that a first visit starts with. */
export function introduction() {
  return chapters()[0];
}

/** @param {string} chapter @param {number} level @returns {Place} */
export function levelPlace(chapter, level) {
  const board = levelsOf(chapter)[level - 1]?.board;
  if (!board)
    throw new Error(`There is no such level: they run from 1 to ${levelsOf(chapter).length}.`);
  const link = linkOf({
    [board.puzzle === chapter ? "puzzle" : "chapter"]: chapter,
    level: String(level),
  });
  return { kind: "level", link, start: boardAsText(board), chapter, level };
}

/** @param {string} date @returns {Place} */
export function dailyPlace(date) {
  return { kind: "daily", link: linkOf({ daily: date }), start: boardAsText(daily(date)), date };
}

/**
 * A dealt game, named by its board. With only a puzzle, it is that puzzle's present one.
 * @param {Game["start"] | { puzzle: string }} start
 * @returns {Place}
 */
export function freePlace(start) {
  return { kind: "free", link: linkOf(start) };
}

/** @param {Partial<Game["start"]>} start @param {string} length @returns {Place} */
export function dealtPlace(start, length) {
  return { kind: "dealt", link: linkOf({ ...start, length }) };
}

/**
 * Throws if the link names a level or a day that does not exist. Those take no other board setting.
 * @param {URLSearchParams | string} query
 * @returns {Place | undefined}
 */
export function placeOf(query) {
  const link = new URLSearchParams(query);
  const date = link.get("daily");
  if (date !== null) return dailyPlace(date || today());
  if (link.has("level")) {
    const chapter = link.get("chapter") ?? describe(link.get("puzzle") ?? DEFAULT_PUZZLE).puzzle;
    return levelPlace(chapter, Number(link.get("level")));
  }
  const names = BOARD_SETTINGS.filter((name) => link.has(name));
  if (names.length === 0) return undefined;
  const kind = String(names) === "puzzle" ? "free" : "link";
  return { kind, link: linkOf(Object.fromEntries(link)) };
}

/** @param {Record<string, string | undefined>} parameters */
function linkOf(parameters) {
  const pairs = PLACE_NAMES.flatMap((name) => {
    const value = parameters[name];
    return value === undefined ? [] : [[name, value]];
  });
  return String(new URLSearchParams(pairs));
}
