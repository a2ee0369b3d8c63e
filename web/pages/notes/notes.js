// notes.html: an activity's key, and for a shipped one the timings and what to say.
import { addHeader, part, withEngine } from "../../site/page.js";
import { titleOf } from "../../teach/activity/format.js";
import { NOTES } from "../../teach/activity/lesson-plans.js";
import { linkedActivity, linkFor, shippedNameOf } from "../../teach/activity/links.js";
import { openHandOut } from "../../teach/hand-out/activity.js";
import { activitySheet } from "../../teach/sheets/activity.js";
import { button, linkButton, row } from "../../views/controls.js";
import { html } from "../../views/dom.js";

const OWN_BOARD = "Each name deals its own board. This one is on the sheet to copy.";

addHeader("Teach");

withEngine(() => {
  const activity = linkedActivity();
  if (!activity) return location.replace("builder.html");
  const plan = NOTES[shippedNameOf(activity) ?? ""];
  document.title = `${titleOf(activity)}: leader's notes`;

  /** @param {import("../../teach/activity/lesson-plans.js").Step | undefined} step */
  const toSay = (step, heading = "") =>
    step && html("p", { class: "to-say" }, html("b", {}, `${heading}${step[0]} min. `), step[1]);
  const notes = {
    before:
      plan &&
      html(
        "div",
        {},
        html("p", {}, `${plan.audience}. ${plan.aim}`),
        toSay(plan.opening, "To begin, "),
      ),
    tasks: activity.tasks.map(({ par }, index) =>
      html("div", {}, !!par && html("p", {}, OWN_BOARD), toSay(plan?.tasks[index])),
    ),
    after: toSay(plan?.closing, "To end, "),
  };
  part("main").append(
    html("h1", {}, plan ? "Leader's notes" : "The answers"),
    row(
      button("Hand out", () => openHandOut(activity), { class: "button primary" }),
      linkButton("Try it", linkFor("activity", activity)),
      linkButton("Mark the codes", linkFor("marking", activity)),
      button("Print these notes", () => print()),
    ),
    activitySheet(activity, "", true, notes),
  );
});
