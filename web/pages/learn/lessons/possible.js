// Lesson 4: two parity counts decide whether a board can be solved.
import { analyze, dot, generate, overlap, press, solve } from "#wasm";
import { button, enable, row } from "../../../views/controls.js";
import { html, setChildren } from "../../../views/dom.js";
import { tally } from "../../../views/figures.js";
import { figure } from "../../../views/words.js";
import {
  bench,
  blank,
  boardFigure,
  CLASSIC,
  formula,
  idea,
  QUIET_NAMES,
  quietPair,
  readout,
  remembered,
  section,
  term,
  text,
} from "../kit.js";

const SAMPLE = 1000;

export default () => [guess(), invariant(), aQuarter()];

const randomBoard = () => generate(CLASSIC, { lit: 7 + Math.floor(Math.random() * 12) });

/** The board under each quiet pattern, with the count of lit lights inside it. */
function counts() {
  const pair = quietPair();
  const views = pair.map(() => boardFigure(""));
  /** @param {Uint8Array} cells */
  const draw = (cells) => {
    for (const [index, marks] of pair.entries()) {
      const parity = dot(CLASSIC, cells, marks) ? "odd" : "even";
      views[index].draw(
        { cells, highlight: marks },
        `${overlap(cells, marks)} lit in ${QUIET_NAMES[index]}: ${parity}`,
      );
    }
  };
  return { elements: views.map(({ element }) => element), draw };
}

function guess() {
  let board = randomBoard();
  const score = remembered("score", { right: 0, asked: 0 });
  const [report, question, evidence] = [readout(), boardFigure("A random board"), counts()];
  const stage = bench();
  stage.classList.add("steady");

  /** @param {boolean} saysPossible */
  const answer = (saysPossible) => {
    const { solvable } = solve(board);
    const [right, asked] = [
      score.value.right + Number(solvable === saysPossible),
      score.value.asked + 1,
    ];
    score.value = { right, asked };
    evidence.draw(board.cells);
    setChildren(stage, ...evidence.elements);
    report.textContent = `${solvable ? "Possible: both counts are even." : "Impossible: there is an odd count."} You have ${right} of ${asked} right.`;
    for (const choice of choices) enable(choice, false);
  };
  const choices = [
    button("Possible", () => answer(true)),
    button("Impossible", () => answer(false)),
  ];
  const ask = () => {
    board = randomBoard();
    question.draw(board);
    setChildren(stage, question.element);
    report.textContent = "Can this one be solved?";
    for (const choice of choices) enable(choice, true);
  };
  ask();

  return section(
    "Have a guess",
    text(
      "These lights were switched on at random. After each guess, see how many of them lie in the quiet patterns ",
      formula("P"),
      " and ",
      formula("Q"),
      ".",
    ),
    stage,
    report,
    row(...choices, button("Next board", ask, { class: "button primary" })),
  );
}

function invariant() {
  /** @type {{ value: import("#wasm").Board }} */
  const board = remembered("invariant", { puzzle: CLASSIC, cells: blank().with(0, 1) });
  const evidence = counts();
  const view = boardFigure("Press here", {
    onPress: (light) => {
      board.value = press(board.value, light);
      show();
    },
  });
  function show() {
    view.draw(board.value);
    evidence.draw(board.value.cells);
  }
  show();

  return section(
    "Try to change a count from odd to even",
    bench(view.element),
    bench(...evidence.elements),
    idea(
      "You can't: every press flips an even number of the outlined lights. Something that no move changes is an ",
      term("invariant"),
      ". A dark board has both counts even, so a board with an odd count can never get there. Counting like this is a ",
      term("dot product"),
      ". For the lit lights ",
      formula("L"),
      ", the test is that ",
      formula("P·L"),
      " and ",
      formula("Q·L"),
      " are both even.",
    ),
  );
}

function aQuarter() {
  const { lights, states, nullity = 0, solutions } = analyze(CLASSIC);
  const pair = quietPair();
  const kinds = ["Even, even: possible", "Even, odd", "Odd, even", "Odd, odd"];
  const kept = remembered(
    "seen",
    kinds.map(() => 0),
  );
  const seen = kept.value;
  const table = html("div", { "aria-live": "polite" });
  const show = () => setChildren(table, tally(kinds.map((kind, index) => [kind, seen[index]])));
  const sample = () => {
    for (let dealt = 0; dealt < SAMPLE; dealt++) {
      const { cells } = randomBoard();
      seen[2 * dot(CLASSIC, cells, pair[0]) + dot(CLASSIC, cells, pair[1])]++;
    }
    kept.value = seen;
    show();
  };
  show();
  const rank = lights - nullity;

  return section(
    "Why just a quarter?",
    text("Each count is odd or even, so boards come in four kinds."),
    table,
    row(button(`Sort ${figure(SAMPLE)} random boards`, sample)),
    idea(
      "The four kinds are equally common. And every even-even board really can be solved: there are ",
      formula(`${states}^${lights}`),
      ` plays, and ${solutions} of them share each board, so they reach `,
      formula(`${states}^${rank}=${figure(states ** rank)}`),
      " boards. That is exactly a quarter of all ",
      formula(`${states}^${lights}`),
      ".",
    ),
  );
}
