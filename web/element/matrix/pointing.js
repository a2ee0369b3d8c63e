// What goes with a row, a column or a key that is pointed at: its partner, and its equation.

import { equation, rowName } from "../../views/notation.js";
import { buttonOn, keyOf } from "../../views/picture.js";
import { listed, nonZeroPositions, switchName } from "../../views/words.js";

/**
 * @typedef {{ row?: number, column?: number, key?: number }} Pointer
 * @typedef {object} Scene
 * @property {import("#wasm").Description} puzzle
 * @property {string[]} variables
 * @property {number[][]} start The rows before any operation.
 * @property {import("#wasm").Bench} bench
 */

/**
 * @param {Translate} t
 * @param {Pointer} pointer
 * @param {Scene} scene
 * @returns {{ rows: number[], column?: number, focus: number[], lines: string[] }}
 */
export function partnersOf(t, { row, column, key }, scene) {
  const { puzzle, variables, start, bench } = scene;
  if (key !== undefined) {
    const own = bench.buttons.indexOf(buttonOn(puzzle, key) ?? -1);
    const isLight = key < puzzle.lights;
    return {
      rows: isLight ? [...bench.sources.keys()].filter((row) => bench.sources[row][key] > 0) : [],
      column: own < 0 ? undefined : own,
      focus: [key],
      lines: [
        ...(isLight
          ? [
              t("workbench.lightEquation", {
                light: key + 1,
                equation: equation(start[key], variables),
              }),
            ]
          : []),
        ...(own < 0 ? [] : [columnLine(t, own, scene)]),
      ],
    };
  }
  const lights = row === undefined ? [] : nonZeroPositions(bench.sources[row]);
  const button = bench.buttons[column ?? -1];
  return {
    rows: row === undefined ? [] : [row],
    column,
    focus:
      row === undefined && button !== undefined
        ? [keyOf(puzzle, button)]
        : lights.map((number) => number - 1),
    lines: [
      ...(row === undefined ? [] : [rowLine(t, row, lights, scene)]),
      ...(column === undefined ? [] : [columnLine(t, column, scene)]),
    ],
  };
}

/** @param {Translate} t @param {number} row @param {number[]} lights Those that it is a sum of. @param {Scene} scene */
function rowLine(t, row, lights, { variables, bench }) {
  const line = {
    row: rowName(t, row),
    equation: equation(bench.rows[row], variables),
    count: lights.length,
  };
  return lights.length > 4
    ? t("workbench.rowFromManyLights", line)
    : t("workbench.rowFromLights", { ...line, lights: listed(t, lights) });
}

/** @param {Translate} t @param {number} column @param {Scene} scene */
function columnLine(t, column, { puzzle, variables, start, bench }) {
  const button = bench.buttons[column];
  if (column === variables.length) return t("workbench.columnB");
  if (button === undefined) return t("workbench.columnC");
  const lights = nonZeroPositions(start.map((row) => row[column]));
  const line = { variable: variables[column], lights: listed(t, lights), count: lights.length };
  return puzzle.ownControls === "switches"
    ? t("workbench.columnOfSwitch", { ...line, name: switchName(button) })
    : t("workbench.columnOfButton", { ...line, button: button + 1 });
}
