// activity.html: plays the activity in its address.

// Named here, the screens of some tasks come with the page, and not in the middle of the work.
import "../../element/figure/figure-screen.js";
import "../../element/matrix/matrix-screen.js";
import { Refusal } from "../../engine/refusal.js";
import { linkTo } from "../../site/links.js";
import { part, withEngine } from "../../site/page.js";
import { titleOf } from "../../teach/activity/format.js";
import { linkedActivity } from "../../teach/activity/links.js";
import { ActivityPlayer } from "../../teach/player/player.js";
import { deviceKeeper } from "../../teach/player/work-keepers.js";
import { trouble } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { t } from "../../words/page.js";

withEngine(() => {
  try {
    const activity = linkedActivity();
    if (!activity) throw new Refusal(t("activity.page.noActivity"));
    document.title = titleOf(activity);
    part("main").append(new ActivityPlayer(activity, deviceKeeper(activity)).element);
  } catch (error) {
    const [before, link, after] = t("activity.page.askAgain").split(/<\/?a>/);
    const advice = html(
      "p",
      {},
      before,
      html("a", { href: linkTo("builder.html", {}) }, link),
      after,
    );
    part("main").append(
      html("h1", { class: "unseen" }, t("activity.page.heading")),
      trouble(t, error, advice),
    );
  }
});
