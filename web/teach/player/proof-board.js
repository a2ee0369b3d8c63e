// A board on which a tap marks a light, for a proof that it is impossible.
import { describe, print } from "#wasm";
import { lightsOut } from "../../site/board.js";
import { html, update } from "../../views/dom.js";
import { ruleOf, sentences } from "../../views/words.js";
import { t } from "../../words/page.js";
import { gameOn } from "../activity/deals.js";

/**
 * @param {import("./pupil.js").Pupil} pupil
 * @param {number} index
 * @returns {import("./task-board.js").TaskBoard}
 */
export function proofBoard(pupil, index) {
  const { look, hidesRule } = pupil.activity.tasks[index];
  const board = gameOn(pupil.startOf(index)).start;
  const puzzle = describe(board.puzzle);
  const weights = () => {
    const { marking, answer } = pupil.workOn(index);
    const kept = (isOpen() && marking) || answer?.weights;
    return Array.from(board.cells, (_, light) => (Number(kept?.[light]) || 0) % puzzle.states);
  };
  const isOpen = () => !pupil.isFinal(index);
  const figure = lightsOut({
    mode: "figure",
    fill: true,
    look,
    onpress: ({ detail: { button } }) => {
      const before = weights();
      pupil.keep(index, { marking: before.with(button, (before[button] + 1) % puzzle.states) });
      draw();
    },
  });
  const count = html("p", { class: "note", "aria-live": "polite" });
  const draw = () => {
    const text = print({ puzzle: board.puzzle, cells: Uint8Array.from(weights()) });
    figure.board = board;
    update(figure, { pressable: isOpen(), highlight: text, marks: puzzle.states > 2 && text });
    count.textContent = t("activity.proof.marked", { count: weights().filter(Boolean).length });
  };
  const how = puzzle.states > 2 ? t("activity.proof.howToWeigh") : t("activity.proof.howToMark");
  const line = html("p", {}, sentences(t, !hidesRule && ruleOf(t, puzzle, look), how));
  return {
    element: html("div", { class: "proof" }, line, figure, count),
    catchUp: draw,
    draw,
  };
}
