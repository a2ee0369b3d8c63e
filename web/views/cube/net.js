// How a cube's six faces lie in its net: the five hinges that hold them together, and the seven cuts.

/** In the order of the lights. */
export const [U, L, F, R, B, D] = [0, 1, 2, 3, 4, 5];
export const FACES = [U, L, F, R, B, D];

/** @typedef {"left" | "top" | "right" | "bottom"} Side */

/** A step out of a face by each side, to the right and down. @type {Record<Side, [number, number]>} */
export const OUTWARDS = { left: [-1, 0], top: [0, -1], right: [1, 0], bottom: [0, 1] };

/** For each face, the hinges on the way to it from the front. @type {Side[][]} */
export const HINGES = [["top"], ["left"], [], ["right"], ["right", "right"], ["bottom"]];

/**
 * The edges that meet when the net is folded. Most run opposite ways in the net.
 * @type {{ ends: [number, Side][], isReversed: boolean }[]}
 */
const CUTS = [
  cut([U, "left"], [L, "top"], false),
  cut([U, "right"], [R, "top"], true),
  cut([U, "top"], [B, "top"], true),
  cut([D, "left"], [L, "bottom"], true),
  cut([D, "right"], [R, "bottom"], false),
  cut([D, "bottom"], [B, "bottom"], true),
  cut([L, "left"], [B, "right"], false),
];

/** @param {[number, Side]} one @param {[number, Side]} other @param {boolean} isReversed */
function cut(one, other, isReversed) {
  return { ends: [one, other], isReversed };
}

/** @param {number} size @param {number} light */
export const faceOf = (size, light) => Math.floor(light / size ** 2);

/**
 * The lights along one side of a face, from its left or its top.
 * @param {number} size
 * @param {[number, Side]} edge
 */
function lightsAlong(size, [face, side]) {
  const [right, down] = OUTWARDS[side];
  const line = right + down > 0 ? size - 1 : 0;
  return Array.from({ length: size }, (_, along) => {
    const [row, column] = right ? [along, line] : [line, along];
    return (face * size + row) * size + column;
  });
}

/**
 * Each cut that a light lies on: its own side there, and the light and the side across it.
 * @param {number} size
 * @param {number} light
 */
export function cutsAt(size, light) {
  return CUTS.flatMap(({ ends, isReversed }) =>
    ends.flatMap((edge, end) => {
      const [along, other] = [lightsAlong(size, edge).indexOf(light), ends[1 - end]];
      if (along < 0) return [];
      const across = lightsAlong(size, other)[isReversed ? size - 1 - along : along];
      return { side: edge[1], across, acrossSide: other[1] };
    }),
  );
}

/** Where a step leads, if it crosses a cut. @param {number} size @param {number} light @param {number} right @param {number} down */
export function stepAcross(size, light, right, down) {
  const isThatWay = (/** @type {Side} */ side) => String(OUTWARDS[side]) === String([right, down]);
  return cutsAt(size, light).find(({ side }) => isThatWay(side))?.across;
}
