// marking.html: marks codes against the activity in its address, or asks which activity that is.
import { addHeader, part, withEngine } from "../../site/page.js";
import { idOf } from "../../teach/activity/format.js";
import { audienceOf } from "../../teach/activity/lesson-plans.js";
import { linkedActivity, linkFor, shippedNameOf } from "../../teach/activity/links.js";
import { SHIPPED_NAMES, shipped } from "../../teach/activity/shipped.js";
import { activityCard, cardSection, dated } from "../../teach/library/cards.js";
import { handedOut, newestFirst } from "../../teach/library/library.js";
import { opener } from "../../teach/library/reopen.js";
import { linkButton, trouble } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { t } from "../../words/page.js";
import { ClassView } from "./class-view.js";
import { Inbox } from "./inbox.js";

addHeader("teach");

withEngine(() => {
  try {
    const activity = linkedActivity();
    part("main").append(activity ? new ClassView(activity).element : chooser());
  } catch (error) {
    part("main").append(trouble(t, error), chooser());
  }
});

function chooser() {
  /** @param {import("../../teach/activity/format.js").Activity} activity @param {string} about */
  const card = (activity, about) =>
    activityCard(activity, about, linkButton(t("marking.markThis"), linkFor("marking", activity)));
  const own = newestFirst(handedOut).filter(([, { activity }]) => !shippedNameOf(activity));
  return html(
    "div",
    {},
    html("h1", {}, t("marking.heading")),
    html("p", { class: "lead" }, t("marking.lead")),
    opener(({ activity, codes, group }) => {
      if (codes) new Inbox(idOf(activity)).restore({ codes, group });
      location.assign(linkFor("marking", activity));
    }),
    cardSection(
      t("marking.handedOut"),
      own.map(([, { activity, changed }]) => card(activity, dated(changed))),
    ),
    cardSection(
      t("marking.readyToUse"),
      SHIPPED_NAMES.map((name) => card(shipped(name), audienceOf(name))),
    ),
  );
}
