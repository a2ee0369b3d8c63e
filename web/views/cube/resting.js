// The views that the solid comes to rest on. Each shows three faces, with one of them well forward.
import { FIRST_VIEW, facing } from "./folding.js";
import { FACES } from "./net.js";

/** @import { View } from "./folding.js" */

/** From looking down on the top to looking up at the bottom. */
const PITCHES = [-58, FIRST_VIEW.pitch, -FIRST_VIEW.pitch, 58];
/** How squarely a face must look at the viewer: to be seen, and to be the one that is forward. */
const FACING = { seen: 0.2, forward: 0.7 };

/** @param {View} view */
export const facesInView = (view) => FACES.filter((face) => facing(face, view) > FACING.seen);

/** Each way that the cube can rest, by the shorter way round from this view, the nearest first. @param {View} from */
function restsNear(from) {
  const quarter = 90 * Math.round(from.yaw / 90);
  const rests = [0, 90, -90, 180, -180].flatMap((turn) =>
    [1, -1].flatMap((side) =>
      PITCHES.map((pitch) => ({ yaw: quarter + turn + side * FIRST_VIEW.yaw, pitch })),
    ),
  );
  const distance = (/** @type {View} */ { yaw, pitch }) =>
    Math.hypot(yaw - from.yaw, pitch - from.pitch);
  return rests.sort((one, other) => distance(one) - distance(other));
}

/** @param {View} view */
export const nearestRest = (view) => restsNear(view)[0];

/**
 * The nearest rest that has this face forward, and as many of the others in view as can be.
 * @param {View} from
 * @param {number} face
 * @param {number[]} others
 */
export function restShowing(from, face, others) {
  const shown = (/** @type {View} */ view) =>
    facesInView(view).filter((seen) => others.includes(seen)).length;
  return restsNear(from)
    .filter((view) => facing(face, view) > FACING.forward)
    .reduce((best, view) => (shown(view) > shown(best) ? view : best));
}

/** The next rest, by one of the arrows. @param {View} from @param {number} right @param {number} down */
export function restBeyond(from, right, down) {
  const { yaw, pitch } = nearestRest(from);
  return { yaw: yaw + 90 * right, pitch: PITCHES[PITCHES.indexOf(pitch) - down] ?? pitch };
}
