// The Cube's chase and its two rules, in words and pictures. The engine says what they do.
import { explain, board as finished, grid, press } from "#wasm";
import { boardSvg } from "../board-svg.js";
import { svg } from "../dom.js";
import { marksFor } from "../picture.js";
import { faceName } from "../words.js";

/**
 * @import { Board, Step } from "#wasm"
 * @typedef {Extract<Step, { kind: "chase-up" }>} ChaseStep
 * @typedef {Extract<Step, { kind: "press-under" }>} Rule
 */

export const CUBE = "cube";
export const PER_FACE = 9;
export const oneFace = () => grid(3, 3);
/** The Down face's front right corner, and its front edge. */
const SAMPLES = { corner: 47, edge: 46 };
/** In lights: where a step along a row or down a column goes, and how far below the top the bottom is. */
const SLANT = { across: 0.85, down: 0.42, depth: 3 };

/** The steps of one chase. @param {Board} board */
export function chaseUp(board) {
  const { steps } = explain(board, "chase");
  const end = steps.findIndex((step) => step.kind !== "chase-up");
  return /** @type {ChaseStep[]} */ (end < 0 ? steps : steps.slice(0, end));
}

/** @param {Translate} t @param {ChaseStep} step */
export function chaseWords(t, { layer, face }) {
  const details = t(`board.cubeChase.${layer}`);
  const isCentre = layer === "down-face" || layer === "up-centre";
  return isCentre ? details : t("board.namedDetails", { name: faceName(t, face), details });
}

/** The method undoes a lone press underneath by that press's own rule. @param {keyof typeof SAMPLES} kind */
export function ruleFor(kind) {
  const { steps } = explain(press(finished(CUBE), SAMPLES[kind]), "chase");
  return /** @type {Rule} */ (steps.find((step) => step.kind === "press-under"));
}

/** @param {Translate} t @param {Rule} rule */
export const ruleWords = (t, { corner }) => t(`board.cubeRule.${corner ? "corner" : "edge"}`);

/**
 * A cube with no sides, so that the press underneath and the lights on top show at once.
 * @param {Rule} rule
 * @param {string} [label] Without one it is decoration.
 */
export function rulePicture({ presses: [button], flips }, label) {
  const { across, down, depth } = SLANT;
  // From above, the Down face's rows run the other way.
  const [row, column] = [2 - Math.floor((button % PER_FACE) / 3), button % 3];
  /** @param {number} x @param {number} y */
  const upright = (x, y) => `M${across * (x - y)} ${down * (x + y)}v${depth}`;
  /** @param {number} height @param {import("../picture.js").Picture} picture */
  const face = (height, picture) =>
    svg(
      "g",
      { transform: `matrix(${across} ${down} ${-across} ${down} 0 ${height})` },
      ...boardSvg(oneFace(), picture).children,
    );
  const pen = { fill: "none", stroke: "currentColor", "stroke-width": 0.06 };
  return svg(
    "svg",
    {
      class: "board-picture rule-picture",
      viewBox: "-2.9 -0.2 5.8 5.9",
      role: label && "img",
      "aria-label": label,
      "aria-hidden": !label && "true",
    },
    svg("path", { d: upright(3.15, -0.15) + upright(-0.15, 3.15), ...pen, opacity: 0.5 }),
    face(depth, { cells: new Uint8Array(PER_FACE), marks: marksFor([3 * row + column], PER_FACE) }),
    svg("path", {
      d: upright(column + 0.5, row + 0.5),
      ...pen,
      stroke: "var(--ring)",
      "stroke-width": 0.14,
      "stroke-dasharray": 0.25,
    }),
    face(0, { cells: marksFor(flips, PER_FACE) }),
  );
}
