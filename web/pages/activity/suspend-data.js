// A pupil's work, in the 4,096 characters that a course system keeps.

import { unlessRefused } from "../../engine/refusal.js";
import { seal, unseal } from "../../teach/activity/seal.js";
import { writingToHandIn } from "../../teach/player/writing.js";

/**
 * @import { Work } from "../../teach/player/pupil.js"
 * @typedef {object} Saved
 * @property {string} activity
 * @property {string} [name] The one that dealt the boards, whatever the course calls the pupil now.
 * @property {string} [attempt] Tells this attempt's work from another's.
 * @property {number} [score] As it was reported. Open edX gives back neither this nor the status.
 * @property {boolean} [isComplete]
 * @property {(Work | undefined)[]} work
 */

const TAG = "LOS1";
/** A resend adds a space. */
const LONGEST = 4095;

/** @param {string} data @returns {Saved | undefined} */
export function readSuspendData(data) {
  const saved = unlessRefused(() => unseal([TAG], data.trim(), "record"));
  return Array.isArray(saved?.work) ? saved : undefined;
}

/**
 * What does not fit goes, longest first: games as they were left, the moves behind marks, and then writing.
 * @param {Saved} saved
 * @param {import("../../teach/activity/marks.js").Mark[]} marks
 */
export function suspendData(saved, marks) {
  const work = marks.map((_, index) => ({ ...saved.work[index] }));
  // Writing that is not handed in must not crowd out what is.
  for (const entry of work) entry.text &&= writingToHandIn(entry.text);
  let sealed = seal(TAG, { ...saved, work });
  for (const part of /** @type {const} */ (["game", "marking", "answer", "text"])) {
    const size = (/** @type {Work} */ entry) => JSON.stringify(entry[part] ?? "").length;
    for (const entry of [...work].sort((one, other) => size(other) - size(one))) {
      if (sealed.length <= LONGEST) return sealed;
      if (part === "answer" && entry.answer)
        entry.settled = { grade: marks[work.indexOf(entry)].grade };
      entry[part] = undefined;
      sealed = seal(TAG, { ...saved, work });
    }
  }
  return sealed;
}
