// Saves a board with its answer, as a picture or as text.
import { describe, print, printWhole } from "#wasm";
import { bitmapOf } from "../../views/bitmap.js";
import { boardSvgText } from "../../views/board-svg.js";
import { pressLines } from "../../views/board-words.js";
import { button } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { download, downloadSvg } from "../../views/download.js";
import { screenInk } from "../../views/inks.js";
import { paletteIn } from "../../views/palette.js";
import { switchName } from "../../views/words.js";

/**
 * @import { Palette } from "../../views/palette.js"
 * @typedef {{ board: import("#wasm").Board, picture: import("../../views/picture.js").Picture, label: string }} Subject
 */

const LEAST_PNG_SIDE = 1000;

/** @param {Translate} t @param {() => Subject} subject */
export function saveButtons(t, subject) {
  /** @param {string} label @param {(subject: Subject, name: string, palette: Palette) => void} save */
  const saver = (label, save) => {
    const saveCurrent = () => {
      const current = subject();
      const { marks, marking } = current.picture;
      save(current, `lights-out-${marks ? (marking ?? "solution") : "board"}`, paletteIn(element));
    };
    const element = button(label, saveCurrent, { icon: "save" });
    return element;
  };
  return {
    board: saver(t("solver.saveBoard"), saveBoard),
    answer: saver(t("solver.saveAnswer"), (subject, name) => saveAnswer(t, subject, name)),
    svg: saver(t("solver.saveSvg"), saveSvg),
    png: saver(t("solver.savePng"), savePng),
  };
}

/** @param {Subject} subject @param {string} name @param {Palette} palette */
function saveSvg({ board: { puzzle }, picture, label }, name, palette) {
  downloadSvg(`${name}.svg`, boardSvgText(puzzle, picture, { label, ink: screenInk(palette) }));
}

/**
 * With its puzzle and its goal, so that it opens as it was.
 * @param {Subject} subject
 */
function saveBoard({ board }) {
  saveText("lights-out-board", printWhole(board));
}

/** @param {Translate} t @param {Subject} subject @param {string} name */
function saveAnswer(t, { board: { puzzle }, picture: { marks = [], marking, order } }, name) {
  const cells = Uint8Array.from(marks);
  if (order) return saveText(name, `${pressLines(t, describe(puzzle), cells, order).join("\n")}\n`);
  const isOfSwitches = !marking && describe(puzzle).ownControls === "switches";
  const lines = isOfSwitches
    ? Array.from(cells, (times, index) => `${switchName(index)}: ${times}`)
    : [print({ puzzle, cells })];
  saveText(name, `${lines.join("\n")}\n`);
}

/** @param {string} name @param {string} text */
function saveText(name, text) {
  download(`${name}.txt`, new Blob([text], { type: "text/plain" }));
}

/**
 * One sharp block to a light.
 * @param {Subject} subject
 * @param {string} name
 * @param {Palette} palette
 */
function savePng({ board: { puzzle }, picture }, name, palette) {
  const bitmap = bitmapOf(describe(puzzle), picture, palette);
  const scale = Math.ceil(LEAST_PNG_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = html("canvas", { width: bitmap.width * scale, height: bitmap.height * scale });
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => blob && download(`${name}.png`, blob));
}
