// How the element is set up for each kind of place.
import { TOOLS } from "../../element/settings.js";
import { dayName, spelled, statistics, today } from "./days.js";
import { introduction } from "./places.js";

/**
 * @param {import("./places.js").Place} place
 * @param {{ tools?: string, label?: string }} asked What the link says.
 * @param {import("./progress.js").Progress} progress
 */
export function attributesFor({ start, chapter, level = 0, date }, asked, progress) {
  const { name, count } = introduction();
  if (chapter === name) return { tools: "restart undo", label: asked.label, coach: level < count };
  // A level or a day has no New, which would only throw the player out of it.
  const tools = start ? (asked.tools ?? TOOLS.join(" ")).replace(/\bnew\b/gi, "") : asked.tools;
  return { tools, label: asked.label ?? (date && dayLabel(date, progress)), coach: false };
}

/** @param {string} date @param {import("./progress.js").Progress} progress */
function dayLabel(date, progress) {
  const result = progress.resultAt({ date });
  const { streak } = statistics(progress.days());
  const isToday = date === today();
  const day = isToday
    ? `Today, ${spelled(date, { day: "numeric", month: "short" })}`
    : dayName(date);
  const solved = result && ` ${"★".repeat(result.stars)}${result.helped ? " with help" : ""}`;
  return `${day}${solved ?? ""}${isToday && streak > 0 ? ` · ${streak}-day streak` : ""}`;
}
