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
 * @param {Pointer} pointer
 * @param {Scene} scene
 * @returns {{ rows: number[], column?: number, focus: number[], lines: string[] }}
 */
export function partnersOf({ row, column, key }, scene) {
  const { puzzle, variables, start, bench } = scene;
  if (key !== undefined) {
    const own = bench.buttons.indexOf(buttonOn(puzzle, key) ?? -1);
    const isLight = key < puzzle.lights;
    return {
      rows: isLight ? [...bench.sources.keys()].filter((row) => bench.sources[row][key] > 0) : [],
      column: own < 0 ? undefined : own,
      focus: [key],
      lines: [
        ...(isLight ? [`Light ${key + 1}: ${equation(start[key], variables)}`] : []),
        ...(own < 0 ? [] : [columnLine(own, scene)]),
      ],
    };
  }
  const lights = row === undefined ? [] : nonZeroPositions(bench.sources[row]);
  const button = bench.buttons[column ?? -1];
  const origin =
    lights.length > 4
      ? `${lights.length} lights`
      : `${lights.length > 1 ? "lights" : "light"} ${listed(lights)}`;
  return {
    rows: row === undefined ? [] : [row],
    column,
    focus:
      row === undefined && button !== undefined
        ? [keyOf(puzzle, button)]
        : lights.map((number) => number - 1),
    lines: [
      ...(row === undefined
        ? []
        : [`${rowName(row)}, from ${origin}: ${equation(bench.rows[row], variables)}`]),
      ...(column === undefined ? [] : [columnLine(column, scene)]),
    ],
  };
}

/** @param {number} column @param {Scene} scene */
function columnLine(column, { puzzle, variables, start, bench }) {
  const button = bench.buttons[column];
  if (column === variables.length) return "Column b began as how far each light must advance.";
  if (button === undefined) return "c advances every light for free, so any one state will do.";
  const lights = nonZeroPositions(start.map((row) => row[column]));
  const name =
    puzzle.ownControls === "switches" ? `switch ${switchName(button)}` : `button ${button + 1}`;
  const changed =
    lights.length > 0 ? `${lights.length > 1 ? "lights" : "light"} ${listed(lights)}` : "no light";
  return `${variables[column]} counts presses of ${name}, which changes ${changed}.`;
}
