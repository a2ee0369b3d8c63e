// An activity in an address: a shipped one by its name, and any other in full.
import { currentLink, linkTo } from "../../site/links.js";
import { t } from "../../words/page.js";
import { forPupils, sealActivity, unsealActivity, validActivity } from "./format.js";
import { SHIPPED_NAMES, shipped } from "./shipped.js";

/** @import { Activity } from "./format.js" */

/** @param {Activity} activity */
export function shippedNameOf(activity) {
  const text = JSON.stringify(validActivity(activity));
  return SHIPPED_NAMES.find((name) => JSON.stringify(validActivity(shipped(name))) === text);
}

/** @param {Activity} activity */
const parametersFor = (activity) => ({
  activity: shippedNameOf(activity) ?? sealActivity(validActivity(activity)),
});

/** @param {"activity" | "builder" | "marking" | "notes" | "printout"} page @param {Activity} activity */
export function linkFor(page, activity) {
  if (page !== "activity") return linkTo(`${page}.html`, parametersFor(activity));
  // What a teacher hands out carries its language, even if that is English.
  return linkTo("activity.html", { ...parametersFor(forPupils(activity)), lang: t.code });
}

/** A shipped activity's name would start a copy, so this has it in full. @param {Activity} activity */
export const linkToMend = (activity) =>
  linkTo("builder.html", { activity: sealActivity(validActivity(activity)) });

/** @param {string} value A link's `activity`. */
export function activityNamed(value) {
  return SHIPPED_NAMES.includes(value) ? validActivity(shipped(value)) : unsealActivity(value);
}

/** The activity that the page's address holds, if any. */
export function linkedActivity() {
  const value = currentLink().get("activity");
  return value === null ? undefined : activityNamed(value);
}
