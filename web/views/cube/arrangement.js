// Shares the room between the solid and its net. Where both cannot be large, one is a small map.

/**
 * @typedef {{ width: number, height: number }} Size
 * @typedef {Size & { x: number, y: number }} Box In pixels.
 * @typedef {Size & { leastLight: number }} Net In lights, with its rim.
 * @typedef {object} Arrangement
 * @property {"both" | "cube" | "net"} large
 * @property {Box} net
 * @property {Box} solid A square that holds it, however it rests.
 * @property {Box} [arrows]
 * @property {Box} [swap] The button around the map.
 */

/** The cube's edge, as a share of the square that holds it. */
export const EDGE = 0.62;
/** In pixels, as are those below. A net with smaller lights scrolls. */
export const LEAST_LIGHT = { pressed: 24, shown: 12 };
/** Beside its net, the solid is worth having if its square is this large. */
const LEAST_SOLID = 220;
const ARROW = 32;
const MAP = { width: 76, height: 58, caption: 20 };
const GAP = 8;

/** @param {number} x @param {number} y @param {number} width @returns {Box} */
const box = (x, y, width, height = width) => ({ x, y, width, height });

/**
 * @param {Size} room
 * @param {Net} net
 * @param {"cube" | "net"} large Which has the room, if only one can.
 * @returns {Arrangement}
 */
export function arrangement(room, net, large) {
  return sideBySide(room, net) ?? (large === "cube" ? largeCube(room) : largeNet(room, net));
}

/** @param {Size} room @param {Net} net @returns {Arrangement | undefined} */
function sideBySide({ width, height }, net) {
  const light = Math.min(
    Math.max(LEAST_LIGHT.pressed, (0.54 * width) / net.width),
    height / net.height,
  );
  const [netWidth, netHeight] = [light * net.width, light * net.height];
  const side = Math.min(width - netWidth - GAP, height - ARROW);
  if (light < LEAST_LIGHT.pressed || width - netWidth < LEAST_SOLID) return undefined;
  const gap = Math.min(4 * GAP, width - netWidth - side);
  const [left, top] = [(width - netWidth - side - gap) / 2, (height - side - ARROW) / 2];
  return {
    large: "both",
    solid: box(left, top, side),
    arrows: box(left, top + side, side, ARROW),
    net: box(left + side + gap, (height - netHeight) / 2, netWidth, netHeight),
  };
}

/** The map and the arrows go under the solid, or beside it if that leaves it larger. @param {Size} room @returns {Arrangement} */
function largeCube({ width, height }) {
  const swapHeight = MAP.height + MAP.caption;
  const [above, beside] = [
    Math.min(width, height - swapHeight),
    Math.min(width - MAP.width, height),
  ];
  const side = Math.max(above, beside);
  const isAbove = above >= beside;
  const left = (width - side - (isAbove ? 0 : MAP.width)) / 2;
  const top = (height - side - (isAbove ? swapHeight : 0)) / 2;
  const swap = isAbove
    ? box(left + side - MAP.width, top + side, MAP.width, swapHeight)
    : box(left + side, Math.max(0, height / 2 - swapHeight - GAP), MAP.width, swapHeight);
  const arrows = isAbove
    ? box(left, swap.y, Math.min(side - MAP.width, 5 * ARROW), swapHeight)
    : box(swap.x, swap.y + swapHeight + 2 * GAP, MAP.width, 2 * ARROW + GAP);
  const net = { ...swap, height: MAP.height };
  const solid = box(left, top, side);
  return {
    large: "cube",
    solid,
    net,
    swap,
    ...(arrows.y + arrows.height <= height + 1 && { arrows }),
  };
}

/** The map stands in the net's empty corner, or above a net that scrolls. @param {Size} room @param {Net} net @returns {Arrangement} */
function largeNet({ width, height }, net) {
  const light = Math.min(width / net.width, height / net.height);
  const fits = light >= net.leastLight;
  const [netWidth, netHeight] = [light * net.width, light * net.height];
  const rise = Math.min(height - netHeight, netHeight / 6);
  const [left, top] = [(width - netWidth) / 2, (height - netHeight - rise) / 2];
  const swap = fits
    ? box(left + netWidth / 2 + GAP, top, netWidth / 2 - GAP, rise + netHeight / 3 - GAP / 2)
    : box(Math.max(0, width - 2 * MAP.width), 0, Math.min(width, 2 * MAP.width), MAP.height);
  const side = Math.min(swap.height, 0.6 * swap.width);
  return {
    large: "net",
    net: fits
      ? box(left, top + rise, netWidth, netHeight)
      : box(0, MAP.height, width, height - MAP.height),
    solid: box(swap.x + swap.width - side, swap.y + (swap.height - side) / 2, side),
    swap,
  };
}
