// marking.html: marks codes against the activity in its address, or asks which activity that is.
import { addHeader, part, withEngine } from "../../site/page.js";
import { NOTES } from "../../teach/activity/lesson-plans.js";
import { linkedActivity, linkFor, shippedNameOf } from "../../teach/activity/links.js";
import { SHIPPED } from "../../teach/activity/shipped.js";
import { activityCard, cardSection, dated } from "../../teach/library/cards.js";
import { handedOut, newestFirst } from "../../teach/library/library.js";
import { opener } from "../../teach/library/reopen.js";
import { linkButton, trouble } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { ClassView } from "./class-view.js";

addHeader("Teach");

withEngine(() => {
  try {
    const activity = linkedActivity();
    part("main").append(activity ? new ClassView(activity).element : chooser());
  } catch (error) {
    part("main").append(trouble(error), chooser());
  }
});

function chooser() {
  /** @param {import("../../teach/activity/format.js").Activity} activity @param {string} about */
  const card = (activity, about) =>
    activityCard(activity, about, linkButton("Mark this", linkFor("marking", activity)));
  const own = newestFirst(handedOut).filter(([, { activity }]) => !shippedNameOf(activity));
  return html(
    "div",
    {},
    html("h1", {}, "Marking"),
    html("p", { class: "lead" }, "Which activity did the class do? Their codes come next."),
    opener((activity) => location.assign(linkFor("marking", activity))),
    cardSection(
      "Handed out",
      own.map(([, { activity, changed }]) => card(activity, dated(changed))),
    ),
    cardSection(
      "Ready to use",
      Object.entries(SHIPPED).map(([name, activity]) => card(activity, NOTES[name].audience)),
    ),
  );
}
