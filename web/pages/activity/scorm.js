// A course system, through SCORM 1.2: it names the pupil, keeps the work and takes the score.
import { attempt } from "../../engine/attempt.js";
import { idOf } from "../../teach/activity/format.js";
import { scoreOf } from "../../teach/activity/marks.js";
import { seal, unseal } from "../../teach/activity/seal.js";
import { Pupil } from "../../teach/player/pupil.js";

/**
 * @import { Work } from "../../teach/player/pupil.js"
 * @typedef {Record<`LMS${"Initialize" | "Finish" | "GetValue" | "SetValue" | "Commit"}`, (...values: string[]) => string>} Api
 */

const TAG = "LOS1";
const LONGEST_SUSPEND_DATA = 4096;
/** A commit may be a request that blocks the page, so mere presses wait this long for one. */
const COMMIT_DELAY_MS = 3000;

/**
 * Nothing, if no course system answers.
 * @param {import("../../teach/activity/format.js").Activity} activity
 * @returns {import("../../teach/player/work-keepers.js").WorkKeeper | undefined}
 */
export function courseKeeper(activity) {
  const api = apiAbove(window) ?? apiAbove(attempt(() => window.top?.opener));
  if (!api || String(api.LMSInitialize("")) !== "true") return undefined;
  const get = (/** @type {string} */ name) => String(api.LMSGetValue(`cmi.${name}`) ?? "");
  const set = (/** @type {string} */ name, /** @type {string | number} */ value) =>
    String(api.LMSSetValue(`cmi.${name}`, String(value))) === "true";

  const id = idOf(activity);
  const saved = attempt(() => unseal(TAG, get("suspend_data"), "record"));
  /** @type {(Work | undefined)[]} */
  const work = saved?.activity === id ? saved.work : [];
  let isSaved = true;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  const pupil = new Pupil(activity, get("core.student_id") || get("core.student_name") || "Pupil", {
    read: (index) => work[index],
    write(index, value) {
      const isAnswer = value.answer !== work[index]?.answer;
      work[index] = value;
      if (isAnswer) report();
      else timer ??= setTimeout(report, COMMIT_DELAY_MS);
    },
  });

  function report() {
    clearTimeout(timer);
    timer = undefined;
    const { marks } = pupil;
    const results = [
      set("suspend_data", suspendData(id, work, marks)),
      set(
        "core.lesson_status",
        marks.some(({ grade }) => grade === "open") ? "incomplete" : "completed",
      ),
      // Opening the activity is not yet a score of 0.
      marks.every(({ grade }) => grade === "open") ||
        set("core.score.raw", Math.round((100 * scoreOf(marks)) / marks.length)),
      String(api?.LMSCommit("")) === "true",
    ];
    isSaved = results.every(Boolean);
  }

  set("core.score.min", 0);
  set("core.score.max", 100);
  // Otherwise the next visit may start a new attempt, with nothing kept.
  set("core.exit", "suspend");
  if (get("core.lesson_status") === "not attempted") set("core.lesson_status", "incomplete");
  document.addEventListener("visibilitychange", () => timer && report());
  addEventListener("pagehide", () => {
    if (timer) report();
    api.LMSFinish("");
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  return {
    isInCourse: true,
    position: { name: pupil.name, task: Number(get("core.lesson_location")) || 0 },
    moveTo: ({ task = 0 }) => set("core.lesson_location", task),
    pupilNamed: () => pupil,
    warning: () => !isSaved && "The course did not take your score. Hand in your code instead.",
  };
}

/**
 * What does not fit goes, longest first: games as they were left, and then the moves behind marks.
 * @param {string} activity
 * @param {(Work | undefined)[]} whole
 * @param {import("../../teach/activity/marks.js").Mark[]} marks
 */
export function suspendData(activity, whole, marks) {
  const work = marks.map((_, index) => ({ ...whole[index] }));
  let sealed = seal(TAG, { activity, work });
  for (const part of /** @type {const} */ (["game", "answer"])) {
    const size = (/** @type {Work} */ entry) => JSON.stringify(entry[part] ?? "").length;
    for (const entry of [...work].sort((one, other) => size(other) - size(one))) {
      if (sealed.length <= LONGEST_SUSPEND_DATA) return sealed;
      if (part === "answer" && entry.answer)
        entry.settled = { grade: marks[work.indexOf(entry)].grade, words: "Answered earlier" };
      entry[part] = undefined;
      sealed = seal(TAG, { activity, work });
    }
  }
  return sealed;
}

/** @param {Window | undefined} frame @returns {Api | undefined} */
function apiAbove(frame) {
  if (!frame) return undefined;
  // Looking into a frame of another origin throws.
  const api = attempt(() => Reflect.get(frame, "API"));
  return api ?? (frame.parent === frame ? undefined : apiAbove(frame.parent));
}
