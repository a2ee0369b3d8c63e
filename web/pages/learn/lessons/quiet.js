// Lesson 3: quiet patterns, the four solutions, and the shortest of them.
import { add, allSolutions, board as finished, isSolved, lengthOf, levels, press } from "#wasm";
import { boardAsText } from "../../../element/game-data.js";
import { button, row } from "../../../views/controls.js";
import { html } from "../../../views/dom.js";
import { counted, listed } from "../../../views/words.js";
import {
  bench,
  boardFigure,
  CLASSIC,
  formula,
  idea,
  keptBoard,
  QUIET_NAMES,
  quietPair,
  readout,
  remembered,
  section,
  term,
  text,
  toggled,
} from "../kit.js";

export default () => [pressingForNothing(), pickTheShortest()];

function pressingForNothing() {
  const pair = quietPair();
  /** @type {Record<string, Uint8Array>} */
  const patterns = { P: pair[0], Q: pair[1], "P + Q": add(CLASSIC, pair[0], pair[1]) };
  const kept = remembered("pattern", { board: finished(CLASSIC), left: patterns.P, chosen: "P" });
  let { board, left, chosen } = kept.value;
  const report = readout();
  const view = boardFigure("Press every ring", {
    onPress: (light) => {
      board = press(board, light);
      left = toggled(left, [light]);
      show();
    },
  });
  function show() {
    kept.value = { board, left, chosen };
    view.draw({ cells: board.cells, marks: left });
    report.textContent =
      lengthOf(left) === 0 && isSolved(board)
        ? "All that pressing, and the board is dark again."
        : `Pattern ${chosen}: ${counted(lengthOf(left), "ring")} to go.`;
  }
  /** @param {string} name */
  const begin = (name) => {
    [board, left, chosen] = [finished(CLASSIC), patterns[name], name];
    show();
  };
  show();

  return section(
    "A lot of pressing for nothing",
    text("Guess what these presses will do to a dark board. Then try them."),
    bench(view.element),
    report,
    row(...Object.keys(patterns).map((name) => button(`Pattern ${name}`, () => begin(name)))),
    idea(
      "Every light is flipped an even number of times, so nothing changes: ",
      formula("f(P)=0"),
      ". Such a play is a ",
      term("quiet pattern"),
      `. Counting the empty play, the 5×5 board has just ${allSolutions(finished(CLASSIC)).length} of them. They are `,
      formula("0"),
      ", ",
      formula("P"),
      ", ",
      formula("Q"),
      " and ",
      formula("P+Q"),
      ". Together they are called the ",
      term("null space"),
      ".",
    ),
  );
}

function pickTheShortest() {
  const { board, par } = levels(CLASSIC)[0];
  const solutions = allSolutions(board);
  // The longest solution leaves the most to discover.
  const first = solutions[solutions.length - 1];
  const pair = quietPair();
  const [report, result] = [readout(), boardFigure("A solution of level 1")];
  const added = remembered("added", [false, false]);
  const boxes = added.value.map((checked) =>
    html("input", { type: "checkbox", checked, onchange: show }),
  );
  const choices = pair.map((pattern, index) => {
    const picture = boardFigure(`Pattern ${QUIET_NAMES[index]}`);
    picture.draw({ marks: pattern });
    return html(
      "div",
      { class: "choice" },
      picture.element,
      html("label", { class: "field" }, boxes[index], `Add ${QUIET_NAMES[index]}`),
    );
  });

  function show() {
    added.value = boxes.map(({ checked }) => checked);
    const presses = pair
      .filter((_, index) => boxes[index].checked)
      .reduce((sum, pattern) => add(CLASSIC, sum, pattern), first);
    const length = lengthOf(presses);
    result.draw({ cells: board.cells, marks: presses });
    report.textContent = `${counted(length, "press")}. ${length === par ? "That is the shortest, so it is the par." : "It works, but there is a shorter one."}`;
  }
  show();

  return section(
    "Pick the shortest",
    text(
      "Add a quiet pattern to a solution and it still works. Buttons in both cancel, so it may get shorter.",
    ),
    bench(result.element),
    report,
    bench(...choices),
    idea(
      "There are no others. If ",
      formula("a"),
      " and ",
      formula("b"),
      " solve the same board then ",
      formula("f(a+b)=0"),
      `, so they differ by a quiet pattern. That is why every solvable board has exactly ${solutions.length} solutions. Here they take ${listed(solutions.map(lengthOf))} presses.`,
    ),
    text("Now play level 1 on par."),
    keptBoard("quiet", { ...boardAsText(board), tools: "restart undo" }),
  );
}
