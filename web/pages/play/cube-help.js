// What the Cube's basics draw on the board, from the set in which the chase method begins.
import { explain } from "#wasm";
import { chaseWords } from "../../views/cube/method.js";
import { t } from "../../words/page.js";

/** @import { Help, Position } from "./basics-help.js" */

/** Before the rules are known, a stray press could lead where only they help. @param {Position} position @returns {Help} */
export function chaseOnly(position) {
  const [stray] = straysIn(position);
  if (stray === undefined) return wholeMethod(position);
  return { guide: { focus: [stray] }, next: stray, line: t("game.strayPress") };
}

/** @param {Position} position @returns {Help} */
export function wholeMethod(position) {
  const { set, hasHand } = position;
  const { step, next, before } = nextStep(position);
  if (next === undefined) return { guide: {} };
  /** @param {number} light */
  const turnTo = (light) => ({ light, reason: `${set.level} ${step.presses.at(-1)}` });
  if (step.kind === "chase-up") {
    const line = hasHand ? chaseWords(t, step) : undefined;
    return { guide: { focus: step.focus, turnTo: turnTo(next) }, next, line };
  }
  if (step.kind !== "press-under") return { guide: {} };
  // The top is read first, and the player turns the cube over.
  const isUnder = hasHand && before.kind === "press-under";
  const corner = step.flips.find((light) => light % 2 === 0) ?? next;
  return {
    guide: {
      focus: hasHand ? [...step.flips, next] : step.flips,
      turnTo: turnTo(isUnder ? next : corner),
    },
    next,
    line: hasHand ? t(step.corner ? "game.pressUnder.corner" : "game.pressUnder.edge") : undefined,
  };
}

/**
 * A chase is read from the board as it stands. Between two presses underneath, only the level's own plan knows to wait.
 * @param {Position} position
 */
function nextStep(position) {
  const { set, state, owed } = position;
  const planned = firstStep(set.board, (button) => owed.includes(button));
  const isOnPlan = straysIn(position).length === 0 && planned.step?.kind === "press-under";
  return isOnPlan ? planned : firstStep(state.board, () => true);
}

/** @param {import("#wasm").Board} board @param {(button: number) => boolean} isOwed */
function firstStep(board, isOwed) {
  const { steps } = explain(board, "chase");
  const index = steps.findIndex(({ presses }) => presses.some(isOwed));
  const step = steps[index];
  return { step, next: step?.presses.find(isOwed), before: steps[index - 1] };
}

/** @param {Position} position */
const straysIn = ({ presses, owed }) => owed.filter((button) => !presses[button]);
