// The sets of the basics: what each is called, what it says, and which lesson gives its reason.
import { html } from "../../views/dom.js";
import { BASICS, levelsOf } from "./places.js";

/**
 * @import { Idea } from "#wasm"
 * @typedef {{ title: string, lesson: string, lines: string[] }} IdeaSet A line for each level.
 */

/** @type {Record<Idea, IdeaSet>} */
export const SETS = {
  cross: {
    title: "The cross",
    lesson: "order",
    lines: [
      "Turn every light off. A press flips a light and its neighbours.",
      "Press the middle of each cross. In a corner, two arms are missing.",
      "Three crosses lit this board. Can you find their middles?",
    ],
  },
  edges: {
    title: "Edges and corners",
    lesson: "order",
    lines: [
      "An edge cuts one arm off a cross. Its middle is then on the edge.",
      "A corner's cross has three lights, and an edge's has four.",
      "Look along the edges for the middles.",
      "Find the middles by yourself.",
    ],
  },
  overlap: {
    title: "Crosses that overlap",
    lesson: "order",
    lines: [
      "Where two crosses overlap, the light is flipped twice: it is dark.",
      "A cross with a dark gap is still a cross.",
      "Even the middle of a cross can be dark.",
      "Find the crosses, gaps and all.",
    ],
  },
  twice: {
    title: "Twice is no press",
    lesson: "order",
    lines: [
      "The numbers count every press so far. Two presses of a button cancel.",
      "Only an odd number needs one more press.",
      "Make every number even.",
      "Which of these numbers matter?",
    ],
  },
  symmetry: {
    title: "Symmetry",
    lesson: "order",
    lines: [
      "These crosses come in twins, across a mirror. Find one, and you have two.",
      "After each press, make its twin across the mirror.",
      "A mirror can lie corner to corner.",
      "Where is the mirror this time?",
    ],
  },
  chase: {
    title: "Chasing",
    lesson: "chase",
    lines: [
      "Crosses hard to see? Press under each light of the highest lit row.",
      "Keep pressing under the highest lights, even if more come on.",
      "Row by row, chase the lights down.",
      "Chase them down by yourself.",
    ],
  },
  "top-row": {
    title: "The top row",
    lesson: "chase",
    lines: [
      "Lights left at the bottom? The small board shows a press on top. Then chase.",
      "Match the bottom row to a small board. Press its rings on top, and chase.",
      "For par: chase, match the bottom row, Restart, and press the top first.",
      "Chase to the bottom. You have met that row before: which press on top clears it?",
    ],
  },
  quiet: {
    title: "Quiet patterns",
    lesson: "quiet",
    lines: [
      "The outlined buttons together change nothing. So skip the rings, and press the rest.",
      "The rings win. So does pressing until they match the outline, and that is par.",
      "Press until the rings match the outlined quiet pattern.",
      "Match the rings to the nearest of these quiet patterns.",
    ],
  },
};

/**
 * A level's set, and where it stands in that.
 * @param {number} level
 */
export function setOf(level) {
  const taught = levelsOf(BASICS).flatMap(({ teaching }) => teaching ?? []);
  const { idea, presses } = taught[level - 1];
  const index = level - 1 - taught.findIndex((other) => other.idea === idea);
  return { ...SETS[idea], idea, presses, index, isLast: taught[level]?.idea !== idea };
}

/** @param {Idea} idea */
export function firstLevelOf(idea) {
  return 1 + levelsOf(BASICS).findIndex(({ teaching }) => teaching?.idea === idea);
}

/** @param {IdeaSet} set */
export function lessonLink({ lesson }) {
  return html("a", { href: `learn.html?lesson=${lesson}` }, "Why it works");
}
