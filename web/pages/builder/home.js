// The list of activities: the shipped ones, and the teacher's own.

import { onOtherTabs } from "../../site/storage.js";
import { undoable } from "../../site/toast.js";
import { titleOf } from "../../teach/activity/format.js";
import { NOTES } from "../../teach/activity/lesson-plans.js";
import { linkFor } from "../../teach/activity/links.js";
import { OFFERED, SHIPPED } from "../../teach/activity/shipped.js";
import { openHandOut } from "../../teach/hand-out/activity.js";
import { activityCard, cardSection, dated } from "../../teach/library/cards.js";
import { drafts, handedOut, newestFirst } from "../../teach/library/library.js";
import { opener } from "../../teach/library/reopen.js";
import { button, linkButton, row } from "../../views/controls.js";
import { html, setChildren } from "../../views/dom.js";

/** @import { Activity } from "../../teach/activity/format.js" */

export function home() {
  const own = html("div");
  const handed = html("div");
  const offerUndo = undoable((/** @type {{ isDraft: boolean, key: string, kept: any }} */ gone) => {
    (gone.isDraft ? drafts : handedOut).at(gone.key).write(gone.kept);
    draw();
  });
  /** @param {typeof drafts} folder @param {string} key @param {Activity} activity */
  const remover = (folder, key, activity) =>
    button("Delete", () => {
      const kept = folder.at(key).read();
      folder.at(key).remove();
      draw();
      if (kept)
        offerUndo(`Deleted “${titleOf(activity)}”.`, { isDraft: folder === drafts, key, kept });
    });
  function draw() {
    const draftCards = newestFirst(drafts).map(([key, { activity, changed }]) =>
      activityCard(
        activity,
        dated(changed),
        linkButton("Edit", `builder.html?draft=${key}`),
        remover(drafts, key, activity),
      ),
    );
    const handedCards = newestFirst(handedOut).map(([key, { activity, changed }]) =>
      activityCard(
        activity,
        dated(changed),
        linkButton("Mark", linkFor("marking", activity)),
        linkButton("Open", linkFor("builder", activity)),
        remover(handedOut, key, activity),
      ),
    );
    setChildren(own, cardSection("Your drafts", draftCards));
    setChildren(handed, cardSection("Handed out", handedCards));
  }
  draw();
  onOtherTabs(draw);

  const shipped = OFFERED.map((name) => {
    const activity = SHIPPED[name];
    return activityCard(
      activity,
      NOTES[name].audience,
      button("Hand out", () => openHandOut(activity)),
      linkButton("Try it", linkFor("activity", activity)),
      linkButton("Leader's notes", linkFor("notes", activity)),
      linkButton("Edit a copy", linkFor("builder", activity)),
    );
  });
  return html(
    "div",
    {},
    html("h1", {}, "Activities"),
    html(
      "p",
      { class: "lead" },
      "Give a class one link with a few tasks in it, and see who solved what. Nobody needs an account.",
    ),
    row(
      html("a", { class: "button primary", href: "builder.html?draft=new" }, "Build an activity"),
      linkButton("Mark a class's codes", "marking.html"),
    ),
    own,
    cardSection("Ready to use", shipped),
    handed,
    html("h2", {}, "Edit one that was handed out"),
    opener((activity) => location.assign(linkFor("builder", activity))),
  );
}
