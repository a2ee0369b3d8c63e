// A board as an image with one pixel for each light.
import { html } from "./dom.js";
import { CASE_COLOUR, MARK_COLOUR, STATE_COLOURS, WITNESS_COLOUR } from "./picture.js";
import { placesOf } from "./places.js";

/** @import { Picture } from "./picture.js" */

/**
 * The marks alone if there are any, since one pixel cannot show both.
 * @param {import("#wasm").Description} puzzle
 * @param {Picture} picture
 */
export function bitmapOf({ layout, lights, states }, { cells, marks, marking }) {
  const { width, height, spot } = placesOf(layout);
  const showsMarks = marks !== undefined && marking !== "hint";
  const values = showsMarks ? marks : cells;
  const twoMarks = [CASE_COLOUR, marking === "witness" ? WITNESS_COLOUR : MARK_COLOUR];
  const palette = Uint32Array.from(showsMarks && states === 2 ? twoMarks : STATE_COLOURS, pixelOf);

  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const run = layout.kind === "cube" ? layout.size : width;
  for (let first = 0; first < lights; first += run) {
    const [x, y] = spot(first);
    for (let offset = 0; offset < run; offset++)
      pixels[y * width + x + offset] = palette[values[first + offset]];
  }
  const canvas = html("canvas", { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** @param {string} colour As #rrggbb. */
function pixelOf(colour) {
  const channels = [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}
