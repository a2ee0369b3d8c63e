// A board in words: for someone who plays by ear, and for the names of figures.
import { describe, lightsLeft, reach } from "#wasm";
import { geometryOf } from "./geometry.js";
import { stateName } from "./looks.js";
import { buttonOn, canPress, keyOf, markOn } from "./picture.js";
import { capitalised, counted, FACES, figure, keyPhrase, listed, puzzleTitle } from "./words.js";

/**
 * @import { Description } from "#wasm"
 * @import { Picture } from "./picture.js"
 * @typedef {{ name: string, keys: [key: number, label: string][] }} Line
 */

/** More than this are counted, and not named. */
const MOST_NAMED = { changes: 6, lights: 150 };
/** @type {Record<string, string | undefined>} By rows down and columns right. */
const DIRECTIONS = { "-1,0": "above", "1,0": "below", "0,-1": "left", "0,1": "right" };

/**
 * What a press changed, and how far there is to go.
 * @param {Description} puzzle
 * @param {ArrayLike<number>} before
 * @param {Picture} picture
 * @param {number} [from] The key that was pressed. Those beside it are named by their direction.
 */
export function changeWords(puzzle, before, picture, from) {
  const { cells } = picture;
  /** @type {number[]} */
  const changed = [];
  for (let light = 0; light < cells.length; light++)
    if (cells[light] !== before[light]) changed.push(light);
  if (changed.length === 0) return undefined;
  const name = (/** @type {number} */ light) =>
    directionTo(puzzle, from, light) ?? keyPhrase(puzzle.puzzle, light);
  const changes = Array.from({ length: puzzle.states }, (_, state) => {
    const lights = changed.filter((light) => cells[light] === state);
    const which =
      changed.length > MOST_NAMED.changes
        ? counted(lights.length, "light")
        : lights.map(name).join("; ");
    const shown = stateName(picture.look, state, puzzle.states);
    return lights.length > 0 && `${{ off: "Off", on: "On" }[shown] ?? `Now ${shown}`}: ${which}.`;
  });
  return [...changes, !picture.hasNoAim && leftWords(puzzle, picture)].filter(Boolean).join(" ");
}

/** @param {Description} puzzle @param {Picture} picture @param {number} key */
export function rowWords(puzzle, picture, key) {
  const geometry = geometryOf(puzzle.puzzle);
  if (key >= puzzle.lights || geometry.drawing.labels.length > 0)
    return boardWords(puzzle, picture);
  const { face, row } = geometry.placeOf(key);
  const line = linesOf(puzzle, (run) => run.face === face && run.row === row)[0];
  return lineWords(puzzle, picture, line) ?? `${line.name}: all dark.`;
}

/** @param {Description} puzzle @param {Picture} picture */
export function boardWords(puzzle, picture) {
  return `${picture.hasNoAim ? "" : `${leftWords(puzzle, picture)} `}${contentWords(puzzle, picture)}`;
}

/**
 * Each light that a key changes, and how it is now.
 * @param {Description} puzzle
 * @param {Picture} picture
 * @param {number} key
 */
export function reachWords(puzzle, { cells, look }, key) {
  if (!canPress(puzzle, key)) return "This cannot be pressed.";
  const reached = [...new Set(reach(puzzle.puzzle, buttonOn(puzzle, key) ?? 0))];
  const words = reached.map((light) => {
    const state = stateName(look, cells[light], puzzle.states);
    return `${light === key ? "itself" : keyPhrase(puzzle.puzzle, light)}, ${state}`;
  });
  return `Changes ${words.join("; ")}.`;
}

/** @param {string} name Of the puzzle. @param {Picture} picture */
export function figureWords(name, picture) {
  const numbering = picture.labels === "numbers" ? " The lights are numbered from 1." : "";
  return `${puzzleTitle(name)} board. ${contentWords(describe(name), picture)}${numbering}`;
}

/**
 * Presses in as few words as can be: a line for each row, unless they have an order.
 * @param {Description} puzzle
 * @param {Uint8Array} presses
 * @param {number[]} [order]
 */
export function pressLines(puzzle, presses, order) {
  const name = (/** @type {number} */ button) =>
    capitalised(keyPhrase(puzzle.puzzle, keyOf(puzzle, button)));
  if (order) return order.map((button, turn) => `${turn + 1}. ${name(button)}`);
  /** @param {[button: number, label: string][]} buttons */
  const pressed = (buttons) =>
    buttons.flatMap(([button, label]) =>
      presses[button] > 1 ? `${label} ×${presses[button]}` : presses[button] ? label : [],
    );
  if (puzzle.ownControls === "switches")
    return pressed(Array.from(presses, (_, button) => [button, name(button)]));
  return linesOf(puzzle).flatMap(({ name, keys }) =>
    pressed(keys).length > 0 ? `${name}: ${pressed(keys).join(", ")}` : [],
  );
}

/** @param {Description} puzzle @param {Picture} picture */
function leftWords({ puzzle }, { cells, goal }) {
  const board = { puzzle, cells: Uint8Array.from(cells), goal: goal && Uint8Array.from(goal) };
  return `${counted(lightsLeft(board), "light")} to go.`;
}

/** @param {Description} puzzle @param {Picture} picture */
function contentWords(puzzle, picture) {
  if (puzzle.lights > MOST_NAMED.lights) {
    const [lit, marked] = [picture.cells, picture.marks ?? []].map(
      (values) => Array.from(values).filter(Boolean).length,
    );
    const counts = [
      `${counted(lit, "light")} lit`,
      marked > 0 && `${figure(marked)} marked`,
      picture.highlight?.size && `${figure(picture.highlight.size)} highlighted`,
    ];
    return `${counts.filter(Boolean).join(", ")}. There are too many to list.`;
  }
  const switches = Array.from(
    { length: geometryOf(puzzle.puzzle).count - puzzle.lights },
    (_, index) => puzzle.lights + index,
  );
  const marked = switches
    .filter((key) => markOn(puzzle, picture, key))
    .map((key) => keyPhrase(puzzle.puzzle, key) + timesWords(markOn(puzzle, picture, key)));
  const lines = linesOf(puzzle).flatMap((line) => lineWords(puzzle, picture, line) ?? []);
  return [
    lines.join(" ") || "All dark.",
    ...(marked.length > 0 ? [`Ringed: ${listed(marked)}.`] : []),
  ].join(" ");
}

/**
 * Nothing, if there is nothing on it.
 * @param {Description} puzzle
 * @param {Picture} picture
 * @param {Line} line
 */
function lineWords(puzzle, picture, { name, keys }) {
  /** @param {string} word @param {(key: number) => string | false | undefined} noteOn Nothing leaves the key out. */
  const those = (word, noteOn) => {
    const labels = keys.flatMap(([key, label]) => {
      const note = noteOn(key);
      return typeof note === "string" ? [label + note] : [];
    });
    return labels.length > 0 ? [`${word} ${listed(labels)}`] : [];
  };
  const { look, labels, marking = "" } = picture;
  const stateNote = (state = 0) =>
    state > 0 && (puzzle.states > 2 ? ` (${stateName(look, state, puzzle.states)})` : "");
  const parts = [
    ...those(look === "arrows" ? "turned" : "lit", (key) => stateNote(picture.cells[key])),
    ...those("goal", (key) => stateNote(picture.goal?.[key])),
    ...those(["witness", "suspect"].includes(marking) ? "marked" : "ringed", (key) => {
      const mark = markOn(puzzle, picture, key);
      return mark > 0 && timesWords(mark);
    }),
    ...those("highlighted", (key) => picture.highlight?.has(key) && ""),
    ...those("labelled", (key) => Array.isArray(labels) && !!labels[key] && ` “${labels[key]}”`),
  ];
  return parts.length > 0 ? `${name}: ${parts.join("; ")}.` : undefined;
}

/** @param {number} times */
const timesWords = (times) => (times > 1 ? ` (${times} times)` : "");

/**
 * A graph is one line, and its lights go by their labels. Others go by their columns.
 * @param {Description} puzzle
 * @param {(run: import("#wasm").Run) => boolean} [isWanted]
 * @returns {Line[]}
 */
function linesOf({ puzzle, lights }, isWanted = () => true) {
  const { runs, drawing } = geometryOf(puzzle);
  if (drawing.labels.length > 0) return [{ name: "Lights", keys: [...drawing.labels.entries()] }];
  /** @type {Map<string, Line["keys"]>} */
  const lines = new Map();
  for (const { face, row, column, first, count } of runs.filter(
    (run) => run.first < lights && isWanted(run),
  )) {
    const name = drawing.plates.length > 0 ? `${FACES[face]}, row ${row + 1}` : `Row ${row + 1}`;
    /** @type {Line["keys"]} */
    const keys = Array.from({ length: count }, (_, along) => [
      first + along,
      String(column + along + 1),
    ]);
    lines.set(name, [...(lines.get(name) ?? []), ...keys]);
  }
  return [...lines].map(([name, keys]) => ({ name, keys }));
}

/** @param {Description} puzzle @param {number | undefined} from @param {number} light */
function directionTo({ puzzle, lights, family }, from, light) {
  if (from === light) return "here";
  if (from === undefined || from >= lights || !("rows" in family || family.kind === "cube"))
    return undefined;
  const [origin, place] = [from, light].map((key) => geometryOf(puzzle).placeOf(key));
  return origin.face === place.face
    ? DIRECTIONS[`${place.row - origin.row},${place.column - origin.column}`]
    : undefined;
}
