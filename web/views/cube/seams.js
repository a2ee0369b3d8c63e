// Shows on the net which edges join, where a press crosses a cut.
import { svg } from "../dom.js";
import { cutsAt, faceOf, OUTWARDS } from "./net.js";

/** @import { Side } from "./net.js" */

/** In lights: how far outside its face an edge is marked. */
const OUTSIDE = 0.2;

/**
 * Both edges of each cut are drawn alike, with a dot beside each of the two lights that meet.
 * @param {import("../geometry.js").Geometry} geometry
 * @param {number} size
 * @param {number} light
 */
export function seamsAt(geometry, size, light) {
  /** @param {number} light @param {Side} side */
  const edgeOf = (light, side) => {
    const [[right, down], [x, y]] = [OUTWARDS[side], geometry.spot(light)];
    const [faceX, faceY] = geometry.drawing.plates[faceOf(size, light)];
    const dot = [x + 0.5 + right * (0.5 + OUTSIDE), y + 0.5 + down * (0.5 + OUTSIDE)];
    const [from, along] = right ? [[dot[0], faceY + 0.1], "v"] : [[faceX + 0.1, dot[1]], "h"];
    return { dot, line: `M${from}${along}${size - 0.2}` };
  };
  return cutsAt(size, light).map(({ side, across, acrossSide }) => {
    const [one, other] = [edgeOf(light, side), edgeOf(across, acrossSide)];
    const isUpright = (/** @type {Side} */ side) => OUTWARDS[side][0] !== 0;
    // Edges that meet at a corner of the net are joined round it.
    const bend = isUpright(side) ? [other.dot[0], one.dot[1]] : [one.dot[0], other.dot[1]];
    const joins = isUpright(side) !== isUpright(acrossSide);
    return svg(
      "g",
      {},
      svg("path", { class: "seam", d: one.line + other.line }),
      joins && svg("path", { d: `M${one.dot}Q${bend} ${other.dot}` }),
      ...[one, other].map(({ dot: [cx, cy] }) => svg("circle", { cx, cy, r: 0.17 })),
    );
  });
}
