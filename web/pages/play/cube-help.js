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
  const { set, state, owed, hasHand } = position;
  // The level's own plan makes every press underneath before it chases. After a stray, start from here.
  const isOnPlan = straysIn(position).length === 0;
  const { steps } = explain(isOnPlan ? set.board : state.board, "chase");
  const isOwed = (/** @type {number} */ button) => !isOnPlan || owed.includes(button);
  const index = steps.findIndex(({ presses }) => presses.some(isOwed));
  const step = steps[index];
  const next = step?.presses.find(isOwed);
  if (next === undefined) return { guide: {} };
  /** @param {number} light */
  const turnTo = (light) => ({ light, reason: `${set.level} ${step.presses.at(-1)}` });
  if (step.kind === "chase-up") {
    const focus = step.focus.filter((_, place) => isOwed(step.presses[place]));
    return { guide: { focus, turnTo: turnTo(next) }, next, line: chaseWords(t, step) };
  }
  if (step.kind !== "press-under") return { guide: {} };
  // The top is read first, and the player turns the cube over.
  const isUnder = hasHand && steps[index - 1].kind === "press-under";
  const corner = step.flips.find((light) => light % 2 === 0) ?? next;
  return {
    guide: {
      focus: hasHand ? [...step.flips, next] : step.flips,
      turnTo: turnTo(isUnder ? next : corner),
    },
    next,
    line: t(step.corner ? "game.pressUnder.corner" : "game.pressUnder.edge"),
  };
}

/** @param {Position} position */
const straysIn = ({ presses, owed }) => owed.filter((button) => !presses[button]);
