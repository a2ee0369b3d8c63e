// A board as an image with one pixel for each light.
import { html } from "./dom.js";
import { geometryOf } from "./geometry.js";
import { oneColourEach } from "./palette.js";

/** @import { Picture } from "./picture.js" */

/**
 * @param {import("#wasm").Description} puzzle
 * @param {Picture} picture
 * @param {import("./palette.js").Palette} palette In hex.
 */
export function bitmapOf({ puzzle, states }, picture, palette) {
  const { drawing, runs } = geometryOf(puzzle);
  const { width, rowPitch } = drawing;
  const height = Math.round(drawing.height / rowPitch);
  const { values, colours } = oneColourEach(picture, states, palette);
  const pixelFor = Uint32Array.from(colours, pixelOf);

  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (const { x, y, count, first } of runs) {
    const start = Math.round(y / rowPitch) * width + Math.floor(x);
    for (let along = 0; along < count; along++)
      pixels[start + along] = pixelFor[values[first + along]];
  }
  const canvas = html("canvas", { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** @param {string} colour As #rrggbb or #rrggbbaa. */
function pixelOf(colour) {
  const channel = (/** @type {number} */ start) =>
    Number.parseInt(colour.slice(start, start + 2) || "ff", 16);
  return new Uint32Array(Uint8Array.from([1, 3, 5, 7], channel).buffer)[0];
}
