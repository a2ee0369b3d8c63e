// A course system, through SCORM 1.2. No reply proves that a value arrived: some systems always say so.
import { attempt } from "../../engine/attempt.js";

/**
 * @typedef {Record<`LMS${"Initialize" | "Finish" | "GetValue" | "SetValue" | "Commit"}`, (...values: string[]) => string>} Api
 * @typedef {object} Report
 * @property {string} data
 * @property {number} [score] Left out until there is an answer, since opening the activity is not a 0.
 * @property {boolean} isComplete
 * @property {{ response: string, result: "correct" | "wrong" | "neutral" }[]} tasks
 */

const LONGEST_RESPONSE = 255;
/** A name deals boards, so this is the same in every language. */
const UNNAMED = "Pupil";

export class Course {
  #api;
  #opened = Date.now();
  #commits = 0;
  /** Optional values as they were last written. @type {Map<string, string>} */
  #written = new Map();
  isFinished = false;
  /** Since the launch, something may not have arrived. */
  hasFailed = false;

  /** Nothing, if no course system answers. */
  static find() {
    const api = apiAbove(window) ?? apiAbove(attempt(() => window.top?.opener));
    return api && String(attempt(() => api.LMSInitialize(""))) === "true"
      ? new Course(api)
      : undefined;
  }

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
    const get = (/** @type {string} */ name) => String(api.LMSGetValue(`cmi.${name}`) ?? "");
    const score = Number.parseFloat(get("core.score.raw"));
    /** What the course held at the launch, which is all that is known to have arrived. */
    this.held = {
      name: get("core.student_id") || get("core.student_name") || UNNAMED,
      data: get("suspend_data"),
      task: Number(get("core.lesson_location")) || 0,
      score: Number.isNaN(score) ? undefined : score,
      isComplete: ["completed", "passed", "failed"].includes(get("core.lesson_status")),
    };
    // Some systems store what they are sent even in a preview or a review.
    this.isGraded =
      !["browse", "review"].includes(get("core.lesson_mode")) && get("core.credit") !== "no-credit";
  }

  /** @param {number} task */
  moveTo(task) {
    if (this.isGraded && !this.isFinished) this.#set("core.lesson_location", task);
  }

  /**
   * The order matters. Open edX grades at the status, with the score that it then holds, and a
   * closing tab can lose the last writes.
   * @param {Report} report
   */
  send({ data, score, isComplete, tasks }) {
    if (!this.isGraded || this.isFinished) return;
    // Moodle sends only what differs from its last try, even one that failed.
    const decimals = this.hasFailed ? ++this.#commits % 2 : 0;
    const results = [
      this.#set("suspend_data", data),
      this.#set("core.score.min", 0),
      this.#set("core.score.max", 100),
      score === undefined || this.#set("core.score.raw", score.toFixed(decimals)),
      this.#set("core.lesson_status", isComplete ? "completed" : "incomplete"),
      // Otherwise the next visit may start a new attempt, with nothing kept.
      this.#set("core.exit", "suspend"),
    ];
    this.#setOptional("core.session_time", timespan(Date.now() - this.#opened));
    for (const [index, { response, result }] of tasks.entries()) {
      const answer = response.slice(0, LONGEST_RESPONSE);
      const values = { id: `task-${index + 1}`, type: "fill-in", student_response: answer, result };
      for (const [name, value] of Object.entries(values))
        this.#setOptional(`interactions.${index}.${name}`, value);
    }
    results.push(String(attempt(() => this.#api.LMSCommit(""))) === "true", navigator.onLine);
    this.hasFailed ||= !results.every(Boolean);
  }

  finish() {
    if (this.isFinished) return;
    this.isFinished = true;
    if (String(attempt(() => this.#api.LMSFinish(""))) !== "true") this.hasFailed = true;
  }

  /** @param {string} name @param {string | number} value */
  #set(name, value) {
    return String(attempt(() => this.#api.LMSSetValue(`cmi.${name}`, String(value)))) === "true";
  }

  /** A system need not take these, and each may cost a request. @param {string} name @param {string} value */
  #setOptional(name, value) {
    if (this.#written.get(name) !== value) this.#set(name, value);
    this.#written.set(name, value);
  }
}

/** "00:01:05" @param {number} ms */
function timespan(ms) {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** @param {Window | undefined} frame @returns {Api | undefined} */
function apiAbove(frame) {
  if (!frame) return undefined;
  // Looking into a frame of another origin throws.
  const api = attempt(() => Reflect.get(frame, "API"));
  return api ?? (frame.parent === frame ? undefined : apiAbove(frame.parent));
}
