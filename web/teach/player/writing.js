// A written answer is kept whole on the device, but a code has room for only so much of it.
import { t } from "../../words/page.js";
import { LONGEST_WRITING } from "../activity/code.js";

/** The part that is handed in. @param {string} text */
export const writingToHandIn = (text) => [...text].slice(0, LONGEST_WRITING).join("");

/** Empty, if all of it is handed in. @param {string} text */
export function excessWarning(text) {
  const excess = [...text.trimEnd()].length - LONGEST_WRITING;
  return excess > 0 ? t("activity.task.tooLong", { excess, most: LONGEST_WRITING }) : "";
}
