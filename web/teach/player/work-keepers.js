// Where a player keeps its pupils' work: on this device, or nowhere, for a preview.

import { unlessRefused } from "../../engine/refusal.js";
import { firstFragment, unsavedRecords, view } from "../../site/history.js";
import { onOtherTabs, store } from "../../site/storage.js";
import { t } from "../../words/page.js";
import { normalised } from "../activity/deals.js";
import { idOf } from "../activity/format.js";
import { unseal } from "../activity/seal.js";
import { randomKey } from "../random-key.js";
import { Pupil } from "./pupil.js";

/**
 * @import { Folder } from "../../site/storage.js"
 * @import { Activity } from "../activity/format.js"
 * @import { Work, WorkByTask } from "./pupil.js"
 * @typedef {{ name?: string, task?: number }} Position Who is working, and on what.
 * @typedef {{ name: string, id?: string, work: [task: string, work: Work][] }} Removed
 * @typedef {object} Roll Those who have worked on this device.
 * @property {() => string[]} names
 * @property {(name: string) => string | undefined} find The same name, as it was typed then.
 * @property {(name: string) => Removed} remove
 * @property {(removed: Removed) => void} restore
 * @typedef {object} WorkKeeper
 * @property {Position} position Where to start.
 * @property {(position: Position) => void} moveTo
 * @property {(name: string) => Pupil} pupilNamed
 * @property {(name: string) => string} [shownName]
 * @property {Roll} [roll]
 * @property {(refresh: () => void) => void} [onChange] By another tab, or of the warning.
 * @property {() => string | false} [warning]
 * @property {{ news: () => string, finish?: () => void }} [course] It names the pupil, and collects the score.
 */

/** A slash or a tilde in a name would mean something else in a key. @param {string} name @param {Activity} activity */
export function keyFor(name, activity) {
  return normalised(name, activity).replace(
    /[%/~]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
}

/** @param {string} path @returns {Folder<Work>} */
export function workAt(path) {
  const parts = ["game", "answer", "settled", "typed", "marking", "text"];
  return store.folder(path, (work) => parts.some((part) => work[part] !== undefined));
}

/** @param {Folder<Work>} folder @param {string} id @returns {WorkByTask} */
export function byTask(folder, id) {
  return {
    id,
    read: (index) => folder.at(index).read(),
    write: (index, work) => folder.at(index).write(work),
  };
}

/** @returns {WorkByTask} */
function inMemory() {
  /** @type {Map<number, Work>} */
  const work = new Map();
  return { id: randomKey(), read: work.get.bind(work), write: work.set.bind(work) };
}

/** @param {Activity} activity @param {string} [notice] Shown while there is no other warning. @returns {WorkKeeper} */
export function deviceKeeper(activity, notice) {
  // In a sandboxed frame, an earlier release kept the work in a sealed fragment.
  const earlier = unlessRefused(() => unseal(["LOT1"], firstFragment, "tab"));
  if (earlier) {
    view.write(earlier.view);
    unsavedRecords.write(earlier.unsaved);
  }
  const id = idOf(activity);
  /** @type {Folder<{ name: string, work?: string }>} */
  const pupils = store.folder(`pupil/${id}`, ({ name }) => typeof name === "string");
  const recordOf = (/** @type {string} */ name) => pupils.at(keyFor(name, activity));
  const workOf = (/** @type {string} */ name) => workAt(`work/${id}/${keyFor(name, activity)}`);
  /** @param {string} name */
  function pupilNamed(name, work = recordOf(name).read()?.work ?? randomKey()) {
    recordOf(name).write({ name, work });
    return new Pupil(activity, name, byTask(workOf(name), work));
  }
  return {
    position: view.read()[id] ?? {},
    moveTo: (position) => view.write({ [id]: position }),
    onChange: onOtherTabs,
    warning: () => (store.hasUnsaved ? t("activity.cannotSave") : (notice ?? false)),
    pupilNamed,
    roll: {
      names: () => pupils.entries().map(([, { name }]) => name),
      find: (name) => (workOf(name).names().length > 0 ? recordOf(name).read()?.name : undefined),
      remove(name) {
        const removed = { name, id: recordOf(name).read()?.work, work: workOf(name).entries() };
        for (const [task] of removed.work) workOf(name).at(task).remove();
        recordOf(name).remove();
        return removed;
      },
      restore({ name, id, work }) {
        const pupil = pupilNamed(name, id);
        for (const [task, each] of work) pupil.merge(Number(task), each);
      },
    },
  };
}

/** @param {Activity} activity @param {number} task @returns {WorkKeeper} */
export function previewKeeper(activity, task) {
  // A name deals boards, so only what is shown of it is translated.
  const first = "Pupil 1";
  return {
    position: { name: first, task },
    shownName: (name) => (name === first ? t("activity.previewPupil") : name),
    moveTo() {},
    pupilNamed: (name) => new Pupil(activity, name, inMemory()),
  };
}
