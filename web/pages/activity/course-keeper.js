// Keeps a pupil's work in the browser and in the course, since either may be behind the other.
import { onOtherTabs, store } from "../../site/storage.js";
import { idOf, outOf } from "../../teach/activity/format.js";
import { scoreOf } from "../../teach/activity/marks.js";
import { Pupil } from "../../teach/player/pupil.js";
import { byTask, inMemory, keyFor, workAt } from "../../teach/player/work-keepers.js";
import { t } from "../../words/words.js";
import { readSuspendData, suspendData } from "./suspend-data.js";

/**
 * @import { Activity } from "../../teach/activity/format.js"
 * @import { Course } from "./scorm.js"
 */

/** A commit may be a request that blocks the page, so mere presses wait this long for one. */
const COMMIT_DELAY_MS = 3000;
/** The attempt of data that an earlier release saved. */
const UNNAMED_ATTEMPT = "first";

/**
 * @param {Activity} activity
 * @param {Course} course
 * @param {(earlier: Pupil) => Promise<boolean>} askToResume A new attempt and a stale page both come with no work.
 * @returns {Promise<import("../../teach/player/work-keepers.js").WorkKeeper>}
 */
export async function courseKeeper(activity, course, askToResume) {
  const { held, isGraded } = course;
  const id = idOf(activity);
  const found = readSuspendData(held.data);
  const saved = found?.activity === id ? found : undefined;
  const name = saved?.name ?? held.name;
  const path = `course/${id}/${keyFor(name, activity)}`;
  const attempt = saved
    ? (saved.attempt ?? UNNAMED_ATTEMPT)
    : isGraded
      ? await chooseAttempt(path, (work) => askToResume(new Pupil(activity, name, work)))
      : "";
  if (isGraded) latestAt(path).write({ attempt });
  const work = isGraded ? byTask(workAt(`${path}/${attempt}`)) : inMemory();
  const joining = new Pupil(activity, name, work);
  for (const index of activity.tasks.keys()) {
    const theirs = saved?.work[index];
    if (theirs && Object.keys(theirs).length > 0) joining.merge(index, theirs);
  }

  let isComplete = held.isComplete || !!found?.isComplete;
  let finalScore = 0;
  let onChange = () => {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const pupil = new Pupil(activity, name, {
    read: work.read,
    write(index, value) {
      const isAnswer = JSON.stringify(value.answer) !== JSON.stringify(work.read(index)?.answer);
      work.write(index, value);
      if (isAnswer) report();
      else timer ??= setTimeout(report, COMMIT_DELAY_MS);
    },
  });
  const earned = () => Math.round((100 * scoreOf(pupil.marks)) / outOf(activity));
  // A package that was replaced by other tasks must not lower a score.
  const score = () => Math.max(earned(), held.score ?? 0, found?.score ?? 0);

  function report() {
    clearTimeout(timer);
    timer = undefined;
    const { marks } = pupil;
    const all = marks.map((_, index) => pupil.workOn(index));
    const isBegun = marks.some(({ grade }) => !["open", "none"].includes(grade));
    const hadFailed = course.hasFailed;
    isComplete ||= marks.every(({ grade }) => grade !== "open");
    course.send({
      data: suspendData(
        { activity: id, name, attempt, score: score(), isComplete, work: all },
        marks,
      ),
      score: isBegun || isComplete ? score() : undefined,
      isComplete,
      tasks: marks.map(({ grade, words }, index) => ({
        response: [words, all[index].text].filter(Boolean).join(". "),
        result:
          grade === "right" ? "correct" : ["open", "none"].includes(grade) ? "neutral" : "wrong",
      })),
    });
    if (course.hasFailed !== hadFailed) queueMicrotask(onChange);
  }
  function leave() {
    report();
    course.finish();
  }
  function finish() {
    [isComplete, finalScore] = [true, score()];
    leave();
    onChange();
  }
  function news() {
    if (!isGraded) return t("course.ungraded");
    const percent = score();
    if (course.isFinished && percent !== finalScore) return t("course.finished");
    if (percent > earned()) return t("course.keepsEarlier", { percent });
    if (held.score === percent) return t("course.hasScore", { percent });
    if (course.hasFailed) return t("course.mayLackScore", { percent });
    return t("course.scoreSent", { percent });
  }

  report();
  document.addEventListener("visibilitychange", () => timer && report());
  addEventListener("online", report);
  addEventListener("pagehide", leave);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  return {
    position: { name, task: held.task },
    moveTo({ task = 0 }) {
      course.moveTo(task);
      if (timer) report();
    },
    pupilNamed: () => pupil,
    onChange(refresh) {
      onChange = refresh;
      onOtherTabs(refresh);
    },
    warning: () =>
      (!isGraded && t("course.ungraded")) ||
      (course.hasFailed && t("course.failed")) ||
      (course.isFinished && t("course.finished")),
    course: {
      news,
      get finish() {
        return isGraded && !course.isFinished ? finish : undefined;
      },
    },
  };
}

/** @param {string} path @returns {import("../../site/storage.js").Stored<{ attempt: string }>} */
function latestAt(path) {
  return store.record(path, ({ attempt }) => typeof attempt === "string");
}

/**
 * The latest attempt in this browser, unless it has work and the pupil says that this is another.
 * @param {string} path
 * @param {(work: import("../../teach/player/pupil.js").WorkByTask) => Promise<boolean>} askToResume
 */
async function chooseAttempt(path, askToResume) {
  const latest = latestAt(path).read()?.attempt;
  const work = workAt(`${path}/${latest}`);
  const isSame = latest && (work.names().length === 0 || (await askToResume(byTask(work))));
  return isSame ? latest : Date.now().toString(36);
}
