// Turns codes into rows of marks, and rows into a spreadsheet.

import { likelyNameIn, readCode } from "../../teach/activity/code.js";
import { normalised, startFor } from "../../teach/activity/deals.js";
import { idOf, KINDS } from "../../teach/activity/format.js";
import { mark, OPEN, scoreOf } from "../../teach/activity/marks.js";
import { messageOf } from "../../views/words.js";

/**
 * @import { Activity } from "../../teach/activity/format.js"
 * @typedef {object} Result
 * @property {string} name
 * @property {import("../../teach/activity/marks.js").Mark[]} [marks]
 * @property {string} [note] Why it does not count.
 * @property {string} [otherId] Of the activity that the code is from, if that is another.
 */

const REPEAT = "Not counted: this name has another code with as much done, or more.";

/**
 * @param {Activity} activity
 * @param {string} code
 * @param {string} [source] The file that it came in.
 * @returns {Result}
 */
export function resultOf(activity, code, source) {
  try {
    const { activity: id, name, answers } = readCode(code);
    if (id !== idOf(activity))
      return { name, note: "This code is from another activity.", otherId: id };
    const marks = activity.tasks.map((task, index) => {
      const answer = answers[index];
      return answer ? mark(task, startFor(activity, index, name), answer) : OPEN;
    });
    return { name, marks };
  } catch (error) {
    const name = likelyNameIn(code);
    return {
      name: source ?? (name ? `${name}?` : `${code.slice(0, 20)}…`),
      note: messageOf(error),
    };
  }
}

/**
 * By name, with the codes that could not be marked last. Of one name's codes, the furthest counts.
 * @template {Result} T
 * @param {T[]} results
 */
export function arranged(results) {
  const { compare } = new Intl.Collator([], { numeric: true, sensitivity: "base" });
  const score = (/** @type {T} */ { marks = [] }) => scoreOf(marks);
  const answered = (/** @type {T} */ { marks = [] }) =>
    marks.filter((mark) => mark !== OPEN).length;
  const counting = new Set();
  return [...results]
    .sort((one, other) => answered(other) - answered(one) || score(other) - score(one))
    .map((result) => {
      if (!result.marks) return result;
      const isRepeat = counting.has(normalised(result.name));
      counting.add(normalised(result.name));
      return isRepeat ? { ...result, note: REPEAT } : result;
    })
    .sort(
      (one, other) => Number(!one.marks) - Number(!other.marks) || compare(one.name, other.name),
    );
}

/** @param {Activity} activity */
export const taskHeadings = ({ tasks }) =>
  tasks.map(({ kind }, index) => `${index + 1}. ${KINDS[kind].name}`);

/** @param {Activity} activity @param {Result[]} results */
export function csvOf(activity, results) {
  const headings = taskHeadings(activity);
  const lines = results.map(({ name, marks, note = "" }) => [
    name,
    marks ? scoreOf(marks) : "",
    headings.length,
    ...headings.flatMap((_, index) =>
      marks ? [Number(marks[index].grade === "right"), marks[index].words] : ["", ""],
    ),
    note,
  ]);
  const head = [
    "Name",
    "Score",
    "Out of",
    ...headings.flatMap((name) => [name, `${name} (detail)`]),
    "Note",
  ];
  // The first character tells Excel that the file is UTF-8.
  return `\uFEFF${[head, ...lines].map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}

/**
 * A spreadsheet would run text that starts like a formula, so an apostrophe goes before it.
 * @param {string | number} value
 */
function cell(value) {
  if (typeof value === "number") return value;
  const isRisky = /^[\s\p{C}]*[=+\-@]/u.test(value.normalize("NFKC"));
  return `"${isRisky ? "'" : ""}${value.replaceAll('"', '""')}"`;
}
