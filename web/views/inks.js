// The colours of a still picture: on a screen, on paper, or on whichever it finds itself.

/** @typedef {import("./palette.js").Palette & typeof SCREEN} Ink */

const SCREEN = {
  line: "#69708a",
  outline: "#00000000",
  switch: "#c9cee0",
  name: "#c3c8dc",
  onDark: "#fff",
  underMark: "#111",
  onMark: "#fff",
  shade: "#000",
};

/**
 * Shaded is lit, and stays light enough to write on.
 * @type {Ink}
 */
export const PAPER = {
  case: "#fff",
  states: ["#fff", ...Array(8).fill("#b4b4b4")],
  halos: ["#00000000", "#00000000"],
  press: "#000",
  witness: "#000",
  line: "#000",
  outline: "#000",
  switch: "#fff",
  name: "#000",
  onDark: "#000",
  underMark: "#fff",
  onMark: "#000",
  shade: "#fff",
};

/** @param {import("./palette.js").Palette} palette @returns {Ink} */
export const screenInk = (palette) => ({ ...palette, ...SCREEN });

/**
 * It turns to paper's where a style sheet sets `--paper` to 100%.
 * @param {Ink} ink
 * @returns {Ink}
 */
export function printable(ink) {
  /** @param {any} colour @param {any} onPaper @returns {string | string[]} */
  const mixed = (colour, onPaper) =>
    Array.isArray(colour)
      ? colour.flatMap((each, index) => mixed(each, onPaper[index]))
      : `color-mix(in srgb, ${onPaper} var(--paper, 0%), ${colour})`;
  const colours = Object.entries(ink).map(([name, colour]) => [
    name,
    mixed(colour, Reflect.get(PAPER, name)),
  ]);
  return Object.fromEntries(colours);
}
