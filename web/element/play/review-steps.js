// A review as steps: the player's presses, the pairs that cancel, the quiet pattern, and what remains.

import { reviewOf } from "#wasm";
import { keyOf } from "../../views/picture.js";
import { sentences } from "../../views/words.js";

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

/** @param {Translate} t @param {import("#wasm").GameState} state @param {import("#wasm").Description} puzzle @returns {ReviewStep[]} */
export function reviewSteps(t, state, puzzle) {
  const review = reviewOf(state);
  if (!review) return [];
  const { made, left, surplus, shortest } = review;
  const [presses, kept, par] = [made, left, shortest].map(total);
  const steps = [ownPresses(t, made, presses - kept, puzzle)];
  if (kept < presses) steps.push(cancelling(t, review, puzzle));
  if (surplus) steps.push(quietPattern(t, review, surplus, puzzle));
  const order = state.par?.order;
  steps.push({
    way: t(surplus ? "play.review.takeAway" : "play.review.showShortest"),
    line: t("play.review.shortest", { presses: par, isOrdered: !!order }),
    presses: par,
    picture: { marks: shortest, order },
    isHelp: true,
  });
  return steps;
}

/** @param {Translate} t @param {number[]} made @param {number} cancelled @param {import("#wasm").Description} puzzle @returns {ReviewStep} */
function ownPresses(t, made, cancelled, { states, litOnly }) {
  const repeats = t("play.review.repeatsCancel", { times: states });
  const none = t(litOnly ? "play.review.litOnly" : "play.review.noneCancel");
  return {
    way: t("play.review"),
    line: sentences(
      t,
      t("play.review.yourPresses", { presses: total(made) }),
      cancelled > 0 ? repeats : none,
    ),
    presses: total(made),
    picture: { marks: made, marking: "tally" },
  };
}

/**
 * What is left stays hidden if it is a shortest solution, so that this step is never help.
 * @param {Translate} t
 * @param {import("#wasm").Review} review
 * @param {import("#wasm").Description} puzzle
 * @returns {ReviewStep}
 */
function cancelling(t, { made, left, surplus }, { states }) {
  const [kept, cancelled] = [total(left), total(made) - total(left)];
  const count = cancelled / states;
  return {
    way: t(states === 2 ? "play.review.cancelPairs" : "play.review.cancelSets"),
    line: sentences(
      t,
      t(states === 2 ? "play.review.pairsCancelled" : "play.review.setsCancelled", { count }),
      surplus ? t("play.review.pressesLeft", { presses: kept }) : t("play.review.restMakePar"),
    ),
    presses: kept,
    from: surplus ? made : made.map((times, button) => times - left[button]),
    picture: { marks: surplus ? left : left.map(() => 0), marking: "tally" },
  };
}

/**
 * @param {Translate} t
 * @param {import("#wasm").Review} review
 * @param {number[]} surplus
 * @param {import("#wasm").Description} puzzle
 * @returns {ReviewStep}
 */
function quietPattern(t, { left, isQuiet }, surplus, puzzle) {
  const buttons = surplus.flatMap((times, button) => (times ? [button] : []));
  const yours = buttons.filter((button) => left[button] > 0).length;
  const [count, others] = [buttons.length, buttons.length - yours];
  const line =
    puzzle.states === 2
      ? t("play.review.quietPattern", { count, isQuiet, yours, others })
      : t("play.review.quietPatternOfManyStates", { isQuiet });
  return {
    way: t("play.review.showShortest"),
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
