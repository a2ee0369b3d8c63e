// What a link leads to: a level, a day, the run, a puzzle's free game, or a board of the link's own.
import { daily, describe, levels } from "#wasm";
import { boardAsText } from "../../element/game-data.js";
import { BOARD_SETTINGS, DEFAULT_PUZZLE } from "../../element/settings.js";
import { Refusal } from "../../engine/refusal.js";
import { t } from "../../words/page.js";
import { today } from "./days.js";

/**
 * @import { Game } from "#wasm"
 * @typedef {object} Place
 * @property {"level" | "daily" | "run" | "free" | "link" | "dealt"} kind A link with a par deals games of its own.
 * @property {string} link Always spelled the same way, because it is the place's name in storage.
 * @property {Game["start"]} [start] The board of a level or a day.
 * @property {string} [chapter] For a level.
 * @property {number} [level]
 * @property {string} [date]
 * @property {boolean} [isSecond] Of that day's two boards.
 */

/** The parameters that choose a game. The others change only how it is shown. */
export const PLACE_NAMES = [...BOARD_SETTINGS, "chapter", "level", "daily", "round", "run"];
export const BASICS = "basics";
export const CUBE_BASICS = "cube-basics";
/** The first levels of the basics are a chapter of their own in links and in storage. */
const OPENING = { name: "first", count: 3 };

/** @type {Place} */
export const RUN = { kind: "run", link: "run=" };

/** @type {Record<string, import("#wasm").Level[]>} */
const made = {};

/** @param {string} chapter */
export function levelsOf(chapter) {
  made[chapter] ??= levels(chapter);
  return made[chapter];
}

/** Whether a chapter is made of sets, each with an idea. @param {string | undefined} chapter */
export const teaches = (chapter) => chapter === BASICS || chapter === CUBE_BASICS;

/** @param {Pick<Place, "chapter" | "level">} place */
export function isOpening({ chapter, level = 0 }) {
  return chapter === BASICS && level <= OPENING.count;
}

/** @param {Pick<Place, "chapter" | "level">} place */
export function storedChapter(place) {
  return isOpening(place) ? OPENING.name : place.chapter;
}

/** @param {string} chapter @param {number} level @returns {Place} */
export function levelPlace(chapter, level) {
  const board = levelsOf(chapter)[level - 1]?.board;
  if (!board) throw new Refusal(t("game.noSuchLevel", { last: levelsOf(chapter).length }));
  const link = linkOf({
    [board.puzzle === chapter ? "puzzle" : "chapter"]: storedChapter({ chapter, level }),
    level: String(level),
  });
  return { kind: "level", link, start: boardAsText(board), chapter, level };
}

/** @param {string} date @returns {Place} */
export function dailyPlace(date, isSecond = false) {
  const link = linkOf({ daily: date, round: isSecond ? "2" : undefined });
  return { kind: "daily", link, start: boardAsText(daily(date, isSecond)), date, isSecond };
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
 * @param {(chapter: string) => Place} [resume] Chooses the level, where a link gives only a chapter.
 * @returns {Place | undefined}
 */
export function placeOf(query, resume) {
  const link = new URLSearchParams(query);
  const [date, named] = [link.get("daily"), link.get("chapter")];
  const chapter = named === OPENING.name ? BASICS : named;
  if (date !== null) return dailyPlace(date || today(), link.get("round") === "2");
  if (link.has("run")) return RUN;
  if (link.has("level")) {
    const name = chapter ?? describe(link.get("puzzle") ?? DEFAULT_PUZZLE).puzzle;
    return levelPlace(name, Number(link.get("level")));
  }
  if (chapter && resume) return resume(chapter);
  const names = BOARD_SETTINGS.filter((name) => link.has(name));
  if (names.length === 0) return undefined;
  const kind = String(names) === "puzzle" ? "free" : "link";
  return {
    kind,
    link: linkOf(Object.fromEntries(names.map((name) => [name, link.get(name) ?? ""]))),
  };
}

/** @param {Record<string, string | undefined>} parameters */
function linkOf(parameters) {
  const pairs = PLACE_NAMES.flatMap((name) => {
    const value = parameters[name];
    return value === undefined ? [] : [[name, value]];
  });
  return String(new URLSearchParams(pairs));
}
