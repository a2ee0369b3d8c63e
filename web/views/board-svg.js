// A board as a still picture that needs no style sheet: for figures, thumbnails, sheets and files.
import { describe } from "#wasm";
import { foldedFaces } from "./cube/folded-svg.js";
import { geometryOf } from "./geometry.js";
import { screenInk } from "./inks.js";
import { keyShape } from "./key-shape.js";
import { LIVE_PALETTE, oneColourEach } from "./palette.js";
import { MOST_BUTTONS } from "./picture.js";
import { asElement, asText, shape } from "./svg-tree.js";

/**
 * @import { Picture } from "./picture.js"
 * @typedef {object} Finish
 * @property {string} [label] Without one it is decoration.
 * @property {string} [details] For a screen reader, after the label.
 * @property {boolean} [isSquare] A folded cube does not keep the frame of its net.
 * @property {import("./inks.js").Ink} [ink] A file needs fixed colours, since it leaves the page.
 */

/** In lights. */
export const MARGIN = 0.15;
/** In pixels: a picture's own size, where nothing else sets one. */
const NATURAL = { light: 44, most: 480 };
const LIVE_INK = screenInk(LIVE_PALETTE);

/** @param {string} puzzle @param {Picture} picture @param {Finish} [finish] */
export function boardSvg(puzzle, picture, finish) {
  return asElement(drawBoard(puzzle, picture, finish));
}

/** A small picture that stands for a board. A cube is folded, to look like one. @param {string} puzzle @param {Picture} picture */
export const thumbnail = (puzzle, picture) =>
  boardSvg(puzzle, { ...picture, fold: 1 }, { isSquare: true });

/** A picture as a file's text. @param {string} puzzle @param {Picture} picture @param {Finish} finish */
export function boardSvgText(puzzle, picture, finish) {
  const { attributes, children } = drawBoard(puzzle, picture, finish);
  return asText(shape("svg", { xmlns: "http://www.w3.org/2000/svg", ...attributes }, ...children));
}

/** @param {string} puzzle @param {Picture} picture @param {Finish} [finish] */
function drawBoard(puzzle, picture, { label, details, isSquare, ink = LIVE_INK } = {}) {
  const description = describe(puzzle);
  const geometry = geometryOf(puzzle);
  const { drawing, linkPath } = geometry;
  const fold = canFold(description) ? (picture.fold ?? 0) : 0;
  const frame = fold > 0 && isSquare ? { width: drawing.height, height: drawing.height } : drawing;
  const [width, height] = [frame.width, frame.height].map((side) =>
    Number((side + 2 * MARGIN).toFixed(3)),
  );
  const scale = Math.min(NATURAL.light, NATURAL.most / Math.max(width, height));
  const pen = { fill: "none", stroke: ink.line, "stroke-width": 0.06 };
  const keys =
    description.lights > MOST_BUTTONS
      ? largeBoard(geometry, picture, description.states, ink)
      : Array.from({ length: geometry.count }, (_, key) =>
          keyShape(description, picture, key, ink),
        );
  // The case around a net goes as soon as it starts to fold.
  const opacity = fold > 0 && Math.max(0, 1 - 10 * fold);
  const flat = () => [
    linkPath && shape("path", { d: linkPath, ...pen }),
    ...drawing.plates.map(([x, y, side]) =>
      shape("rect", { x, y, width: side, height: side, rx: 0.15, ...pen }),
    ),
    ...keys,
  ];
  const parts = [
    opacity !== 0 &&
      shape("rect", { x: -MARGIN, y: -MARGIN, width, height, rx: 0.25, fill: ink.case, opacity }),
    ...(fold > 0 ? foldedFaces(drawing.plates, keys, fold, frame, ink) : flat()),
  ];
  return shape(
    "svg",
    {
      viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
      class: "board-picture",
      role: label && "img",
      "aria-hidden": !label && "true",
      "font-family": "sans-serif",
      "font-weight": "bold",
      "text-anchor": "middle",
    },
    label && shape("title", {}, label),
    details && shape("desc", {}, details),
    ...parts,
  );
}

/** Switches, and lights too many to draw one by one, have no place on a solid. @param {import("#wasm").Description} puzzle */
export const canFold = ({ family, lights, ownControls }) =>
  family.kind === "cube" && lights <= MOST_BUTTONS && ownControls !== "switches";

/**
 * As on the canvas, marks take the place of the lights, unless the picture keeps those.
 * @param {import("./geometry.js").Geometry} geometry
 * @param {Picture} picture
 * @param {number} states
 * @param {import("./inks.js").Ink} palette
 */
function largeBoard(geometry, picture, states, palette) {
  const { cells, marks, keepsLights } = picture;
  const { values, colours } = oneColourEach(keepsLights ? { cells } : picture, states, palette);
  const lights = runs(geometry, values).map((d, value) =>
    shape("path", { d, stroke: colours[value] }),
  );
  const marked = keepsLights && marks && runs(geometry, marks).slice(1).join("");
  const { width, height } = geometry.drawing;
  // On paper, dark lights would not show where the board ends.
  const edge = { width, height, fill: "none", stroke: palette.outline, "stroke-width": MARGIN };
  return [
    shape("rect", edge),
    ...lights,
    marked && shape("path", { d: marked, stroke: palette.press, "stroke-width": 0.5 }),
  ];
}

/**
 * A path for each value. That of 0 covers every light, which is shorter than a stroke for each gap.
 * @param {import("./geometry.js").Geometry} geometry
 * @param {ArrayLike<number>} values
 */
function runs({ runs, drawing }, values) {
  /** @type {string[]} */
  const paths = [""];
  for (const { x, y, count, first } of runs) {
    const middle = Number((y + drawing.lightHeight / 2).toFixed(2));
    paths[0] += `M${x} ${middle}h${count}`;
    for (let start = 0, end = 1; start < count; start = end++) {
      const value = values[first + start];
      while (end < count && values[first + end] === value) end++;
      if (value) paths[value] = `${paths[value] ?? ""}M${x + start} ${middle}h${end - start}`;
    }
  }
  return paths;
}
