// Turns codes into rows of marks, and decides which of them count.
import { likelyNameIn, readCode } from "../../teach/activity/code.js";
import { normalised, startFor } from "../../teach/activity/deals.js";
import { idOf, isScored, kindName } from "../../teach/activity/format.js";
import { mark, OPEN, scoreOf, UNSCORED } from "../../teach/activity/marks.js";
import { partsOf } from "../../teach/activity/seal.js";
import { messageOf } from "../../views/words.js";
import { language, t } from "../../words/words.js";

/**
 * @import { Activity } from "../../teach/activity/format.js"
 * @typedef {object} Received
 * @property {string} code
 * @property {string} [source] The file that it came in.
 * @property {string} [group] Its class, if that is not the first.
 * @property {number} [received] When, in milliseconds.
 * @property {number} [chosen] When the teacher chose it to count.
 * @typedef {object} Marked
 * @property {string} name
 * @property {string} [pupil] The name, normalised, where it is known.
 * @property {import("../../teach/activity/marks.js").Mark[]} [marks]
 * @property {string[]} [written]
 * @property {string} [note] Why it does not count.
 * @property {boolean} [isRepeat] Another code of this pupil's counts.
 * @property {string} [otherId] Of the activity that the code is from, if that is another.
 * @typedef {Received & Marked} Result
 */

/** @param {Activity} activity @param {Received} received @returns {Marked} */
export function resultOf(activity, { code, source }) {
  try {
    const { activity: id, name, answers, written } = readCode(code);
    const pupil = normalised(name, activity);
    if (id !== idOf(activity))
      return { name, pupil, note: t("marking.otherActivity"), otherId: id };
    const marks = activity.tasks.map((task, index) => {
      const answer = answers[index];
      if (!isScored(task)) return UNSCORED;
      return answer ? mark(task, startFor(activity, index, name), answer) : OPEN;
    });
    return { name, pupil, marks, written };
  } catch (error) {
    const name = likelyNameIn(code);
    return {
      name: name ? t("marking.likelyName", { name }) : (source ?? `${code.slice(0, 20)}…`),
      pupil: name && normalised(name, activity),
      note: messageOf(error),
    };
  }
}

/**
 * By name, with the codes that could not be marked last. Of one name's codes, the chosen one counts,
 * or else the furthest, or else the latest.
 * @template {Result} T
 * @param {T[]} results
 */
export function arranged(results) {
  const { compare } = new Intl.Collator(language().locale, { numeric: true, sensitivity: "base" });
  /** @type {((result: T) => number)[]} */
  const claims = [
    ({ chosen = 0 }) => chosen,
    ({ marks = [] }) => marks.filter((mark) => mark !== OPEN).length,
    ({ marks = [] }) => scoreOf(marks),
    ({ written = [] }) => written.filter(Boolean).length,
    ({ received = 0 }) => received,
  ];
  const counting = new Set();
  return results
    .filter((result) => !results.some((other) => replaces(other, result)))
    .sort((one, other) => claims.map((claim) => claim(other) - claim(one)).find(Boolean) ?? 0)
    .map((result) => {
      if (!result.marks) return result;
      const isRepeat = counting.has(result.pupil);
      counting.add(result.pupil);
      return isRepeat ? { ...result, isRepeat, note: t("marking.repeat") } : result;
    })
    .sort(
      (one, other) => Number(!one.marks) - Number(!other.marks) || compare(one.name, other.name),
    );
}

/**
 * A damaged code goes for its own whole copy, or for one from its pupil that came no earlier.
 * @param {Result} good
 * @param {Result} damaged
 */
function replaces(good, damaged) {
  if (!good.marks || damaged.marks || damaged.otherId) return false;
  const isCopy =
    good.code.includes(damaged.code) || partsOf(good.code).check === partsOf(damaged.code).check;
  return (
    isCopy || (good.pupil === damaged.pupil && (good.received ?? 0) >= (damaged.received ?? 0))
  );
}

/** One for each pupil. @template {Result} T @param {T[]} results */
export const counting = (results) =>
  results.flatMap((result) =>
    result.marks && !result.isRepeat ? [{ ...result, marks: result.marks }] : [],
  );

/** The tasks that score. @param {Activity} activity */
export function scoredTasks({ tasks }) {
  return tasks.flatMap((task, index) =>
    isScored(task) ? [{ task, index, heading: `${index + 1}. ${kindName(task.kind)}` }] : [],
  );
}
