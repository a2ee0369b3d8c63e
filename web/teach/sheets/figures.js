// Boards in black and white, at a size that a pencil can mark.
import { board as finished, press } from "#wasm";
import { boardSvg, boardSvgText } from "../../views/board-svg.js";
import { figureWords } from "../../views/board-words.js";
import { html } from "../../views/dom.js";
import { geometryOf } from "../../views/geometry.js";
import { PAPER } from "../../views/inks.js";
import { marksFor } from "../../views/picture.js";
import { t } from "../../words/page.js";

/** In millimetres. Four rows of the least height fit on Letter, the shorter paper. */
const LIGHT = { plain: 6, numbered: 11 };
const LEAST_HEIGHT = 36;
const MOST_HEIGHT = 170;
/** The widest board that fits three across, and two across. */
const WIDEST = { three: 54, two: 84 };

/**
 * How many boards go across a page, and how tall each is.
 * @param {string} puzzle
 * @param {boolean} [hasNumberedMarks] Their small digits need larger lights.
 */
export function layoutOf(puzzle, hasNumberedMarks) {
  const light = hasNumberedMarks ? LIGHT.numbered : LIGHT.plain;
  const { width, height } = geometryOf(puzzle).drawing;
  return {
    across: width * light <= WIDEST.three ? 3 : width * light <= WIDEST.two ? 2 : 1,
    height: Math.min(Math.max(height * light, LEAST_HEIGHT), MOST_HEIGHT),
  };
}

/**
 * @param {string} puzzle
 * @param {import("../../views/picture.js").Picture} picture
 * @param {string} [label]
 */
export function printed(puzzle, picture, label) {
  const finish = { label, details: label && figureWords(t, puzzle, picture), ink: PAPER };
  return {
    image: boardSvg(puzzle, picture, finish),
    text: () => boardSvgText(puzzle, picture, finish),
  };
}

/**
 * On paper a button cannot be tried, so each is shown pressed once on a dark board.
 * @param {import("#wasm").Description} puzzle
 */
export function pressesFigure({ puzzle, buttons, locked }) {
  const pressable = [...Array(buttons).keys()].filter((button) => !locked.includes(button));
  const pictures = pressable.map(
    (button) =>
      printed(puzzle, {
        cells: press(finished(puzzle), button).cells,
        marks: marksFor([button], buttons),
      }).image,
  );
  const caption = html("figcaption", {}, t("sheet.onePress"));
  return html("figure", { class: "presses" }, ...pictures, caption);
}
