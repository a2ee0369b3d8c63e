// Small figures for lessons and walk-throughs: captions, galleries and tables.

import { grid } from "#wasm";
import { boardSvg } from "./board-svg.js";
import { figureWords } from "./board-words.js";
import { html } from "./dom.js";
import { figure, listed, nonZeroPositions } from "./words.js";

/** @import { TableRow } from "#wasm" */

/**
 * @param {Translate} t
 * @param {TableRow[]} table
 * @param {ArrayLike<number>} [bottom] The row in use.
 * @param {number} [unknown] How many empty rows to keep room for.
 */
export function chaseTableFigure(t, table, bottom = [], unknown = 0) {
  const inUse = Array.from(bottom).join("");
  const rows = table.map(({ bottom, top }) =>
    html(
      "tr",
      { "aria-current": bottom.join("") === inUse && "true" },
      html("td", {}, rowPicture(t, { cells: bottom })),
      html("td", {}, rowPicture(t, { marks: top })),
    ),
  );
  const gap = () => html("td", {}, rowPicture(t, { cells: new Uint8Array(bottom.length) }));
  const gaps = Array.from({ length: unknown }, () =>
    html("tr", { class: "unknown", "aria-hidden": "true" }, gap(), gap()),
  );
  const head = html(
    "tr",
    {},
    html("th", { scope: "col" }, t("board.chaseTable.bottom")),
    html("th", { scope: "col" }, t("board.chaseTable.top")),
  );
  return html(
    "table",
    { class: "chase-table" },
    html("thead", {}, head),
    html("tbody", {}, ...rows, ...gaps),
  );
}

/**
 * A picture whose name says what it shows.
 * @param {Translate} t
 * @param {string} puzzle
 * @param {import("./picture.js").Picture} picture
 */
export function describedSvg(t, puzzle, picture) {
  return boardSvg(puzzle, picture, { label: figureWords(t, puzzle, picture) });
}

/** @param {Translate} t @param {Partial<import("./picture.js").Picture>} picture */
export function rowPicture(t, picture) {
  const row = picture.cells ?? picture.marks ?? [];
  const positions = listed(t, nonZeroPositions(row));
  const label = positions
    ? t(picture.cells ? "board.rowPicture.lit" : "board.rowPicture.marked", { positions })
    : t(picture.cells ? "board.rowPicture.noneLit" : "board.rowPicture.noneMarked");
  return boardSvg(
    grid(1, row.length),
    { cells: new Uint8Array(row.length), ...picture },
    { label },
  );
}

/** @param {Element} picture @param {string} caption */
export function captioned(picture, caption) {
  return html("figure", {}, picture, html("figcaption", {}, caption));
}

/** @param {Element[]} figures */
export function gallery(figures) {
  return html("div", { class: "gallery" }, ...figures);
}

/** @param {Translate} t @param {(string | number | bigint)[][]} rows Each a name and a number. */
export function tally(t, rows) {
  const line = (/** @type {(typeof rows)[0]} */ [name, value]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, String(name)),
      html("td", {}, typeof value === "string" ? value : figure(t, value)),
    );
  return html("table", { class: "tally" }, html("tbody", {}, ...rows.map(line)));
}
