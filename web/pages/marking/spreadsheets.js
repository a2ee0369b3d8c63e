// A class's marks for a spreadsheet, with one row for each pupil.
import { outOf } from "../../teach/activity/format.js";
import { scoreOf } from "../../teach/activity/marks.js";
import { language, t } from "../../words/words.js";
import { counting, scoredTasks } from "./results.js";

/**
 * @import { Activity } from "../../teach/activity/format.js"
 * @import { Result } from "./results.js"
 */

/** @param {Activity} activity @param {Result[]} results */
function tableOf(activity, results) {
  const scored = scoredTasks(activity);
  const asked = [...activity.tasks.keys()].filter((index) => activity.tasks[index].written);
  const head = [
    t("marking.column.name"),
    t("marking.column.score"),
    t("marking.column.outOf"),
    ...scored.flatMap(({ heading }) => [heading, t("marking.column.detail", { task: heading })]),
    ...asked.map((index) => t("marking.column.written", { number: index + 1 })),
  ];
  const rows = counting(results).map(({ name, marks, written }) => [
    name,
    scoreOf(marks),
    outOf(activity),
    ...scored.flatMap(({ index }) => [Number(marks[index].grade === "right"), marks[index].words]),
    ...asked.map((index) => written?.[index] ?? ""),
  ]);
  return [head, ...rows];
}

/** @param {Activity} activity @param {Result[]} results */
export function csvOf(activity, results) {
  const lines = tableOf(activity, results).map((row) => `${row.map(cell).join(",")}\r\n`);
  // The first character tells Excel that the file is UTF-8.
  return `\uFEFF${lines.join("")}`;
}

/** Each cell has its type, so an ID keeps its zeros and no name is a formula. @param {Activity} activity @param {Result[]} results */
export async function xlsxOf(activity, results) {
  const { default: write } = await import("write-excel-file/universal");
  const [head, ...rows] = tableOf(activity, results);
  const bold = head.map((value) => ({ value, fontWeight: /** @type {const} */ ("bold") }));
  const columns = head.map((name, index) => ({ width: index ? String(name).length + 4 : 24 }));
  const rightToLeft = language().direction === "rtl";
  return write([bold, ...rows], { columns, stickyRowsCount: 1, rightToLeft }).toBlob();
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
