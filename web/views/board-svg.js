// A board as a still picture that needs no style sheet: for figures, worksheets and files.
import { describe } from "#wasm";
import { MOST_BUTTONS } from "./board-view.js";
import { svg } from "./dom.js";
import { geometryOf } from "./geometry.js";
import { symbolOf } from "./looks.js";
import { LIVE_PALETTE, oneColourEach } from "./palette.js";
import { canPress, markOn, turnsOf } from "./picture.js";
import { switchName } from "./words.js";

/**
 * @import { Palette } from "./palette.js"
 * @import { Picture } from "./picture.js"
 */

const SCREEN_INK = { line: "#69708a", outline: "none", switch: "#c9cee0", label: "#c3c8dc" };
/** Shaded is lit, and stays light enough to write on. */
const PRINT = {
  case: "#fff",
  states: ["#fff", ...Array(8).fill("#b4b4b4")],
  halos: [],
  line: "#000",
  outline: "#000",
  switch: "#fff",
  label: "#000",
  press: "#000",
  witness: "#000",
};
const MARGIN = 0.15;
const DIAMOND = "M50 18 82 50 50 82 18 50z";
const RING = "M24 50a26 26 0 1 0 52 0a26 26 0 1 0-52 0";

/**
 * @param {string} puzzle
 * @param {Picture} picture
 * @param {object} [options]
 * @param {string} [options.label] Without one it is decoration.
 * @param {boolean} [options.forPrint]
 * @param {Palette} [options.palette] A file needs fixed colours, since it leaves the page.
 */
export function boardSvg(puzzle, picture, { label, forPrint, palette = LIVE_PALETTE } = {}) {
  const description = describe(puzzle);
  const { lights, states } = description;
  const ink = forPrint ? PRINT : { ...palette, ...SCREEN_INK };
  const isLarge = lights > MOST_BUTTONS;
  const geometry = geometryOf(puzzle);
  const { labels } = geometry.drawing;
  const [width, height] = [geometry.drawing.width, geometry.drawing.height].map((side) =>
    Number((side + 2 * MARGIN).toFixed(3)),
  );
  const links = geometry.linkPath;

  /** @param {number} key */
  const drawKey = (key) => {
    const isSwitch = key >= lights;
    const [state, goal] = [picture.cells[key] ?? 0, picture.goal?.[key]];
    const mark = markOn(description, picture, key);
    const symbol = !isSwitch && symbolOf(picture.look, state, states);
    const isWitness = picture.marking === "witness";
    const lettering = {
      fill: state || isSwitch || forPrint ? "#111" : "#fff",
      stroke: !isSwitch && ink.halos[state],
      "stroke-width": 6,
      "stroke-linejoin": "round",
      "paint-order": "stroke",
    };
    /** @param {number | string} sign @param {number} x @param {number} y @param {number} size */
    const write = (sign, x, y, size) =>
      svg("text", { x, y, "font-size": size, ...lettering }, String(sign));
    const cap = geometry.cap(key);
    const turns = turnsOf(picture, key);
    const d = isWitness ? DIAMOND : RING;
    return svg(
      "g",
      { transform: `translate(${geometry.spot(key)}) scale(.01)` },
      svg(cap.d ? "path" : "rect", {
        ...cap,
        fill: isSwitch ? ink.switch : ink.states[state],
        stroke: ink.outline,
        "stroke-width": 3,
        "stroke-dasharray":
          description.ownControls === "buttons" && !canPress(description, key) && 8,
      }),
      mark > 0 && !forPrint && svg("path", { d, fill: "none", stroke: "#111", "stroke-width": 17 }),
      mark > 0 &&
        svg("path", {
          d,
          fill: "none",
          stroke: isWitness ? ink.witness : ink.press,
          "stroke-width": forPrint ? 6 : 10,
        }),
      symbol &&
        svg("path", { d: symbol.d, transform: `rotate(${symbol.turn} 50 50)`, ...lettering }),
      !symbol && states > 2 && state > 0 && write(state, 50, 63, 38),
      isSwitch && write(switchName(key - lights), 50, 61, 30),
      turns && write(turns, 50, 60, turns.length > 2 ? 22 : 30),
      states > 2 && mark > 0 && write(mark, 83, 29, 25),
      !!goal &&
        (states > 2
          ? write(goal, 18, 89, 25)
          : svg("circle", { cx: 21, cy: 79, r: 7, ...lettering })),
      key < labels.length &&
        svg(
          "text",
          { x: 50, y: 122, "font-size": 26, ...lettering, fill: ink.label, stroke: ink.case },
          labels[key],
        ),
    );
  };

  return svg(
    "svg",
    {
      viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
      class: "board-picture",
      role: label && "img",
      "aria-hidden": !label && "true",
      "font-family": "sans-serif",
      "font-weight": "bold",
      "text-anchor": "middle",
    },
    // Control characters have no place in XML.
    label && svg("title", {}, label.replace(/\p{Cc}/gu, " ")),
    svg("rect", { x: -MARGIN, y: -MARGIN, width, height, rx: 0.25, fill: ink.case }),
    links !== "" &&
      svg("path", {
        d: links,
        fill: "none",
        stroke: ink.line,
        "stroke-width": 0.06,
      }),
    ...(isLarge
      ? runs(geometry, picture, states, ink)
      : Array.from({ length: geometry.count }, (_, key) => drawKey(key))),
  );
}

/**
 * A large board as one path for each value. As on the canvas, marks take the place of the lights.
 * @param {import("./geometry.js").Geometry} geometry
 * @param {Picture} picture
 * @param {number} states
 * @param {Palette} palette
 */
function runs({ runs, drawing }, picture, states, palette) {
  const { values, colours } = oneColourEach(picture, states, palette);
  /** @type {string[][]} */
  const paths = Array.from({ length: states }, () => []);
  for (const { x, y, count, first } of runs) {
    const middle = Number((y + drawing.lightHeight / 2).toFixed(2));
    // The whole run is drawn dark first, which is shorter than a stroke for each gap.
    paths[0].push(`M${x} ${middle}h${count}`);
    for (let start = 0, end = 1; start < count; start = end++) {
      const value = values[first + start];
      while (end < count && values[first + end] === value) end++;
      if (value) paths[value].push(`M${x + start} ${middle}h${end - start}`);
    }
  }
  return paths.map(
    (path, value) => path.length > 0 && svg("path", { d: path.join(""), stroke: colours[value] }),
  );
}
