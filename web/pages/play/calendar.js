// The daily puzzle's calendar and statistics.
import { openDialog } from "../../site/dialog.js";
import { button, enable, icon, iconButton, row, stars } from "../../views/controls.js";
import { html, setChildren } from "../../views/dom.js";
import { counted } from "../../views/words.js";
import { dayName, daysAfter, spelled, statistics, today } from "./days.js";
import { factsOf, shareDay } from "./sharing.js";

const WEEK = 7;
const A_MONDAY = "2024-01-01";

/**
 * @param {string} shown The day that is open behind it.
 * @param {import("./progress.js").Progress} progress
 * @param {(date: string) => void} onPick
 */
export function openCalendar(shown, progress, onPick) {
  const results = progress.days();
  const { won, perfect, streak, longest } = statistics(results);
  const figures = Object.entries({
    Streak: streak,
    Longest: longest,
    Solved: won,
    Perfect: perfect,
  }).map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, String(value))));

  /** @param {string} date */
  const day = (date) => {
    const result = results.get(date);
    const record = result
      ? `, ${counted(result.stars, "star")}${result.helped ? ", with help" : ""}`
      : "";
    const onclick = () => {
      dialog.close();
      onPick(date);
    };
    return html(
      "button",
      {
        type: "button",
        class: date === today() ? "card today" : "card",
        "aria-label": dayName(date) + record,
        "aria-current": date === shown && "true",
        autofocus: date === shown,
        disabled: date > today(),
        onclick,
      },
      html("span", {}, spelled(date, { day: "numeric" }), result?.helped && icon("hint")),
      result && stars(result.stars),
    );
  };

  let first = firstOfMonth(shown);
  const title = html("h3", { "aria-live": "polite" });
  const month = html("div", { class: "month" });
  /** @param {string} date */
  const turnTo = (date) => {
    first = firstOfMonth(date);
    const dates = Array.from({ length: 31 }, (_, index) => daysAfter(first, index)).filter(
      (date) => firstOfMonth(date) === first,
    );
    const weekdays = Array.from({ length: WEEK }, (_, index) =>
      spelled(daysAfter(A_MONDAY, index), { weekday: "short" }),
    );
    const blanks = Array.from(
      { length: weekdays.indexOf(spelled(first, { weekday: "short" })) },
      () => html("span"),
    );
    title.textContent = spelled(first, { month: "long", year: "numeric" });
    setChildren(
      month,
      ...weekdays.map((name) => html("span", { "aria-hidden": "true" }, name)),
      ...blanks,
      ...dates.map(day),
    );
    enable(later, first < firstOfMonth(today()));
  };
  const earlier = iconButton("Earlier month", "left", () => turnTo(daysAfter(first, -1)));
  const later = iconButton("Later month", "right", () => turnTo(daysAfter(first, 31)));
  turnTo(shown);

  const result = results.get(shown);
  const dialog = openDialog(
    "Daily puzzle",
    html("dl", { class: "statistics" }, ...figures),
    html("div", { class: "heading" }, earlier, title, later),
    month,
    [...results.values()].some(({ helped }) => helped) &&
      html("p", { class: "note" }, "A bulb marks a win with help."),
    result &&
      row(
        html("p", { class: "note" }, `${dayName(shown)}: ${factsOf(result)}.`),
        button(
          "Share result",
          () => {
            dialog.close();
            shareDay({ date: shown }, progress);
          },
          { icon: "share" },
        ),
      ),
  );
}

/** @param {string} date */
function firstOfMonth(date) {
  return `${date.slice(0, 8)}01`;
}
