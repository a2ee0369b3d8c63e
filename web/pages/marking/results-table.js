import { promptOf } from "../../teach/activity/format.js";
import { SIGNS, scoreOf } from "../../teach/activity/marks.js";
import { button, iconButton, ONCE } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { t } from "../../words/words.js";
import { counting, scoredTasks } from "./results.js";

/**
 * @template {import("./results.js").Result} T
 * @param {import("../../teach/activity/format.js").Activity} activity
 * @param {T[]} results
 * @param {Record<"onRemove" | "onChoose", (result: T) => void>} actions
 */
export function resultsTable(activity, results, { onRemove, onChoose }) {
  const tasks = scoredTasks(activity);
  const lines = results.map((result) => {
    const { name, marks, note, isRepeat } = result;
    const cells = marks
      ? [
          html(
            "td",
            { class: "score" },
            t("marking.scoreOutOf", { score: scoreOf(marks), outOf: tasks.length }),
          ),
          ...tasks
            .map(({ index }) => marks[index])
            .map(({ grade, words }) =>
              html("td", { "data-grade": grade }, `${SIGNS[grade]} ${words}`.trim()),
            ),
        ]
      : [html("td", { colspan: tasks.length + 1, "data-grade": "wrong" }, note)];
    return html(
      "tr",
      {},
      html(
        "th",
        { scope: "row" },
        html("bdi", {}, name),
        isRepeat && html("p", { class: "note" }, note),
        isRepeat && button(t("marking.countThis"), () => onChoose(result), ONCE),
      ),
      ...cells,
      html(
        "td",
        {},
        iconButton(t("marking.removePupil", { name }), "close", () => onRemove(result), ONCE),
      ),
    );
  });
  const headings = tasks.map(({ task, heading }) =>
    html("th", { scope: "col", title: promptOf(task) }, heading),
  );
  const totals = tasks.map(({ index }) =>
    html("td", {}, String(scoreOf(counting(results).map(({ marks }) => marks[index])))),
  );
  const column = (/** @type {Node | string} */ name) => html("th", { scope: "col" }, name);
  return html(
    "div",
    { class: "marks", role: "region", "aria-label": t("marking.results"), tabindex: 0 },
    html(
      "table",
      {},
      html(
        "thead",
        {},
        html(
          "tr",
          {},
          column(t("marking.column.name")),
          column(t("marking.column.score")),
          ...headings,
          column(html("span", { class: "unseen" }, t("marking.column.remove"))),
        ),
      ),
      html("tbody", {}, ...lines),
      html(
        "tfoot",
        {},
        html(
          "tr",
          {},
          html("th", { scope: "row", colspan: 2 }, t("marking.gotItRight")),
          ...totals,
        ),
      ),
    ),
  );
}
