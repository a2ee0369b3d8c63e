// One key of a still picture, in a square of 100.
import { geometryOf } from "./geometry.js";
import { symbolOf } from "./looks.js";
import { canPress, labelOn, markOn, turnsOf } from "./picture.js";
import { shape } from "./svg-tree.js";
import { switchName } from "./words.js";

const DIAMOND = "M50 18 82 50 50 82 18 50z";
const RING = "M26 50a24 24 0 1 0 48 0a24 24 0 1 0-48 0";
/** Where writing goes: its middle, the most that a letter takes, and the most that all do. */
const PLACES = {
  middle: { x: 50, y: 50, size: 44, width: 76 },
  inMark: { x: 50, y: 50, size: 30, width: 34 },
  label: { x: 50, y: 20, size: 22, width: 72 },
  state: { x: 82, y: 80, size: 26, width: 24 },
  goal: { x: 19, y: 80, size: 26, width: 24 },
  below: { x: 50, y: 113, size: 26, width: Infinity },
};
/** Of a bold letter, on average, as a share of its size. */
const LETTER_WIDTH = 0.68;

/**
 * A number inside a mark is always the mark's own, so a state then moves to a corner. Labels
 * are all in the middle, or all along the top if any middle may be taken.
 * @param {import("#wasm").Description} puzzle
 * @param {import("./picture.js").Picture} picture
 * @param {number} key
 * @param {import("./inks.js").Ink} ink
 */
export function keyShape(puzzle, picture, key, ink) {
  const { lights, states } = puzzle;
  const geometry = geometryOf(puzzle.puzzle);
  const isSwitch = key >= lights;
  const [state, goal] = [picture.cells[key] ?? 0, picture.goal?.[key] ?? 0];
  const mark = markOn(puzzle, picture, key);
  const count = turnsOf(picture, key) || (mark > 1 ? String(mark) : "");
  const symbol = !isSwitch && symbolOf(picture.look, state, states);
  const digit = !symbol && states > 2 && state > 0 && String(state);
  const label = isSwitch ? switchName(key - lights) : labelOn(picture, key);
  const isLabelAbove =
    !!label && (mark > 0 || (!isSwitch && (!!picture.marks || states > 2 || !!picture.look)));
  const lowered = isLabelAbove && "translate(10 21) scale(.8)";
  const lettering = {
    fill: state || isSwitch ? "#111" : ink.onDark,
    stroke: !isSwitch && ink.halos[state],
    "stroke-width": 6,
    "stroke-linejoin": "round",
    "paint-order": "stroke",
  };
  /** @param {string | false | undefined} text @param {keyof typeof PLACES} place @param {import("./svg-tree.js").Attributes} [pen] */
  const write = (text, place, pen = lettering) => {
    if (!text) return undefined;
    const { x, y, size: most, width } = PLACES[place];
    const size = Math.min(most, Math.ceil(width / LETTER_WIDTH / [...text].length));
    return shape("text", { x, y: Math.round(y + 0.36 * size), "font-size": size, ...pen }, text);
  };
  const cap = geometry.cap(key);
  const capShape = cap.d ? "path" : "rect";
  const isWitness = picture.marking === "witness";
  const d = isWitness ? DIAMOND : RING;
  const aside = mark > 0 ? "translate(55 53) scale(.54)" : lowered || "";
  return shape(
    "g",
    {
      transform: `translate(${geometry.spot(key)}) scale(.01)`,
      "data-key": picture.numbersKeys && key,
    },
    shape(capShape, {
      ...cap,
      fill: isSwitch ? ink.switch : ink.states[state],
      stroke: ink.outline,
      "stroke-width": 3,
      "stroke-dasharray": puzzle.ownControls === "buttons" && !canPress(puzzle, key) && 8,
    }),
    picture.highlight?.has(key) &&
      shape(capShape, { ...cap, fill: "none", stroke: ink.witness, "stroke-width": 12 }),
    mark > 0 &&
      shape("path", {
        d,
        transform: lowered,
        fill: count ? ink.underMark : "none",
        stroke: ink.underMark,
        "stroke-width": 17,
      }),
    mark > 0 &&
      shape("path", {
        d,
        transform: lowered,
        fill: "none",
        stroke: isWitness ? ink.witness : ink.press,
        "stroke-width": 10,
      }),
    write(count, "inMark", { fill: ink.onMark, transform: lowered }),
    symbol &&
      shape("path", {
        d: symbol.d,
        transform: `${aside} rotate(${symbol.turn} 50 50)`,
        ...lettering,
      }),
    mark > 0 ? write(digit, "state") : write(digit, "middle", { ...lettering, transform: lowered }),
    write(label, isLabelAbove ? "label" : "middle"),
    goal > 0 &&
      (states > 2
        ? write(String(goal), "goal")
        : shape("circle", { cx: 21, cy: 79, r: 7, ...lettering })),
    write(geometry.drawing.labels[key], "below", {
      ...lettering,
      fill: ink.name,
      stroke: ink.case,
    }),
  );
}
