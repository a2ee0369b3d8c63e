// A figure as an author asks for it: checked, and drawn as a file that stands alone.

import { copyBoard, describe } from "#wasm";
import { boardSvgText, canFold } from "./board-svg.js";
import { figureWords } from "./board-words.js";
import { PAPER, screenInk } from "./inks.js";
import { LOOKS } from "./looks.js";
import { DEFAULT_PALETTE } from "./palette.js";
import { MOST_BUTTONS } from "./picture.js";
import { withCommas } from "./words.js";

/**
 * @import { Board } from "#wasm"
 * @import { FigureOptions } from "./figure-options.js"
 */

const MOST = { times: 255, letters: 40 };

/** @param {Translate} t @param {Board} board @param {FigureOptions} [options] */
export function figure(t, board, options) {
  const picture = figurePicture(t, copyBoard(board), options ?? {});
  return boardSvgText(board.puzzle, picture, {
    label: figureWords(t, board.puzzle, picture),
    ink: options?.print ? PAPER : screenInk(DEFAULT_PALETTE),
  });
}

/**
 * Throws `bad-argument`, naming the option that does not fit the board.
 * @param {Translate} t
 * @param {Board} board
 * @param {FigureOptions} options
 */
export function figurePicture(
  t,
  { puzzle, cells, goal },
  { marks, highlight, labels, look, fold },
) {
  const { lights, buttons } = describe(puzzle);
  /** @param {any} list @param {number} most */
  const areUpTo = (list, most) =>
    (Array.isArray(list) || list instanceof Uint8Array) &&
    list.every((number) => Number.isInteger(number) && number >= 0 && number <= most);
  const isText = (/** @type {unknown} */ label) =>
    typeof label === "string" && label.length <= MOST.letters;
  const areLabels = Array.isArray(labels) && labels.length === lights && labels.every(isText);
  if (marks && !(areUpTo(marks, MOST.times) && marks.length === buttons))
    refuse(t("board.figure.badMarks", { buttons }));
  if (highlight && !areUpTo(highlight, lights - 1))
    refuse(t("board.figure.badHighlight", { last: lights - 1 }));
  if ((labels || highlight?.length) && lights > MOST_BUTTONS)
    refuse(t("board.figure.tooLargeToLabel", { most: MOST_BUTTONS }));
  if (labels && labels !== "numbers" && !areLabels)
    refuse(t("board.figure.badLabels", { lights, letters: MOST.letters }));
  if (look && !LOOKS.includes(look))
    refuse(t("board.figure.badLook", { looks: withCommas(t, LOOKS) }));
  if (fold !== undefined && !(typeof fold === "number" && fold >= 0 && fold <= 1))
    refuse(t("board.figure.badFold"));
  if (fold && !canFold(describe(puzzle)))
    refuse(t("board.figure.cannotFold", { most: MOST_BUTTONS }));
  return {
    cells,
    goal,
    marks,
    highlight: new Set(highlight),
    labels,
    look,
    fold,
    keepsLights: true,
  };
}

/** @param {string} message */
function refuse(message) {
  throw Object.assign(new Error(message), { code: "bad-argument" });
}
