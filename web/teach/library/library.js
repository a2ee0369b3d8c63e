// The teacher's own activities on this device: drafts, and each version that was handed out.

import { store } from "../../site/storage.js";
import { idOf, upgraded, validActivity } from "../activity/format.js";
import { hasTwins, keyed, readsAlike, wordsOf } from "./identity.js";

/**
 * @import { Folder } from "../../site/storage.js"
 * @typedef {object} Kept
 * @property {import("../activity/format.js").Activity} activity
 * @property {number} changed
 * @property {import("./identity.js").Basis} [basis] Of a draft that has been handed out.
 * @property {{ id: string, words: string }} [sent] In place of that, from an earlier release.
 * @property {boolean} [wasHandedOut] From one before that.
 */

/** @param {any} kept */
const isValid = ({ activity, basis }) =>
  validActivity(activity) && (!basis || validActivity(basis.activity));

/** @type {Folder<Kept>} */
export const drafts = store.folder("draft", isValid);

/** @type {Folder<Kept>} */
export const handedOut = store.folder("handed-out", isValid);

/**
 * It takes the place of the one that it mends. Any other with its ID is kept beside it.
 * @param {Kept["activity"]} activity
 */
export function noteHandedOut(activity) {
  const id = idOf(activity);
  const asideFor = (/** @type {Kept["activity"]} */ one) => handedOut.at(`${id}-${wordsOf(one)}`);
  const before = handedOut.at(id).read();
  if (before && !readsAlike(activity, before.activity)) asideFor(before.activity).write(before);
  handedOut.at(id).write({ activity, changed: Date.now() });
  asideFor(activity).remove();
}

/**
 * What a draft is a change to. An earlier release did not keep that, so it is looked for.
 * @param {Kept} draft
 * @returns {Kept["basis"]}
 */
export function basisOf({ activity, basis, sent, wasHandedOut }) {
  if (basis) return basis;
  const [id, own] = [idOf(activity), upgraded(activity)];
  const out = (handedOut.at(id).read() ?? (sent && handedOut.at(sent.id).read()))?.activity;
  if (out) {
    const isStranger = !sent && !wasHandedOut && wordsOf(upgraded(out)) !== wordsOf(own);
    return { activity: keyed(upgraded(out)), isSame: isStranger ? false : undefined };
  }
  if (sent ? sent.id !== id : !wasHandedOut) return undefined;
  const mayBeSwapped = sent && sent.words !== wordsOf(own) && hasTwins(own);
  return { activity: keyed(own), isSame: mayBeSwapped ? false : undefined };
}

/** @param {Folder<Kept>} folder */
export function newestFirst(folder) {
  return folder.entries().sort(([, one], [, other]) => other.changed - one.changed);
}
