// The activities that come with the site. Links name them, so their IDs and boards must not change.

import { t } from "../../words/page.js";
import { activityOf, idOf } from "./format.js";

/** @import { Activity, Kind, Task } from "./format.js" */

/** @param {Kind} kind @param {string} puzzle @param {string} board @param {string} prompt @param {Partial<Task>} more @returns {Task} */
function task(kind, puzzle, board, prompt, more = {}) {
  return { kind, prompt, puzzle, board, tools: ["restart", "undo"], ...more };
}

const [trail, written] = [true, true];
/** @param {number} par */
const own = (par) => ({ par, ownPuzzle: true });
const WITH_HINT = ["restart", "undo", "hint"];

const TEX = {
  A: "$A$",
  b: "$b$",
  x: "$x$",
  y: "$y$",
  equation: "$Ax = b$",
  system: "$[A \\mid b]$",
  unchanged: "$y^T A = 0$",
  odd: "$y \\cdot b = 1$",
};

/**
 * Its ID is a hash of the title that it was released with, so any other title names that as its origin.
 * @param {string} releasedTitle
 * @param {string} title
 * @param {Task[]} tasks
 * @returns {Activity}
 */
function version1(releasedTitle, title, tasks) {
  const released = activityOf(releasedTitle, tasks, 1);
  if (title === releasedTitle) return released;
  return { ...released, title, origin: { title: releasedTitle, id: idOf(released) } };
}

/** @type {Record<string, () => Activity>} */
const SHIPPED = {
  circle: () =>
    version1("Can it be done?", t("plans.circle.title"), [
      task("solve", "2x2", "01/10", t("plans.circle.findRule.prompt"), { hidesRule: true }),
      task("fewest", "2x2", "10/00", t("plans.circle.order.prompt"), { trail }),
      task("solve", "3x3", "111/111/111", t("plans.circle.pressTwice.prompt"), {
        trail,
        tools: WITH_HINT,
      }),
      task("fewest", "3x3", "000/000/000", t("plans.circle.ownBoard.prompt"), { par: 3, trail }),
      task("solutions", "2x3", "000/000", t("plans.circle.quietSets.prompt"), { trail }),
      task("possible", "2x3", "101/101", t("plans.circle.possible.prompt"), { trail }),
      task("possible", "2x3", "100/000", t("plans.circle.impossible.prompt"), { trail }),
      task("fewest", "cycle6", "111111", t("plans.circle.ring.prompt"), { trail }),
      task("possible", "cycle6", "000000", t("plans.circle.ownRing.prompt"), { par: 2, trail }),
    ]),
  algebra: () =>
    version1("Linear algebra with the lights on", t("plans.algebra.title"), [
      task("fewest", "2x2", "10/01", t("plans.algebra.byHand.prompt"), { trail }),
      task("reduce", "2x2", "10/01", t("plans.algebra.reduce.prompt"), { tools: WITH_HINT }),
      task("reduce", "2x3", "101/101", t("plans.algebra.freeVariables.prompt"), {
        tools: WITH_HINT,
      }),
      task("nullity", "2x3", "000/000", t("plans.algebra.nullity.prompt")),
      task("solutions", "2x3", "101/101", t("plans.algebra.solutions.prompt"), { trail }),
      task("reduce", "2x3", "100/000", t("plans.algebra.contradiction.prompt"), {
        tools: WITH_HINT,
      }),
      task("possible", "2x3", "000/000", t("plans.algebra.columnSpace.prompt"), { par: 2, trail }),
      task("rank", "2x2-mod3", "00/00", t("plans.algebra.rankMod3.prompt"), {
        tools: WITH_HINT,
      }),
    ]),
  homework: () =>
    version1("Linear algebra homework", t("plans.homework.title"), [
      task("reduce", "path5", "00000", t("plans.homework.path.prompt"), { par: 2 }),
      task("reduce", "3x3", "000/000/000", t("plans.homework.grid.prompt"), { par: 5 }),
      task("fewest", "3x3", "000/000/000", t("plans.homework.newBoard.prompt"), {
        par: 4,
        trail,
      }),
      task("rank", "cycle6", "000000", t("plans.homework.rank.prompt")),
      task("possible", "cycle6", "000000", t("plans.homework.columnSpace.prompt"), {
        par: 2,
        trail,
      }),
      task("solutions", "4x4", "1100/1000/0000/0000", t("plans.homework.solutions.prompt")),
      task("reduce", "2x2-mod3", "00/00", t("plans.homework.mod3.prompt"), {
        par: 3,
      }),
    ]),
  homework2: () =>
    activityOf(t("plans.homework2.title"), [
      task("text", "2x2", "00/00", t("plans.homework2.notation.prompt", TEX)),
      task("reduce", "path5", "00000", t("plans.homework2.path.prompt", TEX), own(2)),
      task("reduce", "cycle7", "0000000", t("plans.homework2.invertible.prompt", TEX), {
        ...own(3),
        written,
      }),
      task("fewest", "cycle7", "0000000", t("plans.homework2.press.prompt", TEX), {
        ...own(4),
        trail,
      }),
      task("nullity", "cycle6", "000000", t("plans.homework2.nullity.prompt", TEX), {
        ...own(2),
        tries: 1,
      }),
      task("possible", "cycle6", "000000", t("plans.homework2.columnSpace.prompt", TEX), {
        ...own(2),
        trail,
        written,
      }),
      task("proof", "cycle6", "000000", t("plans.homework2.proof.prompt", TEX), {
        ...own(2),
        tries: 2,
      }),
      task("reduce", "path5-mod3", "00000", t("plans.homework2.mod3.prompt"), own(3)),
    ]),
};

export const SHIPPED_NAMES = Object.keys(SHIPPED);

/** In the present language. @param {string} name */
export const shipped = (name) => SHIPPED[name]();

/** Those on offer. The first homework still opens, and can be marked. */
export const OFFERED = ["circle", "algebra", "homework2"];
