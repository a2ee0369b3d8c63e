// What a leader needs for each shipped activity. The engine supplies the answers beside these words.
import { sentences } from "../../views/words.js";
import { t } from "../../words/page.js";

/**
 * @typedef {[minutes: number, words: string]} Step
 * @typedef {{ audience: string, aim: string, opening?: Step, tasks: Step[], closing?: Step }} Plan
 */

/** @type {Record<string, () => Plan>} */
const PLANS = {
  circle: () => ({
    audience: t("plans.circle.audience"),
    aim: t("plans.circle.aim"),
    opening: [3, t("plans.circle.opening")],
    tasks: [
      [2, t("plans.circle.findRule.note")],
      [3, t("plans.circle.order.note")],
      [4, t("plans.circle.pressTwice.note")],
      [4, t("plans.circle.ownBoard.note")],
      [6, t("plans.circle.quietSets.note")],
      [2, t("plans.circle.possible.note")],
      [6, t("plans.circle.impossible.note")],
      [3, t("plans.circle.ring.note")],
      [4, t("plans.circle.ownRing.note")],
    ],
    closing: [3, t("plans.circle.closing")],
  }),
  algebra: () => ({
    audience: t("plans.algebra.audience"),
    aim: t("plans.algebra.aim"),
    opening: [5, t("plans.algebra.opening")],
    tasks: [
      [3, t("plans.algebra.byHand.note")],
      [6, t("plans.algebra.reduce.note")],
      [9, t("plans.algebra.freeVariables.note")],
      [3, t("plans.algebra.nullity.note")],
      [4, t("plans.algebra.solutions.note")],
      [6, t("plans.algebra.contradiction.note")],
      [5, t("plans.algebra.columnSpace.note")],
      [5, t("plans.algebra.rankMod3.note")],
    ],
    closing: [4, t("plans.algebra.closing")],
  }),
  homework: () => ({
    audience: t("plans.homework.audience"),
    aim: t("plans.homework.aim"),
    tasks: [
      [6, t("plans.homework.path.note")],
      [14, t("plans.homework.grid.note")],
      [7, t("plans.homework.newBoard.note")],
      [5, t("plans.homework.rank.note")],
      [4, t("plans.homework.columnSpace.note")],
      [3, t("plans.homework.solutions.note")],
      [6, t("plans.homework.mod3.note")],
    ],
  }),
  homework2: () => ({
    audience: t("plans.homework2.audience"),
    aim: t("plans.homework2.aim"),
    tasks: [
      [2, t("plans.homework2.notation.note")],
      [6, t("plans.homework2.path.note")],
      [10, t("plans.homework2.invertible.note")],
      [6, t("plans.homework2.press.note")],
      [5, t("plans.homework2.nullity.note")],
      [5, t("plans.homework2.columnSpace.note")],
      [5, t("plans.homework2.proof.note")],
      [6, t("plans.homework2.mod3.note")],
    ],
  }),
};

/** @param {string} name */
export const planOf = (name) => PLANS[name]();

/** How long it takes, and whom it is for. @param {string} name */
export const audienceOf = (name) => planOf(name).audience;

/**
 * A shipped activity with its notes written into it, as a teacher's own has them.
 * @param {import("./format.js").Activity} activity
 * @param {string | undefined} name
 * @returns {import("./format.js").Activity}
 */
export function withNotes(activity, name) {
  if (!name) return activity;
  const { audience, aim, opening, tasks, closing } = planOf(name);
  /** @param {Step | undefined} step @param {"opening" | "task" | "closing"} when */
  const timed = (step, when) =>
    step && sentences(t, t(`plans.time.${when}`, { minutes: step[0] }), step[1]);
  return {
    ...activity,
    opening: [t("plans.about", { audience, aim }), timed(opening, "opening")]
      .filter(Boolean)
      .join("\n\n"),
    tasks: activity.tasks.map((task, index) => ({ ...task, note: timed(tasks[index], "task") })),
    closing: timed(closing, "closing"),
  };
}
