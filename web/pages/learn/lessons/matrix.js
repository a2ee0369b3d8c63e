// Lesson 5: the game as A·x = b, and elimination, from four lights up to twenty-five.
import { analyze, levels, read } from "#wasm";
import { boardAsText } from "../../../element/game-data.js";
import { CLASSIC, formula, idea, keptBoard, section, term, text } from "../kit.js";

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
    "Four lights, four equations",
    text(
      "Let x₁ count the presses of button 1, and so on. Light 1 is flipped by buttons 1, 2 and 3, and it must flip once. So x₁ + x₂ + x₃ = 1, where ",
      formula("1+1=0"),
      ". Point at or tap the numbers of each row to see its equation. Then use the R buttons to add rows to one another until each has just one unknown, and swap them into order.",
    ),
    workbench(read("10/00")),
    idea(
      "The table left of the bar is a ",
      term("matrix"),
      ", ",
      formula("A"),
      ", with a row for each light and a column for each button. Solving the board ",
      formula("b"),
      " means solving ",
      formula("Ax=b"),
      ". Adding one equation to another keeps both true.",
    ),
  );
}

function freedom() {
  return section(
    "Six lights, and a free choice",
    text(
      "The first 1 of a reduced row is its ",
      term("pivot"),
      ". Reduce this board, and see what happens to the last two rows and the last two columns.",
    ),
    workbench(read("110/100")),
    idea(
      "Two rows vanish, and two columns get no pivot. The number of pivots is the ",
      term("rank"),
      ". A button with no pivot is ",
      term("free"),
      ": press it or not, and the pivots' buttons make up the difference.",
    ),
  );
}

function elimination() {
  const { lights, nullity = 0, solutions } = analyze(CLASSIC);
  return section(
    "Twenty-five lights",
    text("The same moves solve level 1. Make a few, and then let the workbench finish."),
    workbench(levels(CLASSIC)[0].board),
    idea(
      "This is ",
      term("Gaussian elimination"),
      `. Columns 1 to ${lights - nullity} each end with a single 1. The other ${nullity} have no pivot, so their buttons are free, which gives `,
      formula(`2^${nullity}=${solutions}`),
      " solutions. On an impossible board, one of the last rows ends up saying ",
      formula("0=1"),
      ".",
    ),
  );
}
