// The sets of the basics, for 5×5 and the Cube: what each is called, what it says, and which lesson gives its reason.
import { linkTo } from "../../site/links.js";
import { html } from "../../views/dom.js";
import { t } from "../../words/page.js";
import { BASICS, levelsOf, teaches } from "./places.js";

/** @import { Idea } from "#wasm" */

/** @type {Record<Idea, string>} */
const LESSONS = {
  cross: "order",
  edges: "order",
  overlap: "order",
  twice: "order",
  symmetry: "order",
  chase: "chase",
  "top-row": "chase",
  quiet: "quiet",
  "cube-crosses": "order",
  cuts: "order",
  bottom: "cube",
  rings: "cube",
  "top-edges": "cube",
  "top-corners": "cube",
  "whole-cube": "cube",
};

/** The Cube's sets that open on its net, where only one view can be large. @type {Idea[]} */
const ON_THE_NET = ["cuts", "rings"];
/** @type {Partial<Record<Idea, "corner" | "edge">>} */
export const RULES_FOUND = { "top-edges": "corner", "top-corners": "edge" };
const SETS_OF_THREE = /** @type {const} */ ([
  "cross",
  "cube-crosses",
  "cuts",
  "bottom",
  "top-edges",
  "top-corners",
  "whole-cube",
]);

/** A line for each level. @param {Idea} idea */
function linesOf(idea) {
  const short = SETS_OF_THREE.find((each) => each === idea);
  const long = /** @type {Exclude<Idea, typeof short>} */ (idea);
  return short
    ? /** @type {const} */ ([1, 2, 3]).map((level) => t(`game.setLine.${short}.${level}`))
    : /** @type {const} */ ([1, 2, 3, 4]).map((level) => t(`game.setLine.${long}.${level}`));
}

/**
 * A level's set, and where it stands in that. Only a chapter that teaches has sets.
 * @param {{ chapter?: string, level?: number }} place
 */
export function setOf({ chapter = "", level = 0 }) {
  if (!teaches(chapter)) return undefined;
  const levels = levelsOf(chapter);
  const taught = levels.flatMap(({ teaching }) => teaching ?? []);
  const [{ idea, presses }, { board }] = [taught[level - 1], levels[level - 1]];
  const index = level - 1 - taught.findIndex((other) => other.idea === idea);
  const [title, line] = [t(`game.setTitle.${idea}`), linesOf(idea)[index]];
  const view = chapter === BASICS ? undefined : ON_THE_NET.includes(idea) ? "net" : "cube";
  const isLast = taught[level]?.idea !== idea;
  return { chapter, level, title, line, idea, board, presses, index, isLast, view };
}

/** @param {string} chapter @param {Idea} idea */
export function firstLevelOf(chapter, idea) {
  return 1 + levelsOf(chapter).findIndex(({ teaching }) => teaching?.idea === idea);
}

/** @param {{ idea: Idea }} set */
export function lessonLink({ idea }) {
  return html("a", { href: linkTo("learn.html", { lesson: LESSONS[idea] }) }, t("game.whyItWorks"));
}
