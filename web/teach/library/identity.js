// Whether a draft is still the activity that was handed out. An ID sees only kinds and boards, so a
// draft takes an edition of its own whenever it would otherwise share another activity's work.
import { essenceOf, forPupils, validActivity } from "../activity/format.js";
import { digest } from "../activity/seal.js";
import { randomKey } from "../random-key.js";

/**
 * @import { Activity, Task } from "../activity/format.js"
 * @typedef {object} Basis What a draft is a change to.
 * @property {Activity} activity As it was handed out.
 * @property {boolean} [isSame] The teacher's word on whether the draft is still that.
 */

/** One slip of typing changes up to this many runs of three letters. */
const RUNS_IN_A_SLIP = 4;
/** A prompt that keeps less of its runs than this has been rewritten, and not mended. */
const LEAST_KEPT = 1 / 3;

/** With a key on each task, which follows it through a draft. @param {Activity} activity @returns {Activity} */
export const keyed = (activity) => ({
  ...activity,
  tasks: activity.tasks.map((task, index) => ({ key: String(index), ...task })),
});

/** A hash of all that pupils get. @param {Activity} activity */
export const wordsOf = (activity) => digest(JSON.stringify(validActivity(forPupils(activity))));

/**
 * The draft, with its basis's ID if it is the same activity, and else with one that no other has.
 * @param {Activity} draft
 * @param {Basis} [basis]
 * @returns {Activity}
 */
export function identified(draft, basis) {
  const { edition, origin } = basis?.activity ?? {};
  const isSame =
    basis &&
    hasSameTasks(draft, basis.activity) &&
    (basis.isSame ?? readsAlike(draft, basis.activity));
  if (isSame) return { ...draft, edition, origin };
  const own = draft.edition !== edition && draft.edition;
  return { ...draft, edition: own || randomKey(), origin: undefined };
}

/** No board has changed, and no task has given its place to another. @param {Activity} draft @param {Activity} sent */
export function hasSameTasks({ tasks }, sent) {
  return (
    tasks.length === sent.tasks.length &&
    sent.tasks.every(
      (task, index) =>
        areTwins(task, tasks[index]) &&
        (task.key === tasks[index].key || task.prompt === tasks[index].prompt),
    )
  );
}

/** Whether any two of its tasks could change places unseen by the ID. @param {Activity} activity */
export const hasTwins = ({ tasks }) =>
  tasks.some((task, index) => tasks.slice(0, index).some((other) => areTwins(task, other)));

/**
 * Of two with the same boards: the title is the same, and each prompt is at most mended.
 * @param {Activity} draft
 * @param {Activity} sent
 */
export function readsAlike(draft, sent) {
  const [now, then] = [draft, sent].map(({ tasks }) => tasks.map(({ prompt }) => runsOf(prompt)));
  /** @param {Task} task @param {number} from */
  const hasMoved = (task, from) =>
    sent.tasks.some((other, to) => {
      if (to === from || !areTwins(task, other)) return false;
      const stayed = Math.max(likeness(now[from], then[from]), likeness(now[to], then[to]));
      return likeness(now[to], then[from]) > stayed;
    });
  return (
    plain(draft.title) === plain(sent.title) &&
    !sent.tasks.some(
      (task, index) =>
        hasMoved(task, index) || (task.written && isRewritten(now[index], then[index])),
    )
  );
}

/** @param {Task} one @param {Task} other */
const areTwins = (one, other) => String(essenceOf(one)) === String(essenceOf(other));

/** @param {string} text */
const plain = (text) => text.toLowerCase().replace(/\s+/g, " ").trim();

/** Its runs of three letters, which need no spaces between words. @param {string} text */
function runsOf(text) {
  const padded = ` ${plain(text)} `;
  return new Set(Array.from({ length: padded.length - 2 }, (_, at) => padded.slice(at, at + 3)));
}

/** @param {Set<string>} one @param {Set<string>} other */
const sharedBy = (one, other) => [...one].filter((run) => other.has(run)).length;

/** From 0 to 1. @param {Set<string>} one @param {Set<string>} other */
const likeness = (one, other) => (2 * sharedBy(one, other) + 1) / (one.size + other.size + 1);

/** Adding to a prompt, or cutting it down, is not that. @param {Set<string>} one @param {Set<string>} other */
function isRewritten(one, other) {
  const [shared, most] = [sharedBy(one, other), Math.min(one.size, other.size)];
  return most - shared > RUNS_IN_A_SLIP && shared < LEAST_KEPT * most;
}
