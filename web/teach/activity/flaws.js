// Why a task would not work for a class, and an example of its board where it would.
import { dealTask, taskFlaw } from "#wasm";
import { unlessRefused } from "../../engine/refusal.js";
import { messageOf } from "../../views/words.js";
import { t } from "../../words/page.js";
import { gameOn } from "./deals.js";
import { essenceOf, isScored } from "./format.js";

/**
 * @import { Task } from "./format.js"
 * @typedef {{ flaw: string | undefined, example: import("#wasm").Board | undefined }} Trial
 */

/**
 * A deal that fails takes seconds, and typing a prompt must not repeat it.
 * @type {Map<string, Trial>}
 */
const trials = new Map();

/**
 * The same object for as long as the task's question and board stay the same.
 * @param {Task} task
 */
export function trialOf(task) {
  const key = JSON.stringify(essenceOf(task));
  const trial = trials.get(key) ?? tried(task);
  trials.set(key, trial);
  return trial;
}

/** @param {Task} task */
export const flawOf = (task) => trialOf(task).flaw;

/** @param {Task} task @returns {Trial} */
function tried(task) {
  if (!isScored(task)) return { flaw: undefined, example: undefined };
  try {
    const flaw = taskFlaw(task);
    return { flaw: flaw && t(`activity.flaw.${flaw}`), example: dealTask(task, 1) };
  } catch (error) {
    return { flaw: messageOf(t, error), example: unlessRefused(() => gameOn(task).start) };
  }
}
