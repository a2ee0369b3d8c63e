// What an activity is, as data and as a link. docs/formats.md describes both versions.
import { describe } from "#wasm";
import { Refusal } from "../../engine/refusal.js";
import { LOOKS } from "../../views/looks.js";
import { t } from "../../words/page.js";
import { digest, seal, unseal } from "./seal.js";

/**
 * @typedef {typeof KINDS[number]} Kind
 * @typedef {object} Task
 * @property {Kind} kind
 * @property {string} prompt
 * @property {string} puzzle
 * @property {string} board
 * @property {string} [goal]
 * @property {number} [par] In place of `board`, each pupil is dealt one that takes this many presses.
 * @property {boolean} [ownPuzzle] With a par, each is dealt a puzzle too.
 * @property {string[]} tools
 * @property {boolean} [trail]
 * @property {boolean} [hidesRule] The pupil is to find it out.
 * @property {import("../../views/looks.js").Look} [look]
 * @property {boolean} [written] It asks for a written answer too.
 * @property {number} [tries] The most answers that a pupil can give.
 * @property {string} [note] For the leader.
 * @property {string} [key] In a draft alone, it follows the task as it is moved and reworded.
 * @typedef {object} Activity
 * @property {string} format
 * @property {number} version
 * @property {string} title
 * @property {Task[]} tasks
 * @property {string} [opening] The leader's notes before the tasks.
 * @property {string} [closing]
 * @property {string} [edition] Sets it apart from another activity with the same tasks.
 * @property {{ title: string, id: string }} [origin] The version 1 activity that it was made or translated from.
 */

const FORMAT = "lights-out-activity";
const VERSIONS = [1, 2];
const LINK_TAG = "LOA1";
/** A SCORM package's copy of the activity, for opening it again. */
export const ACTIVITY_FILE = "activity.json";
export const MOST = { tasks: 30, title: 100, prompt: 2000, note: 2000, par: 999, tries: 9 };
/** A step of text has a board too, so that changing its kind loses nothing. */
const UNSEEN_BOARD = { puzzle: "2x2", board: "00/00" };

export const KINDS = /** @type {const} */ ([
  "solve",
  "fewest",
  "possible",
  "reduce",
  "solutions",
  "rank",
  "nullity",
  "proof",
  "text",
]);
export const TASK_TOOLS = ["restart", "undo", "hint", "solve", "explain"];

/** @param {Kind} kind */
export const kindName = (kind) => t(`activity.kind.${kind}`);

/** What a task with no prompt asks. @param {Kind} kind */
export const usualQuestion = (kind) => (kind === "text" ? "" : t(`activity.question.${kind}`));

/**
 * A win in too many presses must leave a way to try again.
 * @param {Task} task
 * @param {string} tool
 */
export const needsTool = ({ kind }, tool) => kind === "fewest" && tool === "restart";

/** @param {Task} task */
export const toolsOf = (task) =>
  TASK_TOOLS.filter((tool) => task.tools.includes(tool) || needsTool(task, tool));

/** @param {Task} task */
export const asksNumber = ({ kind }) => ["solutions", "rank", "nullity"].includes(kind);

/** @param {Task} task */
export function usesWorkbench({ kind, puzzle }) {
  return ["reduce", "rank", "nullity"].includes(kind) && describe(puzzle).fitsWorkbench;
}

/** Whether a wrong answer can be followed by another guess. @param {Task} task */
export const countsTries = (task) => asksNumber(task) || task.kind === "proof";

/** @param {Task} task */
export const isScored = ({ kind }) => kind !== "text";

/** @param {Activity} activity */
export const outOf = ({ tasks }) => tasks.filter(isScored).length;

/** @param {Task} task */
export const promptOf = ({ prompt, kind }) => prompt.trim() || usualQuestion(kind);

/** @param {Activity} activity */
export const titleOf = ({ title }) => title.trim() || t("activity.untitled");

/** @param {string} title @param {Task[]} tasks @returns {Activity} */
export const activityOf = (title, tasks, version = 2) => ({
  format: FORMAT,
  version,
  title,
  tasks,
});

/**
 * What decides a task's boards and marks. Words and tools are left out, so that mending them loses
 * nobody's work.
 * @param {Task} task
 */
export function essenceOf({ kind, puzzle, board, goal, par, ownPuzzle }) {
  if (kind === "text") return [kind];
  return [kind, puzzle, par ?? board, goal ?? "", ...(par && ownPuzzle ? ["own"] : [])];
}

/** @param {string} title @param {Task[]} tasks */
const firstId = (title, tasks) => digest(JSON.stringify([title, tasks.map(essenceOf)]));

/**
 * Whether it has version 1's ID and deals. One that was made from that keeps them, until a task changes.
 * @param {Activity} activity
 */
export function dealsAsVersion1({ version, origin, tasks }) {
  return version === 1 || (!!origin && origin.id === firstId(origin.title, tasks));
}

/** @param {Activity} activity */
export function idOf(activity) {
  const { origin, title, tasks, edition = "" } = activity;
  if (dealsAsVersion1(activity)) return firstId(origin?.title ?? title, tasks);
  return digest(JSON.stringify(tasks.map(essenceOf)) + edition);
}

/**
 * The same activity in version 2, where a dollar sign could start some TeX.
 * @param {Activity} activity
 * @returns {Activity}
 */
export function upgraded(activity) {
  if (activity.version > 1) return activity;
  const { title } = activity.origin ?? activity;
  const tasks = activity.tasks.map((task) => ({
    ...task,
    prompt: task.prompt.replaceAll("$", "\\$"),
  }));
  return { ...activity, version: 2, tasks, origin: { title, id: idOf(activity) } };
}

/** Without the leader's notes, which hold answers. @param {Activity} activity @returns {Activity} */
export function forPupils({ opening, closing, ...activity }) {
  return { ...activity, tasks: activity.tasks.map(({ note, ...task }) => task) };
}

/** @param {Activity} activity */
export const sealActivity = (activity) => seal(LINK_TAG, activity);

/** @param {string} sealed */
export const unsealActivity = (sealed) => validActivity(unseal([LINK_TAG], sealed, "link"));

/**
 * A copy with only the known fields, or an error that says what is wrong.
 * @param {any} data
 */
export function validActivity(data) {
  if (data?.format !== FORMAT) throw new Refusal(t("activity.invalid.format"));
  const { version, title, tasks, opening, closing, origin } = data;
  if (!VERSIONS.includes(version)) throw new Refusal(t("activity.invalid.version"));
  if (!isText(title, MOST.title))
    throw new Refusal(t("activity.invalid.title", { most: MOST.title }));
  if (!Array.isArray(tasks) || tasks.length < 1 || tasks.length > MOST.tasks)
    throw new Refusal(t("activity.invalid.taskCount", { most: MOST.tasks }));
  if (![opening, closing].every((note = "") => isText(note, MOST.note)))
    throw new Refusal(t("activity.invalid.note", { most: MOST.note }));
  const hasOrigin = isText(origin?.title, MOST.title) && isText(origin.id);
  return {
    ...activityOf(title, tasks.map(validTask), version),
    ...(opening && { opening }),
    ...(closing && { closing }),
    ...(isText(data.edition, MOST.title) && { edition: data.edition }),
    ...(hasOrigin && { origin: { title: origin.title, id: origin.id } }),
  };
}

/** @param {any} task @param {number} index @returns {Task} */
function validTask(task, index) {
  const given = { ...(task?.kind === "text" && UNSEEN_BOARD), ...task };
  const { kind, prompt = "", puzzle, board, goal, par, tools = [], look, tries, note } = given;
  /** @param {any} count @param {number} most */
  const isCount = (count, most) =>
    count === undefined || (Number.isInteger(count) && count >= 1 && count <= most);
  const isSound =
    KINDS.includes(kind) &&
    isText(prompt, MOST.prompt) &&
    isText(note ?? "", MOST.note) &&
    [puzzle, board, goal ?? ""].every((text) => isText(text)) &&
    isCount(par, MOST.par) &&
    isCount(tries, MOST.tries) &&
    Array.isArray(tools) &&
    tools.every((tool) => TASK_TOOLS.includes(tool));
  if (!isSound) throw new Refusal(t("activity.invalid.task", { number: index + 1 }));
  if (!describe(puzzle).isSmall)
    throw new Refusal(t("activity.invalid.boardSize", { number: index + 1 }));
  const switches = ["trail", "hidesRule", "written", "ownPuzzle"].filter((name) => given[name]);
  return {
    kind,
    prompt,
    puzzle,
    board,
    ...(goal && { goal }),
    ...(par && { par }),
    tools,
    ...Object.fromEntries(switches.map((name) => [name, true])),
    ...(LOOKS.includes(look) && { look }),
    ...(tries && { tries }),
    ...(note && { note }),
  };
}

/** @param {unknown} value */
function isText(value, longest = Number.POSITIVE_INFINITY) {
  return typeof value === "string" && value.length <= longest;
}
