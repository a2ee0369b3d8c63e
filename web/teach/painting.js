// A look at a smaller puzzle crops no painting for good, even over a reload.
import { edit } from "#wasm";
import { boardAsText, isSameStart } from "../element/game-data.js";
import { startingBoard } from "../element/settings.js";
import { unlessRefused } from "../engine/refusal.js";
import { tabStore } from "../site/storage.js";
import { t } from "../words/page.js";

/** @typedef {import("#wasm").Game["start"]} Start */

/** @type {import("../site/storage.js").Stored<{ painting: Start, picked: Start }>} */
const lastPick = tabStore.record("draft/painting", ({ painting }) => startingBoard(t, painting));

/** @param {Start} start @param {string} puzzle */
const carried = (start, puzzle) =>
  boardAsText(edit(startingBoard(t, start), { kind: "rules", puzzle }));

/**
 * The board on another puzzle. If it is as the last pick left it, the painting before that is used.
 * @param {Start} start
 * @param {string} puzzle
 */
export function onPuzzle(start, puzzle) {
  const last = lastPick.read();
  const painting = last && isSameStart(start, last.picked) ? last.painting : start;
  const picked = carried(painting, puzzle);
  lastPick.write({ painting, picked });
  return picked;
}

/**
 * The same, for a change made in an editor. Any but a change of puzzle is returned as it is.
 * @param {Start} before
 * @param {Start} after
 */
export function uncropped(before, after) {
  const isPick =
    before.puzzle !== after.puzzle &&
    isSameStart(
      after,
      unlessRefused(() => carried(before, after.puzzle)),
    );
  return isPick ? onPuzzle(before, after.puzzle) : after;
}
