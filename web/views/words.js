// The words that more than one screen uses.
import { describe, pressRule } from "#wasm";
import { geometryOf } from "./geometry.js";

/** @import { Description, Family, Moves } from "#wasm" */

export const FACES = ["Up", "Left", "Front", "Right", "Back", "Down"];

export const KNOWN_PUZZLES = {
  "5x5": "Classic",
  cube: "Cube",
  "4x4-torus": "Mini",
  "5x5-mod3": "Lights Out 2000",
  merlin: "Merlin",
  "5x5-knight": "Knight",
  hex4: "Hexagon",
  "5x5-litonly": "Lit only",
};

/**
 * A short name for any puzzle.
 * @param {string} name
 */
export function puzzleTitle(name) {
  const description = describe(name);
  const known = /** @type {Record<string, string | undefined>} */ (KNOWN_PUZZLES)[
    description.puzzle
  ];
  const { states, buttons, ownControls, wantsAllSame } = description;
  const parts = [
    familyTitle(description),
    ownControls && (ownControls === "switches" ? counted(buttons, "switch") : "own presses"),
    states > 2 && `${states} states`,
    wantsAllSame && "all the same",
    description.litOnly && "lit only",
  ];
  return known ?? parts.filter(Boolean).join(", ");
}

/** @param {Description} puzzle */
function familyTitle({ family, lights }) {
  switch (family.kind) {
    case "grid": {
      const options = [
        family.torus && "torus",
        family.moves !== "cross" && family.moves,
        family.holes > 0 && "with holes",
      ];
      return [`${family.rows}×${family.columns}`, ...options].filter(Boolean).join(" ");
    }
    case "cube":
      return `${family.size}×${family.size}×${family.size} cube`;
    case "wiring":
      return `${family.rows}×${family.columns} custom wiring`;
    case "hexagon":
    case "path":
      return `${capitalised(family.kind)} of ${lights}`;
    case "cycle":
      return `Ring of ${lights}`;
    default:
      return capitalised(family.kind);
  }
}

/**
 * A, B… Z, AA, AB, as in a spreadsheet.
 * @param {number} index
 * @returns {string}
 */
export function switchName(index) {
  return (
    (index < 26 ? "" : switchName(Math.floor(index / 26) - 1)) +
    String.fromCharCode(65 + (index % 26))
  );
}

/** @param {string} puzzle @param {number} key */
export function keyName(puzzle, key) {
  const geometry = geometryOf(puzzle);
  const { labels, plates } = geometry.drawing;
  if (key >= geometry.lights) return `Switch ${switchName(key - geometry.lights)}`;
  if (labels.length > 0) return `Node ${labels[key]}`;
  const { face, row, column } = geometry.placeOf(key);
  return `${plates.length > 0 ? `${FACES[face]}, row` : "Row"} ${row + 1}, column ${column + 1}`;
}

/**
 * A key's name in the middle of a sentence.
 * @param {string} puzzle
 * @param {number} key
 */
export function keyPhrase(puzzle, key) {
  return keyName(puzzle, key)
    .replace(/^Node/, "light")
    .replace(/^Row|^Switch/, (word) => word.toLowerCase());
}

/** @type {Record<Moves, string>} */
const REACHES = {
  cross: "its neighbours",
  diagonal: "its diagonal neighbours",
  knight: "its knight's moves",
  king: "the eight around it",
  rook: "the rest of its row and column",
};

/** @type {Partial<Record<Family["kind"], string>>} */
const OWN_RULES = {
  merlin: "a corner's block, a whole edge, or the middle cross",
  wiring: "its own pattern of lights",
};

/**
 * What a press does.
 * @param {Description} puzzle
 * @param {import("./looks.js").Look} [look]
 */
export function ruleOf({ puzzle, family, states, ownControls, litOnly }, look) {
  const isCounted = states > 2 && (look ?? "digits") === "digits";
  const rule = ownControls && pressRule(puzzle);
  if (rule && rule.kind === "known" && !rule.itself)
    return `A press changes ${pressWords(rule)}${isCounted ? `, and ${states} is off` : ""}.`;
  if (ownControls) {
    const what = ownControls === "switches" ? "switch" : "button";
    return `Each ${what} changes its own lights${isCounted ? `, and ${states} is off` : ""}.`;
  }
  const grid = family.kind === "grid" ? family : undefined;
  const others =
    geometryOf(puzzle).drawing.arrows.length > 0
      ? "those that it leads to"
      : REACHES[grid?.moves ?? "cross"];
  const lights =
    OWN_RULES[family.kind] ?? `a light and ${others}${grid?.torus ? ", round the edges too" : ""}`;
  if (litOnly) return `A press flips ${lights}, but only a lit one can be pressed.`;
  if (look === "arrows") return `A press turns ${lights} clockwise.`;
  if (isCounted) return `A press adds 1 to ${lights}, and ${states} is off.`;
  return `A press ${states > 2 ? "changes" : "flips"} ${lights}.`;
}

/** The moves, as the editor offers them. */
export const MOVE_NAMES = {
  cross: "Cross",
  diagonal: "Diagonal",
  king: "All round",
  rook: "Lines",
  knight: "Knight",
};

/** @param {import("#wasm").PressRule} rule */
export function ruleName(rule) {
  const name = rule.kind === "known" ? MOVE_NAMES[rule.moves].toLowerCase() : "your pattern";
  const isApart = rule.kind === "known" && !rule.itself;
  return [name, rule.wraps && "wrapping", isApart && "not itself"].filter(Boolean).join(", ");
}

/**
 * What a press changes.
 * @param {import("#wasm").PressRule} rule
 */
export function pressWords(rule) {
  const edges = rule.wraps ? ", round the edges too" : "";
  if (rule.kind !== "known") return `the same pattern at every button${edges}`;
  return `${rule.itself ? "a light and" : "not the light itself, but"} ${REACHES[rule.moves]}${edges}`;
}

/**
 * Why a witness proves a board impossible.
 * @param {Description} puzzle
 * @param {boolean} hasGoal
 */
export function proofOf({ states, wantsAllSame }, hasGoal) {
  if (states > 2) {
    return `add each marked light times its mark. No press changes that total mod ${states}, and the goal's is different.`;
  }
  const odd = `an odd number of the marked lights ${hasGoal ? "differ from the goal" : "are lit"}`;
  return wantsAllSame
    ? `${odd}, every press flips an even number of them, and they are an even number in all.`
    : `${odd}, and every press flips an even number of them.`;
}

/** @param {Description} puzzle @param {boolean} hasGoal */
export function impossibility(puzzle, hasGoal) {
  return `Impossible: ${proofOf(puzzle, hasGoal)}`;
}

/** @param {number | bigint} number */
export function figure(number) {
  const digits = String(number);
  if (digits.length <= 15) return number.toLocaleString("en");
  const exponent = [...String(digits.length - 1)]
    .map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])
    .join("");
  return `about ${digits[0]}.${digits[1]} × 10${exponent}`;
}

/**
 * "1 press", "2 presses".
 * @param {number | bigint} number
 * @param {string} noun
 */
export function counted(number, noun) {
  const ending = Number(number) === 1 ? "" : /(s|ch)$/.test(noun) ? "es" : "s";
  return `${figure(number)} ${noun}${ending}`;
}

/**
 * "a, b and c".
 * @param {(string | number)[]} items
 */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}

/**
 * The positions in a row that are not 0, counting from 1.
 * @param {ArrayLike<number>} row
 */
export function nonZeroPositions(row) {
  return Array.from(row).flatMap((value, place) => (value ? [place + 1] : []));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
