// What an activity is, as data and as a link. docs/activities.md describes version 1.
import { describe } from "#wasm";
import { LOOKS } from "../../views/looks.js";
import { digest, seal, unseal } from "./seal.js";

/**
 * @typedef {keyof typeof KINDS} Kind
 * @typedef {object} Task
 * @property {Kind} kind
 * @property {string} prompt
 * @property {string} puzzle
 * @property {string} board
 * @property {string} [goal]
 * @property {number} [par] In place of `board`, each pupil is dealt one that takes this many presses.
 * @property {string[]} tools
 * @property {boolean} [trail]
 * @property {import("../../views/looks.js").Look} [look]
 * @typedef {{ format: string, version: number, title: string, tasks: Task[] }} Activity
 */

const FORMAT = "lights-out-activity";
const VERSION = 1;
const LINK_TAG = "LOA1";
/** A SCORM package's copy of the activity, for opening it again. */
export const ACTIVITY_FILE = "activity.json";
export const MOST = { tasks: 30, title: 100, prompt: 600, par: 999 };

/** Each kind's short name, and the question that it asks. */
export const KINDS = {
  solve: { name: "Solve", question: "Solve this board." },
  fewest: { name: "Fewest", question: "Solve this board in the fewest presses." },
  possible: { name: "Possible?", question: "Solve this board, or say that it is impossible." },
  reduce: { name: "Row-reduce", question: "Row-reduce this board's matrix." },
  solutions: { name: "Solutions", question: "How many solutions does this board have?" },
  rank: { name: "Rank", question: "What is the rank of this puzzle's matrix?" },
  nullity: { name: "Nullity", question: "What is the nullity of this puzzle's matrix?" },
};
export const TASK_TOOLS = ["restart", "undo", "hint", "solve", "explain"];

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
export const promptOf = ({ prompt, kind }) => prompt.trim() || KINDS[kind].question;

/** @param {Activity} activity */
export const titleOf = ({ title }) => title.trim() || "Lights Out activity";

/** @param {string} title @param {Task[]} tasks @returns {Activity} */
export const activityOf = (title, tasks) => ({ format: FORMAT, version: VERSION, title, tasks });

/**
 * Prompts and tools are left out, so that mending a word loses nobody's work.
 * @param {Activity} activity
 */
export function idOf({ title, tasks }) {
  const marked = tasks.map(({ kind, puzzle, board, goal, par }) => [
    kind,
    puzzle,
    par ?? board,
    goal ?? "",
  ]);
  return digest(JSON.stringify([title, marked]));
}

/** @param {Activity} activity */
export const sealActivity = (activity) => seal(LINK_TAG, activity);

/** @param {string} sealed */
export const unsealActivity = (sealed) => validActivity(unseal(LINK_TAG, sealed, "link"));

/**
 * A copy with only the known fields, or an error that says what is wrong.
 * @param {any} data
 */
export function validActivity(data) {
  if (data?.format !== FORMAT) throw new Error("This is not a Lights Out activity.");
  if (data.version !== VERSION)
    throw new Error("This activity is from a newer version of Lights Out.");
  const { title, tasks } = data;
  if (!isText(title, MOST.title))
    throw new Error(`An activity needs a title of up to ${MOST.title} characters.`);
  if (!Array.isArray(tasks) || tasks.length < 1 || tasks.length > MOST.tasks)
    throw new Error(`An activity has from 1 to ${MOST.tasks} tasks.`);
  return activityOf(title, tasks.map(validTask));
}

/** @param {any} task @param {number} index @returns {Task} */
function validTask(task, index) {
  const { kind, prompt = "", puzzle, board, goal, par, tools = [], trail, look } = task ?? {};
  const isSound =
    isText(kind) &&
    Object.hasOwn(KINDS, kind) &&
    isText(prompt, MOST.prompt) &&
    [puzzle, board, goal ?? ""].every((text) => isText(text)) &&
    (par === undefined || (Number.isInteger(par) && par >= 1 && par <= MOST.par)) &&
    Array.isArray(tools) &&
    tools.every((tool) => TASK_TOOLS.includes(tool));
  if (!isSound) throw new Error(`Task ${index + 1} of this activity is damaged.`);
  if (!describe(puzzle).isSmall) throw new Error(`The board of task ${index + 1} is too large.`);
  return {
    kind,
    prompt,
    puzzle,
    board,
    ...(goal && { goal }),
    ...(par && { par }),
    tools,
    ...(trail && { trail: true }),
    ...(LOOKS.includes(look) && { look }),
  };
}

/** @param {unknown} value */
function isText(value, longest = Number.POSITIVE_INFINITY) {
  return typeof value === "string" && value.length <= longest;
}
