// Activities as cards to choose from.

import { boardSvg } from "../../views/board-svg.js";
import { row } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { t } from "../../words/page.js";
import { trialOf } from "../activity/flaws.js";
import { titleOf } from "../activity/format.js";

/** @import { Activity } from "../activity/format.js" */

/**
 * A task's board as decoration: the painted one, or one such as a pupil would be dealt.
 * @param {import("../activity/format.js").Task} task
 */
export function thumbnail(task) {
  const { example } = trialOf(task);
  return example && boardSvg(example.puzzle, { cells: example.cells, fold: 1 }, { isSquare: true });
}

/** @param {Activity} activity @param {string} about @param {HTMLElement[]} ways */
export function activityCard(activity, about, ...ways) {
  return html(
    "article",
    { class: "activity-card" },
    html("div", { class: "thumbnails" }, ...activity.tasks.slice(0, 4).map(thumbnail)),
    html("h3", { dir: "auto" }, titleOf(activity)),
    html(
      "p",
      { class: "note" },
      `${t("teach.taskCount", { count: activity.tasks.length })} · ${about}`,
    ),
    row(...ways),
  );
}

/** @param {number} time */
export const dated = (time) =>
  new Date(time).toLocaleString(t.locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} heading @param {HTMLElement[]} cards */
export function cardSection(heading, cards) {
  return (
    cards.length > 0 &&
    html("section", {}, html("h2", {}, heading), html("div", { class: "activity-cards" }, ...cards))
  );
}
