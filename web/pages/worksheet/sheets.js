// One version of a worksheet as it prints: the pupil's sheet, or its key.
import { describe } from "#wasm";
import { layoutOf, pressesFigure, printed } from "../../teach/sheets/figures.js";
import { exercise, lines, nameLine, sheet } from "../../teach/sheets/sheet.js";
import {
  legendOfPresses,
  legendOfProof,
  parOf,
  taskOf,
  verdictOf,
} from "../../teach/sheets/words.js";
import { html } from "../../views/dom.js";
import { visibleGoal } from "../../views/picture.js";
import { puzzleTitle, sentences } from "../../views/words.js";
import { t } from "../../words/page.js";

/**
 * @import { Exercise, Order } from "#wasm"
 * @typedef {object} Version
 * @property {Order} order
 * @property {Exercise[]} exercises
 * @property {number} [number] Left out where there is only one.
 */

/** @param {Version} version @param {string} space `lines`, `boards`, or anything else for none. */
export function pupilSheet(version, space) {
  const { order, exercises } = version;
  const puzzle = describe(order.puzzle);
  const goal = visibleGoal(exercises[0].board);
  const { across, height } = layoutOf(order.puzzle);
  const blank = () => printed(order.puzzle, { cells: new Uint8Array(puzzle.lights) }).image;
  /** @type {Record<string, { across: number, draw: () => Element[] } | undefined>} */
  const spaces = {
    lines: { across: Math.max(across - 1, 1), draw: () => [lines()] },
    boards: { across: 1, draw: () => Array.from({ length: across === 3 ? 3 : 1 }, blank) },
  };
  const figures = exercises.map(({ board, answer }, index) => {
    // A par would give away which boards are possible.
    const caption = order.mixed ? "" : parOf(answer);
    const beside = spaces[space]?.draw() ?? [];
    return exercise({ ...named(version, "board", index), board, height, caption }, ...beside);
  });
  return sheet(
    { label: labelOf(version), owner: nameLine(), across: spaces[space]?.across ?? across },
    [
      html("p", { class: "instruction", dir: "auto" }),
      html("p", {}, taskOf(puzzle, goal !== undefined, order.mixed)),
      puzzle.ownControls && pressesFigure(puzzle),
    ],
    figures,
  );
}

/** @param {Version} version */
export function keySheet(version) {
  const { order, exercises } = version;
  const puzzle = describe(order.puzzle);
  const { across, height } = layoutOf(order.puzzle, puzzle.states > 2 || puzzle.litOnly);
  const figures = exercises.map(({ board, answer }, index) =>
    exercise({
      ...named(version, "answer", index),
      board,
      height,
      answer,
      caption: verdictOf(answer),
    }),
  );
  const origin = [
    puzzleTitle(t, order.puzzle),
    t("sheet.keyDifficulty", { difficulty: order.difficulty }),
    t("sheet.keySetNumber", { seed: order.seed }),
  ].join(" · ");
  const owner = html("p", {}, html("b", {}, t("sheet.answerKey")), ` · ${origin}`);
  const proof = order.mixed && legendOfProof(puzzle, visibleGoal(exercises[0].board) !== undefined);
  const legend = html("p", {}, sentences(t, legendOfPresses(puzzle), proof));
  return sheet({ label: labelOf(version), owner, across }, [legend], figures);
}

/**
 * The teacher's words are filled in apart, so that typing them draws no board again.
 * @param {Element} sheets
 * @param {string} title
 * @param {string} instruction
 */
export function writeOn(sheets, title, instruction) {
  for (const place of sheets.querySelectorAll("h2"))
    place.textContent = title.trim() || "Lights Out";
  for (const place of sheets.querySelectorAll(".instruction"))
    place.textContent = instruction.trim();
}

/** @param {Version} version */
const labelOf = ({ number }) => (number ? t("sheet.version", { number }) : undefined);

/** @param {Version} version @param {"board" | "answer"} kind @param {number} index */
function named({ number: version }, kind, index) {
  const number = index + 1;
  const label = version
    ? t(`sheet.labelInVersion.${kind}`, { number, version })
    : t(`sheet.label.${kind}`, { number });
  return { number, label };
}
