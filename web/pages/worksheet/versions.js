// The numbered versions of a worksheet. Links are handed out, so their boards never change.
import { worksheet } from "#wasm";
import { t } from "../../words/page.js";

/** @import { Exercise, Order } from "#wasm" */

export const MOST_VERSIONS = 40;
/**
 * A sheet walks through the seeds by an odd step, so it takes 2²⁴ steps or more to reach a seed
 * that is a multiple of this away. No version therefore meets the seeds of another.
 */
const VERSION_STEP = 2 ** 24;

/**
 * Deals and solves each version in turn, and lets the page respond between them.
 * @param {Order} order Version 1.
 * @param {number} count
 * @param {AbortSignal} signal
 */
export async function dealVersions(order, count, signal) {
  /** @type {Exercise[][]} */
  const versions = [];
  for (let index = 0; index < count; index++) {
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    versions.push(worksheet({ ...order, seed: (order.seed + index * VERSION_STEP) >>> 0 }));
  }
  return versions;
}

/**
 * What to tell the teacher, where a small puzzle has run out of boards.
 * @param {Exercise[][]} versions
 */
export function repeatsIn(versions) {
  /** @param {Exercise[]} exercises */
  const different = (exercises) => new Set(exercises.map(({ board }) => String(board.cells))).size;
  const [all, fewest] = [versions.flat(), Math.min(...versions.map(different))];
  if (fewest < versions[0].length)
    return t("sheet.form.boardsRepeat", { boards: versions[0].length, different: fewest });
  return different(all) < all.length
    ? t("sheet.form.versionsShare", { different: different(all), boards: all.length })
    : "";
}
