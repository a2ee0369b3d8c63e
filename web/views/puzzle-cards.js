// Puzzles to choose from, each by its picture.
import { icon } from "./controls.js";
import { html } from "./dom.js";
import { sample } from "./samples.js";

/**
 * The presses that give a picture its character, where the first button's does not.
 * @type {Record<string, number[] | undefined>}
 */
const SAMPLE_PRESSES = {
  "5x5": [12],
  cube: [4, 22, 35],
  "5x5-mod3": [11, 13, 13],
  merlin: [],
  "5x5-knight": [12],
  hex4: [18],
  "5x5-litonly": [6, 18],
};

/** @param {string} puzzle */
export const pictureOf = (puzzle) => sample(puzzle, ...(SAMPLE_PRESSES[puzzle] ?? [0]));

/**
 * @param {() => void} onclick
 * @param {boolean} isCurrent
 * @param {import("./dom.js").Child[]} content
 */
export function card(onclick, isCurrent, ...content) {
  const attributes = { type: "button", class: "card", "aria-current": isCurrent && "true" };
  return html("button", { ...attributes, onclick }, ...content);
}

/** @param {Translate} t @param {() => void} onclick */
export const customCard = (t, onclick) =>
  card(onclick, false, icon("new", "board-picture"), t("board.customPuzzle"));

/**
 * A button that names the present choice, and opens the others.
 * @param {Translate} t
 * @param {string} purpose For a screen reader.
 * @param {import("./dom.js").Attributes} attributes
 */
export function choiceButton(t, purpose, attributes) {
  const name = html("span");
  const element = html(
    "button",
    { type: "button", class: "button picker", ...attributes },
    html("span", { class: "unseen" }, t("board.choicePurpose", { purpose })),
    name,
    icon("down"),
  );
  return { element, name };
}
