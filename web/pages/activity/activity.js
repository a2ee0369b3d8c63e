// activity.html: plays the activity in its address.
import { part, withEngine } from "../../site/page.js";
import { titleOf } from "../../teach/activity/format.js";
import { linkedActivity } from "../../teach/activity/links.js";
import { ActivityPlayer } from "../../teach/player/player.js";
import { deviceKeeper } from "../../teach/player/work-keepers.js";
import { trouble } from "../../views/controls.js";
import { html } from "../../views/dom.js";

withEngine(() => {
  try {
    const activity = linkedActivity();
    if (!activity) throw new Error("This link has no activity in it.");
    document.title = titleOf(activity);
    part("main").append(new ActivityPlayer(activity, deviceKeeper(activity)).element);
  } catch (error) {
    const advice = html(
      "p",
      {},
      "Ask your teacher for the link again, or ",
      html("a", { href: "builder.html" }, "choose an activity"),
      ".",
    );
    part("main").append(html("h1", { class: "unseen" }, "Activity"), trouble(error, advice));
  }
});
