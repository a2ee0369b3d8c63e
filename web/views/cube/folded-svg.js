// A cube's still picture, folded part or all of the way. With no perspective, each face is just its flat drawing, skewed.
import { shape } from "../svg-tree.js";
import { FIRST_VIEW, poseOf } from "./folding.js";
import { F, FACES } from "./net.js";

/** @import { Shape } from "../svg-tree.js" */

/** How dark a face is made, when it is edge on. */
const SHADE = 0.3;

/**
 * The faces from back to front, as large as fits in a frame whose top left corner is the origin.
 * @param {number[][]} plates Each face's left, top and side in the net.
 * @param {(Shape | "" | false | undefined)[]} keys As they lie in the net.
 * @param {number} fold
 * @param {{ width: number, height: number }} frame
 * @param {import("../inks.js").Ink} ink
 */
export function foldedFaces(plates, keys, fold, frame, ink) {
  const view = { yaw: fold * FIRST_VIEW.yaw, pitch: fold * FIRST_VIEW.pitch };
  const poses = FACES.map((face) => ({ face, ...poseOf(face, fold, view) }));
  const [xs, ys] = [0, 1].map((axis) =>
    poses.flatMap(({ centre, right, down }) => {
      const reach = (Math.abs(right[axis]) + Math.abs(down[axis])) / 2;
      return [centre[axis] - reach, centre[axis] + reach];
    }),
  );
  const [[left, right], [top, bottom]] = [xs, ys].map((all) => [
    Math.min(...all),
    Math.max(...all),
  ]);
  const scale = Math.min(frame.width / (right - left), frame.height / (bottom - top));
  const middle = [frame.width - scale * (left + right), frame.height - scale * (top + bottom)];
  // A face takes in half of the gap on each side.
  const [side, , size] = plates[F];
  const perFace = size * size;
  return poses
    .sort((one, other) => one.centre[2] - other.centre[2])
    .flatMap(({ face, centre, right, down, outward }) => {
      const isOutside = outward[2] > 0;
      if (!isOutside && fold === 1) return [];
      const [x, y] = plates[face].map((corner) => corner + size / 2);
      const axes = [right[0], right[1], down[0], down[1]].map((along) => (along * scale) / side);
      const place = [0, 1].map((axis) => middle[axis] / 2 + scale * centre[axis]);
      const [matrix, back] = [
        [...axes, ...place],
        [-x, -y],
      ].map((list) => list.map(rounded).join(" "));
      const [corner, plate] = [side / 2, { width: rounded(side), height: rounded(side) }];
      const panel = { x: rounded(x - corner), y: rounded(y - corner), ...plate };
      const pen = { stroke: ink.line, "stroke-width": 0.06, "stroke-linejoin": "round" };
      const shade = rounded(SHADE * (1 - Math.abs(outward[2])));
      return shape(
        "g",
        { transform: `matrix(${matrix}) translate(${back})` },
        shape("rect", { ...panel, fill: ink.case, ...pen }),
        ...(isOutside ? keys.slice(face * perFace, (face + 1) * perFace) : []),
        shape("rect", { ...panel, fill: ink.shade, opacity: shade, "pointer-events": "none" }),
      );
    });
}

/** @param {number} number */
const rounded = (number) => Number(number.toFixed(3));
