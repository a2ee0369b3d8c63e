// How a class did, task by task: with no names, to project, and its written answers, to read.
import { openDialog } from "../../site/dialog.js";
import { SIGNS } from "../../teach/activity/marks.js";
import { promptParts } from "../../teach/activity/prompt.js";
import { html } from "../../views/dom.js";
import { t } from "../../words/page.js";
import { counting } from "./counting.js";
import { scoredTasks, writtenTasks } from "./results.js";

/**
 * @import { Activity } from "../../teach/activity/format.js"
 * @import { Result } from "./results.js"
 */

const GRADES = /** @type {const} */ (["right", "close", "wrong", "open"]);

/** @param {Activity} activity @param {Result[]} results */
export function openOverview(activity, results) {
  const pupils = counting(results);
  const lines = scoredTasks(activity).map(({ task, index, heading }) => {
    const shares = GRADES.flatMap((grade) => {
      const count = pupils.filter(({ marks }) => marks[index].grade === grade).length;
      const share = {
        "data-grade": grade,
        "--count": count,
        role: "img",
        "aria-label": t(`marking.share.${grade}`, { count }),
      };
      return count > 0 ? html("div", share, `${SIGNS[grade]} ${count}`) : [];
    });
    const prompt = html("span", { dir: "auto" }, ...promptParts(activity, task));
    return html(
      "li",
      {},
      html("p", {}, html("b", {}, heading), " ", prompt),
      html("div", { class: "shares" }, ...shares),
    );
  });
  const legend = GRADES.map((grade) =>
    html(
      "div",
      { "data-grade": grade, "--count": 1 },
      `${SIGNS[grade]} ${t(`marking.legend.${grade}`)}`,
    ),
  );
  openDialog(
    t("marking.overviewTitle", { count: pupils.length }),
    html("ul", { tabindex: 0 }, ...lines),
    html("div", { class: "shares legend" }, ...legend),
  ).classList.add("overview");
}

/** @param {Activity} activity @param {Result[]} results */
export function writtenAnswers(activity, results) {
  return writtenTasks(activity, results).map((index) => {
    const shown = new Set();
    const answers = results.flatMap(({ name, pupil, marks, written, standing, note }) => {
      const text = written?.[index]?.trim();
      const isSaid = shown.has(`${pupil}\n${text}`);
      if (!marks || !text || (isSaid && (standing === "revised" || standing === "passedOver")))
        return [];
      shown.add(`${pupil}\n${text}`);
      const who = html(
        "dt",
        {},
        html("bdi", {}, name),
        ` ${SIGNS[marks[index].grade]}`,
        note && html("p", { class: "note" }, note),
      );
      return [[who, html("dd", { dir: "auto" }, text)]];
    });
    return html(
      "section",
      { class: "written" },
      html("h2", {}, t("marking.writtenAnswers", { number: index + 1, count: answers.length })),
      html("p", { class: "note", dir: "auto" }, ...promptParts(activity, activity.tasks[index])),
      html("dl", {}, ...answers.flat()),
    );
  });
}
