// The words that more than one screen uses.
/** @import { Description, Layout } from "#wasm" */

export const FACES = ["Up", "Left", "Front", "Right", "Back", "Down"];

export const KNOWN_PUZZLES = {
  "5x5": "Classic",
  cube: "Cube",
  "4x4-torus": "Mini",
  "5x5-mod3": "Lights Out 2000",
  merlin: "Merlin",
  "5x5-knight": "Knight",
};

/**
 * A short name for any puzzle.
 * @param {string} puzzle A canonical name.
 */
export function puzzleTitle(puzzle) {
  const known = /** @type {Record<string, string | undefined>} */ (KNOWN_PUZZLES)[puzzle];
  const spelled = puzzle
    .replace(/^graph:.*?(?=-mod\d$|$)/, "Graph")
    .replace(/^wiring(\w+):\w+/, "$1 custom wiring")
    .replace(/^cube(\d+)/, "$1×$1×$1 cube")
    .replace(/^(path|cycle)(\d+)/, "$1 of $2")
    .replace(/(\d)x(\d)/, "$1×$2")
    .replace(/-mod(\d)$/, ", $1 states")
    .replaceAll("-", " ");
  return known ?? capitalised(spelled);
}

/** @param {string} puzzle @param {number | string} states */
export function withStates(puzzle, states) {
  return `${puzzle.replace(/-mod\d$/, "")}-mod${states}`;
}

/** @param {Layout} layout @param {number} light */
export function lightName(layout, light) {
  if (layout.kind === "graph") return `Node ${layout.labels[light]}`;
  if (layout.kind === "grid") {
    return `Row ${Math.floor(light / layout.columns) + 1}, column ${(light % layout.columns) + 1}`;
  }
  const { size } = layout;
  const row = Math.floor(light / size);
  return `${FACES[Math.floor(row / size)]}, row ${(row % size) + 1}, column ${(light % size) + 1}`;
}

/**
 * What a press does.
 * @param {Description} puzzle
 */
export function ruleOf({ puzzle, layout, states }) {
  const has = (/** @type {string} */ word) => layout.kind === "grid" && puzzle.includes(word);
  const moves = has("knight")
    ? "its knight's moves"
    : has("diagonal")
      ? "its diagonal neighbours"
      : "its neighbours";
  const usual = `a light and ${moves}${has("torus") ? ", round the edges too" : ""}`;
  const lights = has("merlin")
    ? "a corner's block, a whole edge, or the middle cross"
    : has("wiring")
      ? "its own pattern of lights"
      : usual;
  return states > 2
    ? `A press adds 1 to ${lights}, and ${states} is off.`
    : `A press flips ${lights}.`;
}

/**
 * Why a witness proves a board impossible.
 * @param {Description} puzzle
 * @param {boolean} hasGoal
 */
export function impossibility({ states }, hasGoal) {
  if (states > 2) {
    return `Impossible: add each marked light times its mark. No press changes that total mod ${states}, and the goal's is different.`;
  }
  const wrong = hasGoal ? "differ from the goal" : "are lit";
  return `Impossible: an odd number of the marked lights ${wrong}, and every press flips an even number of them.`;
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
  const ending = Number(number) === 1 ? "" : noun.endsWith("s") ? "es" : "s";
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
 * The places of a row that are set, counting from 1.
 * @param {ArrayLike<number>} row
 */
export function placesIn(row) {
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
