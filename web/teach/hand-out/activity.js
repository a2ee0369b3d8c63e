// Hands out an activity, which can also go to a course system or on paper.
import { openDialog } from "../../site/dialog.js";
import { linkButton, row } from "../../views/controls.js";
import { fileName } from "../../views/download.js";
import { t } from "../../words/page.js";
import { sealActivity, titleOf, unsealActivity } from "../activity/format.js";
import { linkFor } from "../activity/links.js";
import { noteHandedOut } from "../library/library.js";
import { handOut, saveButton } from "./hand-out.js";
import { offlinePage, scormPackage } from "./packages.js";

/**
 * Throws if pupils could not open it.
 * @param {import("../activity/format.js").Activity} draft
 */
export function openHandOut(draft) {
  const activity = unsealActivity(sealActivity(draft));
  const title = titleOf(activity);
  noteHandedOut(activity);
  const forCourse = saveButton(
    t("teach.handOut.saveScorm"),
    t("teach.handOut.saveScormNote"),
    `${fileName(title)}-scorm.zip`,
    () => scormPackage(activity),
  );
  openDialog(
    t("teach.handOut.title"),
    handOut({
      title,
      link: () => linkFor("activity", activity),
      offlinePage: () => offlinePage(activity),
      frameHeight: 680,
      moreFiles: [forCourse],
    }),
    row(
      linkButton(t("teach.handOut.print"), linkFor("printout", activity)),
      linkButton(t("teach.handOut.answers"), linkFor("notes", activity)),
      linkButton(t("teach.handOut.markCodes"), linkFor("marking", activity)),
    ),
  );
}
