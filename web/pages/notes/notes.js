// notes.html: an activity's key, with its leader's notes.
import { addHeader, part, withEngine } from "../../site/page.js";
import { isScored, titleOf } from "../../teach/activity/format.js";
import { withNotes } from "../../teach/activity/lesson-plans.js";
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
  const { opening, tasks, closing } = withNotes(activity, shippedNameOf(activity));
  const hasNotes = opening || closing || tasks.some(({ note }) => note);
  document.title = `${titleOf(activity)}: leader's notes`;

  /** @param {string | undefined} note */
  const toSay = (note) => note && html("p", { class: "to-say", dir: "auto" }, note);
  const notes = {
    before: toSay(opening),
    tasks: tasks.map((task) =>
      html("div", {}, !!task.par && isScored(task) && html("p", {}, OWN_BOARD), toSay(task.note)),
    ),
    after: toSay(closing),
  };
  part("main").append(
    html("h1", {}, hasNotes ? "Leader's notes" : "The answers"),
    row(
      button("Hand out", () => openHandOut(activity), { class: "button primary" }),
      linkButton("Try it", linkFor("activity", activity)),
      linkButton("Mark the codes", linkFor("marking", activity)),
      linkButton("Edit", linkFor("builder", activity)),
      button("Print these notes", () => print()),
    ),
    activitySheet(activity, "", true, notes),
  );
});
