// An activity in an address: a shipped one by its name, and any other in full.
import { currentLink, linkTo } from "../../site/links.js";
import { forPupils, sealActivity, unsealActivity, validActivity } from "./format.js";
import { SHIPPED } from "./shipped.js";

/** @import { Activity } from "./format.js" */

/** @param {Activity} activity */
export function shippedNameOf(activity) {
  const text = JSON.stringify(validActivity(activity));
  return Object.keys(SHIPPED).find((name) => JSON.stringify(validActivity(SHIPPED[name])) === text);
}

/** @param {Activity} activity */
const parametersFor = (activity) => ({
  activity: shippedNameOf(activity) ?? sealActivity(validActivity(activity)),
});

/** @param {"activity" | "builder" | "marking" | "notes" | "printout"} page @param {Activity} activity */
export function linkFor(page, activity) {
  return linkTo(
    `${page}.html`,
    parametersFor(page === "activity" ? forPupils(activity) : activity),
  );
}

/** @param {string} value A link's `activity`. */
export function activityNamed(value) {
  return Object.hasOwn(SHIPPED, value) ? validActivity(SHIPPED[value]) : unsealActivity(value);
}

/** The activity that the page's address holds, if any. */
export function linkedActivity() {
  const value = currentLink().get("activity");
  return value === null ? undefined : activityNamed(value);
}
