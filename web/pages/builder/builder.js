// builder.html: the list of activities, or the one in its address, being edited.
import { currentLink } from "../../site/links.js";
import { addHeader, part, withEngine } from "../../site/page.js";
import { linkedActivity } from "../../teach/activity/links.js";
import { SHIPPED_NAMES } from "../../teach/activity/shipped.js";
import { trouble } from "../../views/controls.js";
import { t } from "../../words/page.js";
import { Draft } from "./draft.js";
import { DraftView } from "./draft-view.js";
import { home } from "./home.js";

addHeader("teach");

withEngine(() => {
  try {
    part("main").append(asked());
  } catch (error) {
    part("main").append(trouble(t, error), home());
  }
});

function asked() {
  const [activity, key] = [linkedActivity(), currentLink().get("draft")];
  if (activity) {
    // One that is opened in full has been handed out, if only from another computer.
    const isCopy = SHIPPED_NAMES.includes(currentLink().get("activity") ?? "");
    return new DraftView(Draft.from(activity, !isCopy)).element;
  }
  if (key === null) return home();
  return new DraftView(key === "new" ? Draft.afresh() : Draft.storedAt(key)).element;
}
