// Reports a pupil's work to a course, and tells the pupil where their score stands.
import { onOtherTabs } from "../../site/storage.js";
import { idOf, outOf } from "../../teach/activity/format.js";
import { scoreOf } from "../../teach/activity/marks.js";
import { Pupil } from "../../teach/player/pupil.js";
import { t } from "../../words/page.js";
import { joinedWork } from "./course-work.js";
import { suspendData } from "./suspend-data.js";

/** A commit may be a request that blocks the page, so mere presses wait this long for one. */
const COMMIT_DELAY_MS = 3000;

/**
 * @param {import("../../teach/activity/format.js").Activity} activity
 * @param {import("./scorm.js").Course} course
 * @param {(earlier: Pupil) => Promise<boolean>} askToResume
 * @returns {Promise<import("../../teach/player/work-keepers.js").WorkKeeper>}
 */
export async function courseKeeper(activity, course, askToResume) {
  const { name, work, earlierScore, wasComplete } = await joinedWork(activity, course, askToResume);
  let isComplete = wasComplete;
  let finalScore = 0;
  let refresh = () => {};
  let shownWarning = warning();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const pupil = new Pupil(activity, name, {
    ...work,
    write(index, value) {
      const isAnswer = JSON.stringify(value.answer) !== JSON.stringify(work.read(index)?.answer);
      work.write(index, value);
      course.noteUse();
      if (isAnswer) report();
      else timer ??= setTimeout(report, COMMIT_DELAY_MS);
    },
  });
  const earned = () => Math.round((100 * scoreOf(pupil.marks)) / outOf(activity));
  const score = () => Math.max(earned(), earlierScore);

  /** @returns {import("./scorm.js").Report} */
  function standing() {
    const { marks } = pupil;
    const all = marks.map((_, index) => pupil.workOn(index));
    const isBegun = marks.some(({ grade }) => !["open", "none"].includes(grade));
    // Moodle opens a completed attempt only as a review, so this waits until nothing can improve.
    isComplete ||= activity.tasks.every((task, index) => !task.written && pupil.isFinal(index));
    const saved = { activity: idOf(activity), name, attempt: work.id, score: score(), isComplete };
    return {
      data: suspendData({ ...saved, work: all }, marks),
      score: isBegun || isComplete ? score() : undefined,
      isComplete,
      tasks: marks.map(({ grade, words }, index) => ({
        response: [words, all[index].text].filter(Boolean).join(". "),
        result:
          grade === "right" ? "correct" : ["open", "none"].includes(grade) ? "neutral" : "wrong",
      })),
    };
  }
  function report(resends = course.hasFailed) {
    clearTimeout(timer);
    timer = undefined;
    if (resends) course.resend(standing());
    else course.send(standing());
    queueMicrotask(showChangedWarning);
  }
  function finish() {
    if (course.takesReports) {
      for (const index of activity.tasks.keys()) pupil.giveGuess(index);
      [isComplete, finalScore] = [true, score()];
      // Offline, a commit can claim success, so the last word takes nothing for sent.
      report(true);
      if (!course.hasFailed) course.finish();
    }
    refresh();
  }
  function showChangedWarning() {
    if (warning() === shownWarning) return;
    shownWarning = warning();
    refresh();
  }
  function warning() {
    if (!course.isGraded) return course.isReview ? t("course.review") : t("course.preview");
    if (course.isFinished) return course.hasFailed ? t("course.failed") : t("course.finished");
    return course.isStale ? t("course.stale") : course.hasFailed && t("course.failed");
  }
  function news() {
    const percent = score();
    // The warning says why the course has not been told.
    if (course.isFinished ? percent !== finalScore : !course.takesReports) return "";
    if (percent > earned()) return t("course.keepsEarlier", { percent });
    if (course.hasFailed) return t("course.mayLackScore", { percent });
    if (!isComplete) return t("course.notFinished", { percent });
    if (course.held.score === percent) return t("course.hasScore", { percent });
    return t("course.scoreSent", { percent });
  }

  report();
  document.addEventListener("visibilitychange", () => {
    // A closing page sends one report alone, since two might arrive in either order.
    if (timer) report(false);
    showChangedWarning();
  });
  addEventListener("online", () => course.hasFailed && report());
  addEventListener("pagehide", () => {
    report(false);
    course.finish();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  return {
    position: { name, task: course.held.task },
    moveTo({ task = 0 }) {
      course.noteUse();
      course.moveTo(task);
      if (timer) report();
    },
    pupilNamed: () => pupil,
    onChange(listener) {
      refresh = listener;
      onOtherTabs(listener);
    },
    warning,
    course: {
      news,
      get finish() {
        return course.takesReports ? finish : undefined;
      },
    },
  };
}
