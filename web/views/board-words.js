// A board in words: for someone who plays by ear, and for the names of figures.

import { describe, lightsLeft, reach } from "#wasm";
import { geometryOf } from "./geometry.js";
import { isOnOrOff, stateName } from "./looks.js";
import { buttonOn, canPress, keyOf, markOn } from "./picture.js";
import {
  faceName,
  keyLabel,
  keyPhrase,
  listed,
  puzzleTitle,
  sentences,
  withCommas,
  withSemicolons,
} from "./words.js";

/**
 * @import { Description } from "#wasm"
 * @import { Picture } from "./picture.js"
 * @typedef {{ name: string, keys: [key: number, label: string][] }} Line
 */

/** More than this are counted, and not named. */
const MOST_NAMED = { changes: 6, lights: 150 };
/** @type {Record<string, "above" | "below" | "left" | "right" | undefined>} By rows down and columns right. */
const DIRECTIONS = { "-1,0": "above", "1,0": "below", "0,-1": "left", "0,1": "right" };

/**
 * What a press changed, and how far there is to go.
 * @param {Translate} t
 * @param {Description} puzzle
 * @param {ArrayLike<number>} before
 * @param {Picture} picture
 * @param {number} [from] The key that was pressed. Those beside it are named by their direction.
 */
export function changeWords(t, puzzle, before, picture, from) {
  const { cells, look } = picture;
  /** @type {number[]} */
  const changed = [];
  for (let light = 0; light < cells.length; light++)
    if (cells[light] !== before[light]) changed.push(light);
  if (changed.length === 0) return undefined;
  const name = (/** @type {number} */ light) => {
    const direction = directionTo(puzzle, from, light);
    return direction ? t(`board.direction.${direction}`) : keyPhrase(t, puzzle.puzzle, light);
  };
  const changes = Array.from({ length: puzzle.states }, (_, state) => {
    const those = changed.filter((light) => cells[light] === state);
    if (those.length === 0) return undefined;
    const lights =
      changed.length > MOST_NAMED.changes
        ? t("board.changed.count", { count: those.length })
        : withSemicolons(t, those.map(name));
    return isOnOrOff(look, state, puzzle.states)
      ? t(state ? "board.changed.on" : "board.changed.off", { lights })
      : t("board.changed.state", { state: stateName(t, look, state, puzzle.states), lights });
  });
  return sentences(t, ...changes, !picture.hasNoAim && leftWords(t, puzzle, picture));
}

/** @param {Translate} t @param {Description} puzzle @param {Picture} picture @param {number} key */
export function rowWords(t, puzzle, picture, key) {
  const geometry = geometryOf(puzzle.puzzle);
  if (key >= puzzle.lights || geometry.drawing.labels.length > 0)
    return boardWords(t, puzzle, picture);
  const { face, row } = geometry.placeOf(key);
  const line = linesOf(t, puzzle, (run) => run.face === face && run.row === row)[0];
  return lineWords(t, puzzle, picture, line) ?? t("board.lineAllDark", { line: line.name });
}

/** @param {Translate} t @param {Description} puzzle @param {Picture} picture */
export function boardWords(t, puzzle, picture) {
  return sentences(
    t,
    !picture.hasNoAim && leftWords(t, puzzle, picture),
    contentWords(t, puzzle, picture),
  );
}

/**
 * Each light that a key changes, and how it is now.
 * @param {Translate} t
 * @param {Description} puzzle
 * @param {Picture} picture
 * @param {number} key
 */
export function reachWords(t, puzzle, { cells, look }, key) {
  if (!canPress(puzzle, key)) return t("board.cannotBePressed");
  const reached = [...new Set(reach(puzzle.puzzle, buttonOn(puzzle, key) ?? 0))];
  const words = reached.map((light) => {
    const state = stateName(t, look, cells[light], puzzle.states);
    return withCommas(t, [
      light === key ? t("board.lightItself") : keyPhrase(t, puzzle.puzzle, light),
      state,
    ]);
  });
  return t("board.changesLights", { lights: withSemicolons(t, words) });
}

/** @param {Translate} t @param {string} name Of the puzzle. @param {Picture} picture */
export function figureWords(t, name, picture) {
  return sentences(
    t,
    t("board.titledBoard", { title: puzzleTitle(t, name) }),
    contentWords(t, describe(name), picture),
    picture.labels === "numbers" && t("board.numberedFromOne"),
  );
}

/**
 * Presses in as few words as can be: a line for each row, unless they have an order.
 * @param {Translate} t
 * @param {Description} puzzle
 * @param {Uint8Array} presses
 * @param {number[]} [order]
 */
export function pressLines(t, puzzle, presses, order) {
  const name = (/** @type {number} */ button) => keyLabel(t, puzzle.puzzle, keyOf(puzzle, button));
  if (order) return order.map((button, turn) => `${turn + 1}. ${name(button)}`);
  /** @param {[button: number, label: string][]} buttons */
  const pressed = (buttons) =>
    buttons.flatMap(([button, label]) =>
      presses[button] > 1 ? `${label} ×${presses[button]}` : presses[button] ? label : [],
    );
  if (puzzle.ownControls === "switches")
    return pressed(Array.from(presses, (_, button) => [button, name(button)]));
  return linesOf(t, puzzle).flatMap(({ name, keys }) =>
    pressed(keys).length > 0
      ? t("board.namedDetails", { name, details: withCommas(t, pressed(keys)) })
      : [],
  );
}

/** @param {Translate} t @param {Description} puzzle @param {Picture} picture */
function leftWords(t, { puzzle }, { cells, goal }) {
  const board = { puzzle, cells: Uint8Array.from(cells), goal: goal && Uint8Array.from(goal) };
  return t("board.lightsToGo", { count: lightsLeft(board) });
}

/** @param {Translate} t @param {Description} puzzle @param {Picture} picture */
function contentWords(t, puzzle, picture) {
  if (puzzle.lights > MOST_NAMED.lights) {
    const [lit, marked] = [picture.cells, picture.marks ?? []].map(
      (values) => Array.from(values).filter(Boolean).length,
    );
    const counts = withCommas(t, [
      t("board.count.lit", { count: lit }),
      marked > 0 && t("board.count.marked", { count: marked }),
      picture.highlight?.size && t("board.count.highlighted", { count: picture.highlight.size }),
    ]);
    return t("board.tooManyToList", { counts });
  }
  const switches = Array.from(
    { length: geometryOf(puzzle.puzzle).count - puzzle.lights },
    (_, index) => puzzle.lights + index,
  );
  const marked = switches
    .filter((key) => markOn(puzzle, picture, key))
    .map((key) => withTimes(t, keyPhrase(t, puzzle.puzzle, key), markOn(puzzle, picture, key)));
  const lines = linesOf(t, puzzle).flatMap((line) => lineWords(t, puzzle, picture, line) ?? []);
  return sentences(
    t,
    sentences(t, ...lines) || t("board.allDark"),
    marked.length > 0 && t("board.ringedSwitches", { switches: listed(t, marked) }),
  );
}

/**
 * Nothing, if there is nothing on it.
 * @param {Translate} t
 * @param {Description} puzzle
 * @param {Picture} picture
 * @param {Line} line
 */
function lineWords(t, puzzle, picture, { name, keys }) {
  /**
   * @param {"lit" | "turned" | "goal" | "marked" | "ringed" | "highlighted" | "outlined" | "labelled"} kind
   * @param {(key: number, name: string) => string | false | undefined} word Nothing leaves the key out.
   */
  const those = (kind, word) => {
    const names = keys.flatMap(([key, name]) => word(key, name) || []);
    return names.length > 0 && t(`board.inLine.${kind}`, { lights: listed(t, names) });
  };
  const { look, labels, marking = "" } = picture;
  const withState = (/** @type {string} */ name, state = 0) =>
    state > 0 &&
    (puzzle.states > 2 ? `${name} (${stateName(t, look, state, puzzle.states)})` : name);
  const details = withSemicolons(t, [
    those(look === "arrows" ? "turned" : "lit", (key, name) => withState(name, picture.cells[key])),
    those("goal", (key, name) => withState(name, picture.goal?.[key])),
    those(["witness", "suspect"].includes(marking) ? "marked" : "ringed", (key, name) => {
      const mark = markOn(puzzle, picture, key);
      return mark > 0 && withTimes(t, name, mark);
    }),
    those("highlighted", (key, name) => picture.highlight?.has(key) && name),
    those("outlined", (key, name) => marking !== "link" && picture.focus?.includes(key) && name),
    those("labelled", (key, name) => {
      const label = Array.isArray(labels) && labels[key];
      return label && t("board.labelledLight", { name, label });
    }),
  ]);
  return details ? t("board.namedSentence", { name, details }) : undefined;
}

/** @param {Translate} t @param {string} name @param {number} times */
const withTimes = (t, name, times) => (times > 1 ? t("board.markedTimes", { name, times }) : name);

/**
 * A graph is one line, and its lights go by their labels. Others go by their columns.
 * @param {Translate} t
 * @param {Description} puzzle
 * @param {(run: import("#wasm").Run) => boolean} [isWanted]
 * @returns {Line[]}
 */
function linesOf(t, { puzzle, lights }, isWanted = () => true) {
  const { runs, drawing } = geometryOf(puzzle);
  if (drawing.labels.length > 0)
    return [{ name: t("board.lineName.graph"), keys: [...drawing.labels.entries()] }];
  /** @type {Map<string, Line["keys"]>} */
  const lines = new Map();
  for (const { face, row, column, first, count } of runs.filter(
    (run) => run.first < lights && isWanted(run),
  )) {
    const name =
      drawing.plates.length > 0
        ? t("board.lineName.cube", { face: faceName(t, face), row: row + 1 })
        : t("board.lineName.grid", { row: row + 1 });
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
