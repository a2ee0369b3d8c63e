// A picture of the visitor's game, and the board that is read from it.
import {
  checkPictureSize,
  describe,
  edit,
  limits,
  pressRule,
  readPicture,
  straighten,
} from "#wasm";
import { inWorker } from "../../../engine/in-worker.js";
import { Refusal, unlessRefused } from "../../../engine/refusal.js";
import { html } from "../../../views/dom.js";
import { frameOf } from "../step.js";

/**
 * @import { Edited, PictureReading } from "#wasm"
 * @import { Photo } from "../editing.js"
 */

const MOST_MEGABYTES = 60;
/** Finer than a board of 32 cells to a side needs, and small enough to keep over a reload. */
const LONGEST_SIDE = 1400;
const BACKDROP_SIDE = 640;
/** @type {import("#wasm").PressRule} */
const CROSS = { kind: "known", moves: "cross", wraps: false, itself: true };

/** @param {ImageData} pixels */
export function canvasOf(pixels) {
  const canvas = html("canvas", {
    width: pixels.width,
    height: pixels.height,
    "aria-hidden": "true",
  });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

/**
 * Upright, as the browser would show it.
 * @param {Translate} t
 * @param {Blob | string} source
 */
export async function decode(t, source) {
  const isFile = typeof source !== "string";
  if (isFile && source.size > MOST_MEGABYTES * 1e6)
    throw new Refusal(t("solver.pictureTooLarge", { megabytes: MOST_MEGABYTES }));
  const refuse = () => Promise.reject(new Refusal(t("solver.pictureUnreadable")));
  // An image tells its size before it is decoded.
  const image = html("img", { src: isFile ? URL.createObjectURL(source) : source });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }))
    .catch(refuse)
    .finally(() => URL.revokeObjectURL(image.src));
  checkPictureSize(image.naturalWidth, image.naturalHeight);
  const bitmap = await createImageBitmap(isFile ? source : image).catch(refuse);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = html("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "gray", imageSmoothingQuality: "high" }).fillRect(
    0,
    0,
    width,
    height,
  );
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return {
    pixels: pen.getImageData(0, 0, width, height),
    image: isFile ? canvas.toDataURL("image/jpeg", 0.85) : source,
  };
}

/** @param {Edited} board */
const statesOf = (board) => Math.min(describe(board.puzzle).states, limits().pictureStates);

/**
 * Looks for the grid, off the page's thread if it can. With none, the board stays as it is.
 * @param {Edited} board Its rule and its goal are kept.
 * @param {{ image: string, pixels: ImageData }} decoded
 * @param {AbortSignal} signal
 * @returns {Promise<(board: Edited) => [Edited, Photo]>}
 */
export async function findGrid(board, decoded, signal) {
  const { pixels } = decoded;
  // Two states are the default, and so no word on how many colours the game has.
  const options = statesOf(board) > 2 ? { states: statesOf(board) } : {};
  /** @type {PictureReading | undefined} */
  const reading = await inWorker({ pixels, options }, { signal }).catch(() =>
    signal.aborted ? undefined : unlessRefused(() => readPicture(pixels, options)),
  );
  const side = 0.35 * Math.min(pixels.width, pixels.height);
  /** @type {Photo["corners"]} */
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => [pixels.width / 2 + x * side, pixels.height / 2 + y * side]);
  const photo = { ...decoded, corners, doubtful: [], order: [], isRead: false };
  return (board) =>
    reading ? withReading(board, { ...photo, isConfirmed: true }, reading) : [{ ...board }, photo];
}

/**
 * @param {Edited} board It gives the size, if it has rows and columns.
 * @param {Photo} photo
 */
export function readAgain(board, photo) {
  const { rows, columns } = frameOf(describe(board.puzzle)) ?? { rows: 5, columns: 5 };
  const options = { corners: photo.corners, rows, columns, states: statesOf(board) };
  return withReading(board, photo, readPicture(photo.pixels, options));
}

/** @param {Edited} board @param {Photo} photo @param {PictureReading} reading @returns {[Edited, Photo]} */
function withReading(board, photo, { board: read, corners, doubtful, sure }) {
  const { states } = describe(read.puzzle);
  const { rows, columns } = frameOf(describe(read.puzzle)) ?? { rows: 1, columns: 1 };
  const own = frameOf(describe(board.puzzle));
  // Presses that were given one by one mean nothing at another size.
  const rule = pressRule(board.puzzle) ?? CROSS;
  const hasSize = own?.rows === rows && own.columns === columns;
  const resized = hasSize
    ? board
    : edit(edit(board, { kind: "rule", rule }), { kind: "resize", rows, columns });
  const isWhole = resized.cells.length === read.cells.length;
  const shaped = isWhole ? resized : edit(resized, { kind: "shape", puzzle: read.puzzle });
  const whole = states > statesOf(shaped) ? edit(shaped, { kind: "states", states }) : shaped;
  const order = photo.order.length === states ? photo.order : [...Array(states).keys()];
  const isSameGrid =
    hasSize && order === photo.order && photo.colours?.length === read.cells.length;
  const mended = isSameGrid ? mendedLights(board, photo) : [];
  const cells = read.cells.map((colour, light) =>
    mended.includes(light) ? board.cells[light] : order[colour],
  );
  const [colours, isConfirmed] = [[...read.cells], photo.isConfirmed && sure];
  return [
    { ...whole, cells },
    { ...photo, corners, doubtful, order, colours, mended, isConfirmed, isRead: true },
  ];
}

/** @param {Edited} board @param {Photo} photo */
function mendedLights({ cells }, { colours = [], order, mended = [] }) {
  return [...cells.keys()].filter(
    (light) => mended.includes(light) || cells[light] !== order[colours[light]],
  );
}

/**
 * @param {Edited} board
 * @param {Photo} photo
 * @param {number} state It changes places with the next.
 * @returns {[Edited, Photo]}
 */
export function swapped(board, photo, state) {
  const swap = (/** @type {number} */ old) =>
    ({ [state]: state + 1, [state + 1]: state })[old] ?? old;
  return [
    { ...board, cells: board.cells.map(swap) },
    { ...photo, order: photo.order.map(swap) },
  ];
}

/**
 * The board alone, seen from straight ahead.
 * @param {Photo} photo
 */
export function backdropOf({ pixels, corners }) {
  const data = straighten(pixels, corners, BACKDROP_SIDE, BACKDROP_SIDE);
  return canvasOf(new ImageData(new Uint8ClampedArray(data), BACKDROP_SIDE));
}
