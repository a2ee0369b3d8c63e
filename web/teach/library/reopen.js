// Finds the activity in anything that was handed out: a link, an iframe, a file or a package.
import { strFromU8, unzipSync } from "fflate";
import { attempt } from "../../engine/attempt.js";
import { trouble } from "../../views/controls.js";
import { html, setChildren } from "../../views/dom.js";
import { fileChooser } from "../../views/file-chooser.js";
import { t } from "../../words/words.js";
import { takeSealed } from "../activity/finding.js";
import { ACTIVITY_FILE, unsealActivity, validActivity } from "../activity/format.js";
import { activityNamed } from "../activity/links.js";
import { MOST_BYTES } from "../activity/seal.js";
import { entry } from "../entry.js";

/** @import { Activity } from "../activity/format.js" */

const LARGEST_FILE = 5_000_000;
/** A zip can lie about what it unpacks to, but not about what there is to unpack. */
const MOST_PACKED_BYTES = 45_000;
const MOST_ENTRIES = 50;

/** @param {string} text */
function activityIn(text) {
  if (text.trimStart().startsWith("{")) {
    if (text.length > MOST_BYTES) throw new Error(t("teach.reopen.textTooLarge"));
    return validActivity(attempt(() => JSON.parse(text)));
  }
  const sealedAt = text.search(/\bLOA\d+\.\d/);
  if (sealedAt >= 0) return unsealActivity(takeSealed(text.slice(sealedAt)));
  const name = text.match(/[?#&]activity=([a-z]+\d?)/)?.[1];
  if (name) return activityNamed(name);
  throw new Error(t("teach.reopen.noActivity"));
}

/** @param {Blob} file */
async function activityInFile(file) {
  if (file.size > LARGEST_FILE) throw new Error(t("teach.reopen.fileTooLarge"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = strFromU8(bytes.subarray(0, 2)) === "PK";
  return activityIn(
    strFromU8(isZip ? (attempt(() => unpacked(bytes)) ?? new Uint8Array()) : bytes),
  );
}

/** @param {Uint8Array} zip */
function unpacked(zip) {
  let [entries, copies] = [0, 0];
  return unzipSync(zip, {
    filter({ name, size, originalSize }) {
      if (++entries > MOST_ENTRIES) throw new RangeError();
      return (
        name === ACTIVITY_FILE &&
        ++copies === 1 &&
        size <= MOST_PACKED_BYTES &&
        originalSize <= MOST_BYTES
      );
    },
  })[ACTIVITY_FILE];
}

/** @param {(activity: Activity) => void} onOpen */
export function opener(onOpen) {
  const problem = html("div");
  /** @param {() => Activity | Promise<Activity>} find */
  const open = async (find) => {
    try {
      onOpen(await find());
    } catch (error) {
      setChildren(problem, trouble(error));
    }
  };
  const label = t("teach.reopen.pasteLink");
  const input = html("input", {
    type: "text",
    required: true,
    dir: "ltr",
    placeholder: label,
    "aria-label": label,
  });
  return html(
    "div",
    { class: "opener" },
    entry(input, t("teach.reopen.open"), (text) => open(() => activityIn(text))),
    fileChooser(t("teach.reopen.openFile"), ([file]) => open(() => activityInFile(file)), {
      dropZone: document.documentElement,
    }),
    problem,
  );
}
