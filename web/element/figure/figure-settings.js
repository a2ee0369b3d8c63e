// What a figure's own attributes mean on a board.

import { describe, edit, limits, press, read } from "#wasm";
import { isRefusal, Refusal, unlessRefused } from "../../engine/refusal.js";
import { figurePicture } from "../../views/figure.js";
import { MOST_BUTTONS } from "../../views/picture.js";
import { wholeNumber } from "../../views/whole-number.js";
import { messageOf } from "../../views/words.js";

/**
 * @import { Board } from "#wasm"
 * @typedef {ReturnType<typeof figureSettings>} FigureSettings
 */

const MOST_MOVES = 2000;

/**
 * Throws an error that names the bad attribute.
 * @param {Translate} t
 * @param {import("../settings.js").Settings} settings
 * @param {Board} start
 */
export function figureSettings(t, settings, start) {
  const { puzzle } = start;
  const { lit } = settings;
  /** @template T @param {"marks" | "highlight" | "moves"} name @param {(text: string) => T} parse */
  const given = (name, parse) => {
    const text = settings[name]?.trim();
    try {
      return text ? parse(text) : undefined;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      throw new Refusal(t(`board.unusable.${name}`, { reason: messageOf(t, error) }));
    }
  };
  const moves = given("moves", (text) => movesIn(t, text, start)) ?? [];
  const { step } = settings;
  const highlighted = given("highlight", (text) => read(text, { puzzle, lit }).cells) ?? [];
  const isPressable = settings.pressable !== undefined;
  if (isPressable && start.cells.length > MOST_BUTTONS)
    throw new Refusal(t("board.figure.tooLargeToPress", { most: MOST_BUTTONS }));
  const {
    marks,
    highlight,
    labels,
    fold = 0,
  } = figurePicture(t, start, {
    marks: given("marks", (text) => marksIn(t, text, start, lit)),
    highlight: [...highlighted.keys()].filter((light) => highlighted[light]),
    labels: labelsIn(settings.labels),
    // With no value, it is all the way.
    fold: settings.fold === undefined ? undefined : Number(settings.fold.trim() || 1),
  });
  return {
    moves: moves.slice(
      0,
      step ? wholeNumber(t, step, t("board.setting.step"), 0, moves.length) : undefined,
    ),
    drawn: { marks, highlight, labels },
    fold,
    isPressable,
  };
}

/** @param {Translate} t @param {string} text @param {Board} start */
function movesIn(t, text, start) {
  const words = text.split(/[\s,]+/, MOST_MOVES + 1).filter(Boolean);
  if (words.length > MOST_MOVES)
    throw new Refusal(t("board.figure.tooManyMoves", { most: MOST_MOVES }));
  const { buttons } = describe(start.puzzle);
  const moves = words.map((word) => wholeNumber(t, word, t("board.setting.move"), 0, buttons - 1));
  // The engine refuses a press that the puzzle forbids.
  moves.reduce((board, button) => press(board, button), start);
  return moves;
}

/** @param {Translate} t @param {string} text @param {Board} start @param {string | undefined} lit */
function marksIn(t, text, start, lit) {
  const { puzzle, ownControls, buttons } = describe(start.puzzle);
  if (ownControls === "switches") {
    const digits = text.replace(/[\s,/]/g, "");
    if (/^\d+$/.test(digits) && digits.length === buttons) return Uint8Array.from(digits, Number);
    throw new Refusal(t("board.figure.badSwitchMarks", { switches: buttons }));
  }
  // Read as a board with the most states, a count can pass the puzzle's own.
  const counting =
    /[2-9]/.test(text) &&
    unlessRefused(() => edit(start, { kind: "states", states: limits().states }).puzzle);
  return read(text, { puzzle: counting || puzzle, lit }).cells;
}

/** @param {string | undefined} text */
function labelsIn(text) {
  if (!text?.trim()) return undefined;
  if (text.trim().toLowerCase() === "numbers") return "numbers";
  return text.split(",").map((label) => label.trim());
}
