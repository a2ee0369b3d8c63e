// Where a player keeps its pupils' work: on this device, or nowhere, for a preview.
import { attempt } from "../../engine/attempt.js";
import { firstFragment, unsavedRecords, view } from "../../site/history.js";
import { onOtherTabs, store } from "../../site/storage.js";
import { normalised } from "../activity/deals.js";
import { idOf } from "../activity/format.js";
import { unseal } from "../activity/seal.js";
import { Pupil } from "./pupil.js";

/**
 * @import { Folder } from "../../site/storage.js"
 * @import { Activity } from "../activity/format.js"
 * @import { Work } from "./pupil.js"
 * @typedef {{ name?: string, task?: number }} Position Who is working, and on what.
 * @typedef {object} WorkKeeper
 * @property {Position} position Where to start.
 * @property {(position: Position) => void} moveTo
 * @property {(name: string) => Pupil} pupilNamed
 * @property {() => string[]} [names] Of those who have worked here before.
 * @property {(refresh: () => void) => void} [onOtherTabs]
 * @property {() => string | false} [warning]
 * @property {boolean} [isInCourse] A course system names the pupil, and collects the score.
 */

/** @param {Activity} activity @returns {WorkKeeper} */
export function deviceKeeper(activity) {
  // In a sandboxed frame, an earlier release kept the work in a sealed fragment.
  const earlier = attempt(() => unseal("LOT1", firstFragment, "tab"));
  if (earlier) {
    view.write(earlier.view);
    unsavedRecords.write(earlier.unsaved);
  }
  const id = idOf(activity);
  /** @type {Folder<{ name: string }>} */
  const pupils = store.folder(`pupil/${id}`, ({ name }) => typeof name === "string");
  return {
    position: view.read()[id] ?? {},
    moveTo: (position) => view.write({ [id]: position }),
    names: () => pupils.entries().map(([, { name }]) => name),
    onOtherTabs,
    warning: () =>
      store.hasUnsaved && "This browser cannot save your work. Hand in before you leave this page.",
    pupilNamed(name) {
      // A slash or a tilde in a name would mean something else in a key.
      const key = normalised(name).replace(
        /[%/~]/g,
        (sign) => `%${sign.charCodeAt(0).toString(16)}`,
      );
      /** @type {Folder<Work>} */
      const work = store.folder(
        `work/${id}/${key}`,
        ({ game, answer, typed }) => game || answer || typed !== undefined,
      );
      pupils.at(key).write({ name });
      return new Pupil(activity, name, {
        read: (index) => work.at(index).read(),
        write: (index, value) => work.at(index).write(value),
      });
    },
  };
}

/** @param {Activity} activity @param {number} task @returns {WorkKeeper} */
export function previewKeeper(activity, task) {
  return {
    position: { name: "Pupil 1", task },
    moveTo() {},
    pupilNamed(name) {
      /** @type {Map<number, Work>} */
      const work = new Map();
      return new Pupil(activity, name, { read: work.get.bind(work), write: work.set.bind(work) });
    },
  };
}
