// Why a task would not work for a class, and an example of its board where it would.
import { dealTask, taskFlaw } from "#wasm";
import { attempt } from "../../engine/attempt.js";
import { messageOf } from "../../views/words.js";
import { gameOn } from "./deals.js";
import { essenceOf, isScored } from "./format.js";

/**
 * @import { Task } from "./format.js"
 * @typedef {{ flaw: string | undefined, example: import("#wasm").Board | undefined }} Trial
 */

/** @type {Record<import("#wasm").Flaw, string>} */
const FLAWS = {
  "no-such-number": "This puzzle has no such number. Choose another puzzle, or another question.",
  "reduced-already": "This matrix is reduced already.",
  impossible: "This board is impossible. Change a light, or ask “Possible?”.",
  "finished-already": "This board is finished already. Paint some lights.",
  "par-unproved": "The fewest presses for this board take too long to prove. Ask “Solve” instead.",
  "always-possible":
    "Every board of this puzzle can be done, so there is no mix to deal. Try 2×3, 4×4 or 5×5.",
  "nothing-to-prove":
    "This board can be done, so there is nothing to prove. Try one lit corner on 2×3, 4×4 or 5×5.",
  "cannot-be-marked":
    "A proof needs a puzzle with one goal, whose lights are all buttons with the usual presses.",
};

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
    return { flaw: flaw && FLAWS[flaw], example: dealTask(task, 1) };
  } catch (error) {
    return { flaw: messageOf(error), example: attempt(() => gameOn(task).start) };
  }
}
