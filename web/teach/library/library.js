// The teacher's own activities on this device: drafts, and each version that was handed out.

import { store } from "../../site/storage.js";
import { idOf, validActivity } from "../activity/format.js";

/**
 * @import { Folder } from "../../site/storage.js"
 * @typedef {object} Kept
 * @property {import("../activity/format.js").Activity} activity
 * @property {number} changed
 * @property {{ id: string, words: string }} [sent] This draft, as pupils last got it: its ID, and a hash of it all.
 * @property {boolean} [wasHandedOut] In place of that, from an earlier release.
 */

/** @param {any} kept */
const isValid = ({ activity }) => validActivity(activity);

/** @type {Folder<Kept>} */
export const drafts = store.folder("draft", isValid);

/** @type {Folder<Kept>} */
export const handedOut = store.folder("handed-out", isValid);

/** @param {Kept["activity"]} activity */
export function noteHandedOut(activity) {
  handedOut.at(idOf(activity)).write({ activity, changed: Date.now() });
}

/** @param {Folder<Kept>} folder */
export function newestFirst(folder) {
  return folder.entries().sort(([, one], [, other]) => other.changed - one.changed);
}
