// An activity as files that need no site: one page, or a SCORM 1.2 package around that page.
import { strToU8, zipSync } from "fflate";
import { escaped } from "../../views/svg-tree.js";
import { t } from "../../words/page.js";
import { ACTIVITY_FILE, forPupils, idOf, sealActivity, titleOf } from "../activity/format.js";
import { offlineCopy } from "./markup.js";

/** @import { Activity } from "../activity/format.js" */

const PAGE_FILE = "index.html";

/** @param {Activity} activity */
export function offlinePage(activity, isForCourse = false) {
  const data = { "data-activity": sealActivity(forPupils(activity)), "data-scorm": isForCourse };
  return offlineCopy(`assets/packaged.${t.code}.html`, titleOf(activity), "main", data);
}

/** @param {Activity} activity */
export async function scormPackage(activity) {
  const zip = zipSync({
    "imsmanifest.xml": strToU8(manifest(activity)),
    [PAGE_FILE]: strToU8(await offlinePage(activity, true)),
    [ACTIVITY_FILE]: strToU8(JSON.stringify(forPupils(activity))),
  });
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zip)], { type: "application/zip" });
}

/** @param {Activity} activity */
function manifest(activity) {
  const title = `<title>${escaped(titleOf(activity))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="lights-out-${idOf(activity)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="activity" identifierref="player" isvisible="true">
        ${title}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="${PAGE_FILE}">
      <file href="${PAGE_FILE}"/>
      <file href="${ACTIVITY_FILE}"/>
    </resource>
  </resources>
</manifest>
`;
}
