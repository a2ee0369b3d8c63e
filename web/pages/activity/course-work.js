// Finds a pupil's work at a launch. It is in the browser and in the course, and either may be behind.
import { store } from "../../site/storage.js";
import { idOf } from "../../teach/activity/format.js";
import { Pupil } from "../../teach/player/pupil.js";
import { byTask, keyFor, workAt } from "../../teach/player/work-keepers.js";
import { randomKey } from "../../teach/random-key.js";
import { readSuspendData } from "./suspend-data.js";

/** The attempt of data that names none. */
const UNNAMED_ATTEMPT = "first";

/**
 * @param {import("../../teach/activity/format.js").Activity} activity
 * @param {import("./scorm.js").Course} course
 * @param {(earlier: Pupil) => Promise<boolean>} askToResume A new attempt and a stale page both come with no work.
 */
export async function joinedWork(activity, course, askToResume) {
  const id = idOf(activity);
  const found = readSuspendData(course.held.data);
  const saved = found?.activity === id ? found : undefined;
  const name = saved?.name ?? course.held.name;
  const path = `course/${id}/${keyFor(name, activity)}`;
  /** @type {import("../../site/storage.js").Stored<{ attempt: string }>} */
  const latest = store.record(path, ({ attempt }) => typeof attempt === "string");
  const folderOf = (/** @type {string} */ attempt) => workAt(`${path}/${attempt}`);

  /** The latest in this browser, unless it has work and the pupil says that this is another. */
  async function chooseAttempt() {
    const attempt = latest.read()?.attempt;
    if (!attempt) return randomKey();
    const folder = folderOf(attempt);
    if (!course.isGraded || folder.names().length === 0) return attempt;
    const earlier = new Pupil(activity, name, byTask(folder, attempt));
    return (await askToResume(earlier)) ? attempt : randomKey();
  }

  const attempt = saved ? (saved.attempt ?? UNNAMED_ATTEMPT) : await chooseAttempt();
  latest.write({ attempt });
  const work = byTask(folderOf(attempt), attempt);
  const pupil = new Pupil(activity, name, work);
  for (const index of activity.tasks.keys()) {
    const theirs = saved?.work[index];
    if (theirs && Object.keys(theirs).length > 0) pupil.merge(index, theirs);
  }
  return {
    name,
    work,
    // A package that was replaced by other tasks must not lower a score.
    earlierScore: Math.max(course.held.score ?? 0, found?.score ?? 0),
    wasComplete: course.held.isComplete || !!found?.isComplete,
  };
}
