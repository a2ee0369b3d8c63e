// Finds the way around the engine's drawing of a puzzle. Its keys are its lights, then its switches.
import { drawing } from "#wasm";
import { stepAcross } from "./cube/net.js";

/**
 * @import { Run } from "#wasm"
 * @typedef {Run & { first: number }} Keys Side by side, from key number `first`.
 */

/** A cap is this many hundredths of its light's box. */
const CAP = 88;

/** @type {Geometry | undefined} */
let latest;

/** @param {string} puzzle */
export function geometryOf(puzzle) {
  if (latest?.puzzle !== puzzle) latest = new Geometry(puzzle);
  return latest;
}

export class Geometry {
  /** @type {Keys[]} */
  runs = [];
  count = 0;
  /**
   * From the top, and in each from the left. A net's rows run across its faces.
   * @type {Keys[][]}
   */
  #rows = [];

  /** @param {string} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.drawing = drawing(puzzle);
    const switches = this.drawing.switches.map(([x, y]) => ({
      x,
      y,
      count: 1,
      face: 0,
      row: 0,
      column: 0,
    }));
    for (const run of [...this.drawing.runs, ...switches]) {
      this.runs.push({ ...run, first: this.count });
      this.count += run.count;
    }
    this.lights = this.count - switches.length;
    for (const run of this.runs.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
      const row = this.#rows.at(-1);
      if (row?.[0].y === run.y) row.push(run);
      else this.#rows.push([run]);
    }
  }

  /**
   * The top left corner of a square of 1 with the key in its middle.
   * @param {number} key
   */
  spot(key) {
    const { x, y, first } = this.#runOf(key);
    return [x + key - first, y + (this.drawing.lightHeight - 1) / 2].map(rounded);
  }

  /** @param {number} light */
  placeOf(light) {
    const { face, row, column, first } = this.#runOf(light);
    return { face, row, column: column + light - first };
  }

  /** @param {number} x @param {number} y */
  keyAt(x, y) {
    const { lightHeight, rowPitch } = this.drawing;
    const row = this.#rows.find(([run]) => Math.abs(run.y + lightHeight / 2 - y) <= rowPitch / 2);
    const run = row?.find((run) => x >= run.x && x < run.x + run.count);
    return run && run.first + Math.floor(x - run.x);
  }

  /**
   * The keys that show in a square.
   * @param {number} left
   * @param {number} top
   * @param {number} side
   */
  keysWithin(left, top, side) {
    const runs = this.runs.filter(({ y }) => y + this.drawing.lightHeight > top && y < top + side);
    return runs.flatMap(({ x, count, first }) => {
      const [start, end] = [Math.max(0, Math.floor(left - x)), Math.min(count, left + side - x)];
      return Array.from({ length: Math.ceil(end - start) }, (_, along) => first + start + along);
    });
  }

  /**
   * Where an arrow key leads. Every key can be reached, even across holes, and a cube's cuts are crossed.
   * @param {number} key
   * @param {number} right
   * @param {number} down
   */
  step(key, right, down) {
    if (this.#isOneRow) return (key + right + down + this.count) % this.count;
    const [[, , size] = []] = this.drawing.plates;
    const across = size && stepAcross(size, key, right, down);
    if (across !== undefined) return across;
    const index = this.#rowIndexOf(key);
    const row = this.#rows[index + down] ?? [];
    const [x] = this.spot(key);
    const nearest = row.map(
      (run) => run.first + Math.max(0, Math.min(run.count - 1, Math.round(x + right - run.x))),
    );
    const offset = (/** @type {number} */ other) => this.spot(other)[0] - x;
    const ahead = nearest.filter((other) => right === 0 || offset(other) * right > 0);
    return ahead.sort((a, b) => Math.abs(offset(a)) - Math.abs(offset(b)))[0];
  }

  /** @param {number} key @param {number} right */
  rowEnd(key, right) {
    const row = this.#isOneRow ? this.runs : this.#rows[this.#rowIndexOf(key)];
    const { first, count } = row[right > 0 ? row.length - 1 : 0];
    return right > 0 ? first + count - 1 : first;
  }

  /**
   * A cap in a square of 100, as the attributes of an SVG path or of a rectangle.
   * @param {number} key
   */
  cap(key) {
    const { outline, rounding, lightHeight } = this.drawing;
    const isLight = key < this.lights;
    /** @param {number[]} corner */
    const scaled = ([x, y]) =>
      [x - 0.5, (y - 0.5) * lightHeight].map((offset) => Math.round(50 + offset * (CAP + 4)));
    if (isLight && outline.length > 0) return { d: `M${outline.map(scaled).join("L")}z` };
    const edge = (100 - CAP) / 2;
    return {
      x: edge,
      y: edge,
      width: CAP,
      height: CAP,
      rx: Math.round(CAP * (isLight ? rounding : 0.3)),
    };
  }

  /** The lines between lights as an SVG path, with a head on each arrow. */
  get linkPath() {
    const centre = (/** @type {number} */ light) => this.spot(light).map((edge) => edge + 0.5);
    /** @param {number[]} ends */
    const head = (ends) => {
      const [[fromX, fromY], [x, y]] = ends.map(centre);
      const back = Math.atan2(fromY - y, fromX - x);
      /** @param {number} distance @param {number} turn */
      const point = (distance, turn) =>
        [x + distance * Math.cos(back + turn), y + distance * Math.sin(back + turn)].map(rounded);
      return `M${point(0.72, 0.2)}L${point(0.5, 0)}L${point(0.72, -0.2)}`;
    };
    const { links, arrows } = this.drawing;
    const lines = [...links, ...arrows].map(([from, to]) => `M${centre(from)}L${centre(to)}`);
    return [...lines, ...arrows.map(head)].join("");
  }

  /** A graph has no rows, and going in order is sure to reach every key. */
  get #isOneRow() {
    return this.drawing.labels.length > 0;
  }

  /** @param {number} key */
  #runOf(key) {
    let [low, high] = [0, this.runs.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.runs[middle].first <= key) low = middle;
      else high = middle - 1;
    }
    return this.runs[low];
  }

  /** @param {number} key */
  #rowIndexOf(key) {
    const run = this.#runOf(key);
    return this.#rows.findIndex((row) => row.includes(run));
  }
}

/** @param {number} length */
function rounded(length) {
  return Math.round(length * 1000) / 1000;
}
