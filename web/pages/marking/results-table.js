import { promptOf } from "../../teach/activity/format.js";
import { SIGNS, scoreOf } from "../../teach/activity/marks.js";
import { button, iconButton, ONCE } from "../../views/controls.js";
import { html } from "../../views/dom.js";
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
    const { name, marks, note } = result;
    const cells = marks
      ? [
          html("td", { class: "score" }, `${scoreOf(marks)} of ${tasks.length}`),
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
        marks && note && html("p", { class: "note" }, note),
        marks && note && button("Count this one", () => onChoose(result), ONCE),
      ),
      ...cells,
      html(
        "td",
        {},
        iconButton(`Remove ${name}`, "close", () => onRemove(result), ONCE),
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
    { class: "marks", role: "region", "aria-label": "Results", tabindex: 0 },
    html(
      "table",
      {},
      html(
        "thead",
        {},
        html(
          "tr",
          {},
          column("Name"),
          column("Score"),
          ...headings,
          column(html("span", { class: "unseen" }, "Remove")),
        ),
      ),
      html("tbody", {}, ...lines),
      html(
        "tfoot",
        {},
        html("tr", {}, html("th", { scope: "row", colspan: 2 }, "Got it right"), ...totals),
      ),
    ),
  );
}
