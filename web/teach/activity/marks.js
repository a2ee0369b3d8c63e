// Words for the engine's mark of an answer. The pupil's page and the teacher's both use this.
import { markTask } from "#wasm";
import { unlessRefused } from "../../engine/refusal.js";
import { keyPhrase } from "../../views/words.js";
import { t } from "../../words/page.js";
import { gameOn } from "./deals.js";

/**
 * @typedef {import("#wasm").Answer & { tries?: number, helped?: boolean }} Answer `tries` counts the guesses made.
 * @typedef {{ grade: keyof typeof SIGNS, words: string }} Mark
 */

/** `close` is solved, but not in the fewest presses. Only `right` scores. A step of text has `none`. */
export const SIGNS = { right: "✓", close: "≈", wrong: "✗", open: "", none: "" };

/** @type {Mark} */
export const UNSCORED = { grade: "none", words: "" };

/** @type {Mark} */
export const OPEN = {
  grade: "open",
  get words() {
    return t("activity.mark.open");
  },
};

/** @param {Mark[]} marks */
export const scoreOf = (marks) => marks.filter(({ grade }) => grade === "right").length;

/**
 * @param {import("./format.js").Task} task
 * @param {import("#wasm").Game["start"]} start
 * @param {Answer} answer
 * @returns {Mark}
 */
export function mark(task, start, answer) {
  const marked = unlessRefused(() => markTask(task, gameOn(start).start, answer));
  if (!marked) return { grade: "wrong", words: t("activity.mark.badMoves") };
  const words = wordsFor(marked, answer, start.puzzle);
  return {
    grade: marked.grade,
    words: answer.helped ? t("activity.mark.withHelp", { mark: words }) : words,
  };
}

/** @param {import("#wasm").Mark} mark @param {Answer} answer @param {string} puzzle */
function wordsFor({ grade, finding }, { operations = [], number, tries = 1 }, puzzle) {
  const isRight = grade === "right";
  const isRetry = tries > 1;
  switch (finding.kind) {
    case "number":
      return number === undefined
        ? t("activity.mark.saidNothing", { isRetry, tries })
        : t("activity.mark.saidNumber", { number, isRetry, tries });
    case "proved":
      return t("activity.mark.proved", { isRetry, tries });
    case "count-changes":
      return t("activity.mark.countChanges", { button: keyPhrase(t, puzzle, finding.button) });
    case "count-agrees":
      return t("activity.mark.countAgrees");
    case "reduction":
      return isRight
        ? t("activity.mark.reduced", { count: operations.length })
        : t("activity.mark.notReduced");
    case "said-impossible":
      return isRight ? t("activity.mark.impossible") : t("activity.mark.wronglyImpossible");
    case "unsolved":
      return t("activity.mark.unsolved");
    case "solved":
      return isRight
        ? t("activity.mark.solved", { presses: finding.presses })
        : t("activity.mark.abovePar", { presses: finding.presses, par: String(finding.par) });
  }
}
