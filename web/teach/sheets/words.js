// What a sheet tells the pupil, and what its key tells the teacher.
import { analyze } from "#wasm";
import { impossibility, ruleOf, sentences } from "../../views/words.js";
import { t } from "../../words/page.js";

/**
 * @import { Description, Outcome } from "#wasm"
 * @import { Look } from "../../views/looks.js"
 */

/** @param {Description} puzzle @param {boolean} hasGoal @param {boolean} isMixed */
export function taskOf(puzzle, hasGoal, isMixed) {
  return sentences(
    t,
    rulesOnPaper(puzzle),
    pressingOnPaper(puzzle, aimOf(puzzle, hasGoal)),
    isMixed ? t("sheet.someImpossible") : t("sheet.parIs"),
  );
}

/** @param {Description} puzzle @param {Look} [look] */
export function rulesOnPaper(puzzle, look, hidesRule = false) {
  return sentences(
    t,
    look !== "arrows" && t("sheet.shadedAreOn"),
    !hidesRule && ruleOf(t, puzzle, look),
    !hidesRule && puzzle.family.kind === "cube" && t("sheet.cubeUnfolded"),
  );
}

/** @param {Description} puzzle @param {ReturnType<typeof aimOf>} aim */
export function pressingOnPaper({ states, litOnly, ownControls }, aim, mayBeImpossible = false) {
  const how = states > 2 ? "howOften" : litOnly ? "inOrder" : "circle";
  const hasSwitches = ownControls === "switches";
  return t(`sheet.pressing.${how}`, { hasSwitches, aim, mayBeImpossible });
}

/** @param {Description} puzzle @param {boolean} hasGoal @param {Look} [look] */
export function aimOf({ wantsAllSame, states }, hasGoal, look) {
  if (hasGoal) return states > 2 ? "numbers" : "marks";
  if (wantsAllSame) return "same";
  return look === "arrows" ? "arrows" : "off";
}

/** @param {Description} puzzle */
export function legendOfPresses({ puzzle, states, litOnly }) {
  return sentences(
    t,
    states > 2
      ? t("sheet.legendHowOften")
      : litOnly
        ? t("sheet.legendInOrder")
        : t("sheet.legendAnyOrder"),
    (litOnly || analyze(puzzle).solutions > 1n) && t("sheet.otherAnswers"),
  );
}

/** @param {Description} puzzle @param {boolean} hasGoal */
export function legendOfProof(puzzle, hasGoal) {
  return sentences(t, t("sheet.legendProof"), impossibility(t, puzzle, hasGoal));
}

/** @param {Outcome} answer */
export function parOf(answer) {
  if (!answer.solvable) return "";
  return t(answer.shortest ? "sheet.par" : "sheet.bestFound", { presses: answer.length });
}

/** @param {import("./sheet.js").Answer} answer */
export function verdictOf(answer) {
  if ("witness" in answer) return t("sheet.impossible");
  return t(answer.shortest ? "sheet.presses" : "sheet.pressesBestFound", {
    presses: answer.length,
  });
}
