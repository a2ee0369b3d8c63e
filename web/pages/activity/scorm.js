// A course system, through SCORM 1.2. No reply proves that a value arrived: some systems always say so.
import { unless } from "../../engine/refusal.js";

/**
 * @typedef {Record<`LMS${"Initialize" | "Finish" | "GetValue" | "SetValue" | "Commit"}`, (...values: string[]) => string>} Api
 * @typedef {object} Report
 * @property {string} data
 * @property {number} [score] Left out until there is an answer, since opening the activity is not a 0.
 * @property {boolean} isComplete
 * @property {{ response: string, result: "correct" | "wrong" | "neutral" | "unanticipated" }[]} tasks
 */

const LONGEST_RESPONSE = 255;
/** A name deals boards, so this is the same in every language. */
const UNNAMED = "Pupil";
/** Long enough to think, and too short to do much on another device meanwhile. */
const LONGEST_IDLE_MS = 15 * 60_000;

export class Course {
  #api;
  #opened = Date.now();
  #lastUsed = Date.now();
  #lastReport = "";
  /** Optional values as they were last written. @type {Map<string, string>} */
  #written = new Map();
  isFinished = false;
  /** The last report may not have arrived. */
  hasFailed = false;

  /** Nothing, if no course system answers. */
  static find() {
    const api = apiAbove(window) ?? apiAbove(unless(DOMException, () => window.top?.opener));
    return api && succeeds(api, "LMSInitialize", "") ? new Course(api) : undefined;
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
    const mode = get("core.lesson_mode");
    this.isReview = mode === "review";
    // Some systems store what they are sent even in a preview or a review.
    this.isGraded = !this.isReview && mode !== "browse" && get("core.credit") !== "no-credit";
  }

  /** Another device may have earned more by now, and only a new launch would show that. */
  get isStale() {
    return Date.now() - this.#lastUsed > LONGEST_IDLE_MS;
  }

  get takesReports() {
    return this.isGraded && !this.isFinished && !this.isStale;
  }

  noteUse() {
    if (!this.isStale) this.#lastUsed = Date.now();
  }

  /** @param {number} task */
  moveTo(task) {
    if (this.takesReports) this.#set("core.lesson_location", task);
  }

  /** @param {Report} report */
  send(report) {
    if (this.takesReports && JSON.stringify(report) !== this.#lastReport) this.#commit(report);
  }

  /**
   * Moodle sends only what differs from its last try, even one that failed. So a report in which
   * every value is a little different goes first.
   * @param {Report} report
   */
  resend(report) {
    if (!this.takesReports) return;
    this.#commit({
      data: `${report.data} `,
      score: report.score === undefined ? undefined : Math.abs(report.score - 0.01),
      isComplete: this.held.isComplete,
      tasks: report.tasks.map(({ response }) => ({
        response: ` ${response}`,
        result: "unanticipated",
      })),
    });
    this.hasFailed = false;
    this.#commit(report);
  }

  finish() {
    if (this.isFinished) return;
    if (this.takesReports) this.#writeTime();
    this.isFinished = true;
    if (!succeeds(this.#api, "LMSFinish", "")) this.hasFailed = true;
  }

  /**
   * The order matters. Open edX grades at the status, with the score that it then holds, and a
   * closing tab can lose the last writes.
   * @param {Report} report
   */
  #commit(report) {
    const { data, score, isComplete, tasks } = report;
    this.#lastReport = JSON.stringify(report);
    const results = [
      this.#set("suspend_data", data),
      this.#set("core.score.min", 0),
      this.#set("core.score.max", 100),
      score === undefined || this.#set("core.score.raw", Number(score.toFixed(2))),
      this.#set("core.lesson_status", isComplete ? "completed" : "incomplete"),
      // Otherwise the next visit may start a new attempt, with nothing kept.
      this.#set("core.exit", "suspend"),
    ];
    this.#writeTime();
    for (const [index, { response, result }] of tasks.entries()) {
      const answer = wellFormed(response.slice(0, LONGEST_RESPONSE));
      const values = { id: `task-${index + 1}`, type: "fill-in", student_response: answer, result };
      for (const [name, value] of Object.entries(values))
        this.#setOptional(`interactions.${index}.${name}`, value);
    }
    results.push(succeeds(this.#api, "LMSCommit", ""), navigator.onLine);
    this.hasFailed ||= !results.every(Boolean);
  }

  #writeTime() {
    this.#setOptional("core.session_time", timespan(Date.now() - this.#opened));
  }

  /** @param {string} name @param {string | number} value */
  #set(name, value) {
    return succeeds(this.#api, "LMSSetValue", `cmi.${name}`, String(value));
  }

  /** A system need not take these, and each may cost a request. @param {string} name @param {string} value */
  #setOptional(name, value) {
    if (this.#written.get(name) !== value) this.#set(name, value);
    this.#written.set(name, value);
  }
}

/**
 * A course system's own code can throw anything, which is a failure like any other.
 * @param {Api} api
 * @param {keyof Api} call
 * @param {string[]} values
 */
function succeeds(api, call, ...values) {
  try {
    return String(api[call](...values)) === "true";
  } catch {
    return false;
  }
}

/** Half of an emoji stops every later commit in Moodle. @param {string} text */
const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "");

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
  const api = unless(DOMException, () => Reflect.get(frame, "API"));
  return api ?? (frame.parent === frame ? undefined : apiAbove(frame.parent));
}
