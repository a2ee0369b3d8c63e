// A sheet of exercises, or its key: for worksheets, printed activities and leaders' notes.
import { iconButton } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { downloadSvg, fileName } from "../../views/download.js";
import { visibleGoal } from "../../views/picture.js";
import { t } from "../../words/page.js";
import { printed } from "./figures.js";

/**
 * @import { Child } from "../../views/dom.js"
 * @typedef {{ witness: Uint8Array } | Pick<import("#wasm").Plan, "presses" | "order" | "length" | "shortest">} Answer
 */

/**
 * The title, the label and whose paper it is are on every page.
 * @param {{ title?: string, label?: string, owner: Child, across: number }} head
 * @param {Child[]} introduction
 * @param {Child[]} exercises
 */
export function sheet({ title, label, owner, across }, introduction, exercises) {
  const heading = [html("h2", { dir: "auto" }, title), label && html("b", {}, label)];
  return html(
    "article",
    { class: "sheet", "--across": across },
    html("div", { class: "running" }, html("div", { class: "heading" }, ...heading), owner),
    html("div", {}, ...introduction, html("div", { class: "exercises" }, ...exercises)),
  );
}

/** To write on. Borders print where backgrounds do not. */
export function lines() {
  return html("div", { class: "lines" }, ...Array.from({ length: 5 }, () => html("span")));
}

/** With no name, it is a line to write one on. */
export function nameLine(name = "") {
  return html("p", { class: "name" }, t("sheet.pupilName"), name && html("bdi", {}, name));
}

/**
 * @param {object} exercise
 * @param {number} exercise.number
 * @param {string} exercise.label Of its picture.
 * @param {import("#wasm").Board} exercise.board
 * @param {number} exercise.height Of its picture, in millimetres.
 * @param {import("../../views/looks.js").Look} [exercise.look]
 * @param {Answer} [exercise.answer] For a key.
 * @param {Child} exercise.caption
 * @param {Child[]} beside
 */
export function exercise({ number, label, board, height, look, answer, caption }, ...beside) {
  const picture = {
    cells: board.cells,
    goal: visibleGoal(board),
    look,
    ...(answer && marksOf(answer)),
  };
  const { image, text } = printed(board.puzzle, picture, label);
  const save = iconButton(t("sheet.saveSvg", { label }), "save", () =>
    downloadSvg(`lights-out-${fileName(label)}.svg`, text()),
  );
  return html(
    "figure",
    { "--tall": `${height}mm` },
    html("figcaption", {}, html("b", {}, `${number}.`), " ", caption, save),
    html("div", { class: "work" }, image, ...beside),
  );
}

/** @param {Answer} answer @returns {Partial<import("../../views/picture.js").Picture>} */
function marksOf(answer) {
  return "witness" in answer
    ? { marks: answer.witness, marking: "witness" }
    : { marks: answer.presses, order: answer.order };
}
