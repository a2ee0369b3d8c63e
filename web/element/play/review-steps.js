// A review as steps: the player's presses, the pairs that cancel, the quiet pattern, and what remains.
import { reviewOf } from "#wasm";
import { keyOf } from "../../views/picture.js";
import { counted, figure } from "../../views/words.js";

/**
 * @import { Picture } from "../../views/picture.js"
 * @typedef {object} ReviewStep
 * @property {string} way The button that leads to it.
 * @property {string} line
 * @property {number} presses
 * @property {Partial<Picture>} picture
 * @property {number[]} [from] The tallies that fade, a few at a time, before the picture shows.
 * @property {boolean} [isHelp] It gives a shortest solution away.
 */

/** @param {ArrayLike<number>} times */
const total = (times) => Array.from(times).reduce((sum, each) => sum + each, 0);

/** @param {import("./session.js").Session} session @returns {ReviewStep[]} */
export function reviewSteps({ state, puzzle }) {
  const review = reviewOf(state);
  if (!review) return [];
  const { made, left, surplus, shortest } = review;
  const [presses, kept, par] = [made, left, shortest].map(total);
  const steps = [ownPresses(made, presses - kept, puzzle)];
  if (kept < presses) steps.push(cancelling(review, puzzle));
  if (surplus) steps.push(quietPattern(review, surplus, puzzle));
  const order = state.par?.order;
  steps.push({
    way: surplus ? "Take it away" : "Show the shortest",
    line: `${counted(par, "press")}, ${order ? "in their numbered order" : "in any order"}. Nothing shorter wins.`,
    presses: par,
    picture: { marks: shortest, order },
    isHelp: true,
  });
  return steps;
}

/** @param {number[]} made @param {number} cancelled @param {import("#wasm").Description} puzzle @returns {ReviewStep} */
function ownPresses(made, cancelled, { states, litOnly }) {
  const repeats = `A button pressed ${states === 2 ? "twice" : `${states} times`} might as well not be pressed.`;
  const none = litOnly ? "Here each must be lit, so none simply cancel." : "None of them cancel.";
  return {
    way: "Review",
    line: `Your ${counted(total(made), "press")}. ${cancelled > 0 ? repeats : none}`,
    presses: total(made),
    picture: { marks: made, marking: "tally" },
  };
}

/**
 * What is left stays hidden if it is a shortest solution, so that this step is never help.
 * @param {import("#wasm").Review} review
 * @param {import("#wasm").Description} puzzle
 * @returns {ReviewStep}
 */
function cancelling({ made, left, surplus }, { states }) {
  const [kept, cancelled] = [total(left), total(made) - total(left)];
  const groups = counted(cancelled / states, states === 2 ? "pair" : "set");
  const rest = surplus ? `${figure(kept)} presses are left` : "The rest, hidden here, make par";
  return {
    way: states === 2 ? "Cancel the pairs" : "Cancel them",
    line: `${groups} cancelled. ${rest}.`,
    presses: kept,
    from: surplus ? made : made.map((times, button) => times - left[button]),
    picture: { marks: surplus ? left : left.map(() => 0), marking: "tally" },
  };
}

/**
 * @param {import("#wasm").Review} review
 * @param {number[]} surplus
 * @param {import("#wasm").Description} puzzle
 * @returns {ReviewStep}
 */
function quietPattern({ left, isQuiet }, surplus, puzzle) {
  const buttons = surplus.flatMap((times, button) => (times ? [button] : []));
  const yours = buttons.filter((button) => left[button] > 0).length;
  const effect = isQuiet ? "change nothing: a quiet pattern" : "change every light alike";
  const line =
    puzzle.states === 2
      ? `Together the ${buttons.length} outlined buttons ${effect}. So your ${yours} of them do what the other ${buttons.length - yours} would.`
      : `The right number of presses on each outlined button would ${effect}. So it can be taken away from yours.`;
  return {
    way: "Show the shortest",
    line,
    presses: total(left),
    picture: {
      marks: left,
      marking: "tally",
      focus: buttons.map((button) => keyOf(puzzle, button)),
    },
    isHelp: true,
  };
}
