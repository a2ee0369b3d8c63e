// The sets of the basics: what each is called, what it says, and which lesson gives its reason.
import { linkTo } from "../../site/links.js";
import { html } from "../../views/dom.js";
import { t } from "../../words/page.js";
import { BASICS, levelsOf } from "./places.js";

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
};

/** A line for each level. @param {Idea} idea */
function linesOf(idea) {
  return idea === "cross"
    ? /** @type {const} */ ([1, 2, 3]).map((level) => t(`game.setLine.cross.${level}`))
    : /** @type {const} */ ([1, 2, 3, 4]).map((level) => t(`game.setLine.${idea}.${level}`));
}

/**
 * A level's set, and where it stands in that.
 * @param {number} level
 */
export function setOf(level) {
  const taught = levelsOf(BASICS).flatMap(({ teaching }) => teaching ?? []);
  const { idea, presses } = taught[level - 1];
  const index = level - 1 - taught.findIndex((other) => other.idea === idea);
  const [title, line] = [t(`game.setTitle.${idea}`), linesOf(idea)[index]];
  return { title, line, idea, presses, index, isLast: taught[level]?.idea !== idea };
}

/** @param {Idea} idea */
export function firstLevelOf(idea) {
  return 1 + levelsOf(BASICS).findIndex(({ teaching }) => teaching?.idea === idea);
}

/** @param {{ idea: Idea }} set */
export function lessonLink({ idea }) {
  return html("a", { href: linkTo("learn.html", { lesson: LESSONS[idea] }) }, t("game.whyItWorks"));
}
