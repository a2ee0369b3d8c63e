// The picture beside the board, for each kind of step that has one.
import { boardSvg } from "../views/board-svg.js";
import { html } from "../views/dom.js";
import { counted, figure } from "../views/words.js";
import { matrixSvg } from "./matrix-svg.js";
import { playName } from "./sentences.js";

/** @import { Play, Step, TableRow } from "#wasm" */

/**
 * @param {Step[]} steps
 * @param {number} index
 * @param {import("#wasm").Description} puzzle
 * @returns {Element | undefined}
 */
export function figureFor(steps, index, { puzzle, lights, states }) {
  const step = steps[index];
  const sofar = steps.slice(0, index + 1);
  const dark = new Uint8Array(lights);
  /** @param {number[]} marks @param {string} caption @param {ArrayLike<number>} cells */
  const pattern = (marks, caption, cells = dark) =>
    captioned(boardSvg(puzzle, { cells, marks }), caption);
  /** @param {Play} play @param {string} caption */
  const chased = ({ presses, bottom }, caption) =>
    pattern(presses, caption, [...dark.slice(bottom.length), ...bottom]);
  const plays = steps.find((step) => step.kind === "known-plays")?.plays ?? [];
  /** @param {Play} play @param {number} index */
  const named = (play, index) => chased(play, `Play ${playName(index, plays.length)}`);

  switch (step.kind) {
    case "look-up":
    case "not-in-table":
      return step.table.length > 0 ? chaseTableFigure(step.table, step.bottom) : undefined;
    case "experiment":
    case "neutral-sets":
      return gallery(
        sofar
          .filter((step) => step.kind === "experiment")
          .map(({ play, button }) => chased(play, `Button ${button + 1}`)),
      );
    case "parity":
      return captioned(rowPicture({ marks: step.set, marking: "witness" }), "The places to count");
    case "known-plays":
    case "no-sum-of-plays":
      return gallery(plays.map(named));
    case "add-play":
      return named(step.play, step.index);
    case "compare":
      return gallery([
        pattern(step.pattern, "Quiet pattern"),
        pattern(step.candidate, counted(step.length, "press")),
      ]);
    case "keep-shortest":
      return pattern(step.candidate, `Shortest: ${step.length}`);
    case "build-matrix":
    case "pivot":
    case "free-column":
    case "contradiction":
      return matrixSvg(step.matrix, states, step);
    case "read-off":
      return html(
        "div",
        {},
        matrixSvg(step.matrix, states, { column: lights }),
        gallery(step.quiet.slice(0, 6).map((quiet) => pattern(quiet, "Quiet pattern"))),
      );
    case "try-length":
    case "found":
    case "give-up":
    case "exhausted":
      return tally([
        ...sofar
          .filter((step) => step.kind === "try-length")
          .slice(-8)
          .map(({ length, candidates }) => [counted(length, "press"), candidates]),
        ["Tried in all", step.tried],
      ]);
    case "survey":
      return tally([
        ["Down face choices", step.choices],
        ["Centre dark", step.survivors],
        ["Candidates tried", step.tried],
        ["Solutions", step.solutions],
      ]);
  }
}

/** @param {TableRow[]} table @param {ArrayLike<number>} [bottom] The row in use. */
export function chaseTableFigure(table, bottom = []) {
  const inUse = Array.from(bottom).join("");
  const rows = table.map(({ bottom, top }) =>
    html(
      "tr",
      { "aria-current": bottom.join("") === inUse && "true" },
      html("td", {}, rowPicture({ cells: bottom }, bottom.join(""))),
      html("td", {}, rowPicture({ marks: top }, top.join(""))),
    ),
  );
  const head = html(
    "tr",
    {},
    html("th", { scope: "col" }, "Bottom row"),
    html("th", { scope: "col" }, "Press on top"),
  );
  return html(
    "table",
    { class: "chase-table" },
    html("thead", {}, head),
    html("tbody", {}, ...rows),
  );
}

/** @param {Partial<import("../views/picture.js").Picture>} picture @param {string} [label] */
function rowPicture(picture, label) {
  const { length } = picture.cells ?? picture.marks ?? [];
  return boardSvg(`1x${length}`, { cells: new Uint8Array(length), ...picture }, { label });
}

/** @param {Element} picture @param {string} caption */
export function captioned(picture, caption) {
  return html("figure", {}, picture, html("figcaption", {}, caption));
}

/** @param {Element[]} figures */
export function gallery(figures) {
  return html("div", { class: "gallery" }, ...figures);
}

/** @param {(string | number | bigint)[][]} rows Each a name and a number. */
export function tally(rows) {
  const line = (/** @type {(typeof rows)[0]} */ [name, value]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, String(name)),
      html("td", {}, typeof value === "string" ? value : figure(value)),
    );
  return html("table", { class: "tally" }, html("tbody", {}, ...rows.map(line)));
}
