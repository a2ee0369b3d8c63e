// A matrix as a textbook writes it: a real table with zeros, headers, brackets and a bar.
import { html, update } from "./dom.js";
import { rowName } from "./notation.js";
import { fadeScrolledEdges } from "./scroll-edges.js";

/**
 * @typedef {object} Emphasis
 * @property {number[]} [rows] Pointed at.
 * @property {number} [column] Pointed at.
 * @property {number} [chosen] The row that an operation starts from.
 * @property {number[]} [pivots] The column of each row's pivot.
 * @property {number} [wrong] A row that cannot be true.
 */

export class MatrixTable {
  #heads;
  #lines;

  /**
   * @param {Translate} t
   * @param {number} count Of rows.
   * @param {string[]} variables The headers of A.
   * @param {{ isAugmented?: boolean, rowHead?: (row: number) => import("./dom.js").Child }} [options]
   */
  constructor(
    t,
    count,
    variables,
    { isAugmented = true, rowHead = (row) => rowName(t, row) } = {},
  ) {
    const names = isAugmented ? [...variables, "b"] : variables;
    const place = (/** @type {number} */ column) => ({
      "data-column": column,
      "data-bar": column === variables.length,
    });
    this.#heads = names.map((name, column) => html("th", { scope: "col", ...place(column) }, name));
    this.#lines = Array.from({ length: count }, (_, row) =>
      html(
        "tr",
        { "data-row": row },
        html("th", { scope: "row" }, rowHead(row)),
        ...names.map((_, column) => html("td", place(column))),
      ),
    );
    const name = isAugmented ? t("board.augmentedMatrix") : t("board.matrixA");
    const table = html(
      "table",
      { "aria-label": name },
      html("thead", {}, html("tr", {}, html("td"), ...this.#heads)),
      html("tbody", {}, ...this.#lines),
    );
    this.element = html(
      "div",
      {
        class: "matrix",
        part: "matrix",
        role: "group",
        "aria-label": name,
        tabindex: 0,
        "--columns": names.length,
        "--rows": count,
      },
      table,
    );
    fadeScrolledEdges(this.element);
  }

  /** @param {ArrayLike<number>[]} entries @param {Emphasis} emphasis */
  draw(entries, { rows = [], column, chosen, pivots = [], wrong } = {}) {
    for (const [index, head] of this.#heads.entries())
      head.classList.toggle("pointed", index === column);
    for (const [row, line] of this.#lines.entries()) {
      line.className = [
        rows.includes(row) && "pointed",
        row === chosen && "chosen",
        row === wrong && "wrong",
      ]
        .filter(Boolean)
        .join(" ");
      for (const [index, cell] of [...line.cells].slice(1).entries()) {
        const entry = String(entries[row][index]);
        if (cell.textContent !== entry) cell.textContent = entry;
        const kinds = [
          entry === "0" && "zero",
          index === column && "pointed",
          pivots[row] === index && "pivot",
        ];
        update(cell, { class: kinds.filter(Boolean).join(" ") });
      }
    }
  }

  /**
   * Scrolls the matrix, but never the page around it, until this place is in the middle.
   * @param {number | undefined} row
   * @param {number | undefined} column
   */
  reveal(row, column) {
    const { element } = this;
    element.scrollTo({
      top: row === undefined ? undefined : this.#lines[row].offsetTop - element.clientHeight / 2,
      left:
        column === undefined ? undefined : this.#heads[column].offsetLeft - element.clientWidth / 2,
    });
  }
}

/**
 * The row and the column under a pointer. A header has only one of them.
 * @param {EventTarget | null} target
 */
export function placeIn(target) {
  /** @param {"row" | "column"} axis */
  const index = (axis) => {
    const text = /** @type {Element | null} */ (target)
      ?.closest(`[data-${axis}]`)
      ?.getAttribute(`data-${axis}`);
    return text ? Number(text) : undefined;
  };
  return { row: index("row"), column: index("column") };
}
