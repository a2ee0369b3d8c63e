// An activity that is being edited, and how it stands to the one that was handed out.

import { Refusal } from "../../engine/refusal.js";
import { activityOf, idOf, upgraded } from "../../teach/activity/format.js";
import { withNotes } from "../../teach/activity/lesson-plans.js";
import { shippedNameOf } from "../../teach/activity/links.js";
import { hasSameTasks, identified, keyed, wordsOf } from "../../teach/library/identity.js";
import { basisOf, drafts } from "../../teach/library/library.js";
import { randomKey } from "../../teach/random-key.js";
import { t } from "../../words/page.js";

/**
 * @import { Activity } from "../../teach/activity/format.js"
 * @import { Basis } from "../../teach/library/identity.js"
 */

const FIRST_DRAFT = activityOf("", [
  { kind: "solve", prompt: "", puzzle: "3x3", board: "010/111/010", tools: ["restart", "undo"] },
]);

/** @param {Activity} activity */
const editable = (activity) => keyed(upgraded(withNotes(activity, shippedNameOf(activity))));

export class Draft {
  activity = FIRST_DRAFT;
  /** Where it is stored. There is none until there is something to keep. @type {string | undefined} */
  key;
  /** @type {Basis | undefined} */
  #basis;
  /** As it was opened, until the first change. An earlier format is handed out as it is. @type {Activity | undefined} */
  #unchanged;
  /** The record as it was last read or written. */
  #stored = "";

  static afresh() {
    const draft = new Draft();
    draft.activity = identified(editable(FIRST_DRAFT));
    return draft;
  }

  /** @param {Activity} activity @param {boolean} wasHandedOut If not, a change makes a copy. */
  static from(activity, wasHandedOut) {
    const draft = new Draft();
    [draft.activity, draft.#unchanged] = [editable(activity), activity];
    if (wasHandedOut) draft.#basis = { activity: draft.activity };
    return draft;
  }

  /** @param {string} key */
  static storedAt(key) {
    const draft = new Draft();
    draft.key = key;
    if (!draft.follow()) throw new Refusal(t("builder.draftNotHere"));
    return draft;
  }

  get toHandOut() {
    return this.#unchanged ?? this.activity;
  }

  /** `apart` has the tasks that were handed out, and so could still be that activity. */
  get standing() {
    const sent = this.#basis?.activity;
    if (!sent) return undefined;
    if (idOf(sent) !== idOf(this.activity))
      return hasSameTasks(this.activity, sent) ? "apart" : "new";
    return wordsOf(sent) === wordsOf(this.activity) ? undefined : "reworded";
  }

  /** Takes up what another tab has made of it, so that the next change keeps that. Returns whether it did. */
  follow() {
    const kept = this.key && drafts.at(this.key).read();
    if (!kept || JSON.stringify(kept) === this.#stored) return false;
    this.#stored = JSON.stringify(kept);
    this.#basis = basisOf(kept);
    this.activity = identified(editable(kept.activity), this.#basis);
    this.#unchanged = idOf(this.activity) === idOf(kept.activity) ? kept.activity : undefined;
    return true;
  }

  /** @param {Partial<Activity>} changes */
  change(changes) {
    // The teacher's word that it is the same was for the title that it had then.
    if ("title" in changes && this.#basis?.isSame) this.#basis = { activity: this.#basis.activity };
    this.#unchanged = undefined;
    this.activity = identified({ ...this.activity, ...changes }, this.#basis);
    this.#store();
  }

  /** @param {boolean} isSame Whether it is still the activity that was handed out. */
  decide(isSame) {
    this.#basis &&= { ...this.#basis, isSame };
    this.change({});
  }

  noteHandedOut() {
    this.#basis = { activity: this.activity };
    if (this.key || !this.#unchanged) this.#store();
  }

  #store() {
    this.key ??= randomKey();
    const kept = { activity: this.toHandOut, changed: Date.now(), basis: this.#basis };
    this.#stored = JSON.stringify(kept);
    drafts.at(this.key).write(kept);
  }
}
