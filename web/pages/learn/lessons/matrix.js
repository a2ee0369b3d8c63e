// Lesson 5: the game as A·x = b, and elimination, from four lights up to twenty-five.
// Named here, the screen comes with the lesson, and not after it.
import "../../../element/matrix/matrix-screen.js";
import { analyze, levels, read } from "#wasm";
import { boardAsText } from "../../../element/game-data.js";
import { t } from "../../../words/page.js";
import { CLASSIC, idea, keptBoard, section, text } from "../kit.js";

export default () => [equations(), freedom(), elimination()];

/** @param {import("#wasm").Board} board */
const workbench = (board) =>
  keptBoard(board.puzzle, {
    ...boardAsText(board),
    mode: "matrix",
    tools: "undo restart hint solve",
  });

function equations() {
  return section(
    t("learn.matrix.equationsHeading"),
    text(t("learn.matrix.equationsText")),
    workbench(read("10/00")),
    idea(t("learn.matrix.equationsIdea")),
  );
}

function freedom() {
  return section(
    t("learn.matrix.freedomHeading"),
    text(t("learn.matrix.freedomText")),
    workbench(read("110/100")),
    idea(t("learn.matrix.freedomIdea")),
  );
}

function elimination() {
  const { lights, nullity = 0, solutions } = analyze(CLASSIC);
  return section(
    t("learn.matrix.eliminationHeading"),
    text(t("learn.matrix.eliminationText")),
    workbench(levels(CLASSIC)[0].board),
    idea(
      t("learn.matrix.eliminationIdea", {
        rank: lights - nullity,
        nullity,
        solutions: Number(solutions),
      }),
    ),
  );
}
