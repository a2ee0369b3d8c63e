// builder.html: the list of activities, or the one in its address, being edited.
import { currentLink } from "../../site/links.js";
import { addHeader, part, withEngine } from "../../site/page.js";
import { linkedActivity } from "../../teach/activity/links.js";
import { drafts } from "../../teach/library/library.js";
import { trouble } from "../../views/controls.js";
import { t } from "../../words/words.js";
import { DraftView, FIRST_DRAFT } from "./draft-view.js";
import { home } from "./home.js";

addHeader("teach");

withEngine(() => {
  try {
    part("main").append(asked());
  } catch (error) {
    part("main").append(trouble(error), home());
  }
});

function asked() {
  const [activity, key] = [linkedActivity(), currentLink().get("draft")];
  if (activity || key === "new") return new DraftView(activity ?? FIRST_DRAFT).element;
  if (key === null) return home();
  const draft = drafts.at(key).read();
  if (!draft) throw new Error(t("builder.draftNotHere"));
  return new DraftView(draft.activity, key).element;
}
