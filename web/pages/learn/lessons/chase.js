// Lesson 2: chase the lights, and find the bottom-row table by experiment.
import {
  add,
  chaseTable,
  explain,
  board as finished,
  generate,
  grid,
  isSolved,
  play,
  press,
} from "#wasm";
import { onOtherTabs, store } from "../../../site/storage.js";
import { button, row } from "../../../views/controls.js";
import { html, setChildren } from "../../../views/dom.js";
import { chaseTableFigure } from "../../../views/figures.js";
import { marksFor } from "../../../views/picture.js";
import {
  bench,
  blank,
  boardFigure,
  CLASSIC,
  idea,
  keptBoard,
  readout,
  remembered,
  section,
  term,
  text,
  toggled,
} from "../kit.js";

/** @import { Board } from "#wasm" */

const WIDTH = 5;

export default () => [chaseByHand(), findTheTable(), unaided()];

/**
 * The steps of one chase.
 * @param {Board} board
 */
function chaseSteps(board) {
  const { steps } = explain(board, "chase");
  const end = steps.findIndex((step) => step.kind !== "chase-row");
  return end < 0 ? steps : steps.slice(0, end);
}

/** @param {Board} board */
const bottomRow = (board) => Array.from(board.cells.slice(-WIDTH));

function chaseByHand() {
  const kept = remembered("chase", {
    board: generate(CLASSIC, { length: 9, seed: 5 }),
    hasOnlyChased: true,
  });
  let { board, hasOnlyChased } = kept.value;
  const report = readout();
  const view = boardFigure("Press the rings", {
    onPress: (light) => {
      hasOnlyChased &&= chaseSteps(board)[0]?.presses.includes(light) ?? false;
      show(press(board, light));
    },
  });
  const another = () => {
    hasOnlyChased = true;
    show(generate(CLASSIC));
  };

  /** @param {Board} next */
  function show(next) {
    board = next;
    kept.value = { board, hasOnlyChased };
    const [step] = chaseSteps(board);
    view.draw({
      cells: board.cells,
      marks: marksFor(step?.presses ?? [], board.cells.length),
      highlight: marksFor(step?.focus ?? [], board.cells.length),
    });
    if (step?.kind === "chase-row")
      report.textContent = `Clear row ${step.row + 1}: press below each light that is on.`;
    else if (!isSolved(board))
      report.textContent = `Only the bottom row is left. It reads ${bottomRow(board).join("")}.`;
    else if (hasOnlyChased) report.textContent = "All dark from one chase. That was lucky.";
    else report.textContent = "All dark. You solved it.";
  }
  show(board);

  return section(
    "Push the lights down",
    text(
      "To turn a light off without disturbing its row, press the button just below it. Work down from the top.",
    ),
    bench(view.element),
    report,
    row(button("Another board", another)),
    idea(
      "This is ",
      term("chasing"),
      ". It needs no thought, and it never uses the top row of buttons. So those must be the key to the bottom row.",
    ),
  );
}

/**
 * Presses top buttons on a dark board, and chases.
 * @param {ArrayLike<number>} top
 */
function experiment(top) {
  const first = blank();
  first.set(top);
  const start = play(finished(CLASSIC), first);
  const chase = marksFor(
    chaseSteps(start).flatMap((step) => step.presses),
    first.length,
  );
  const end = play(start, chase);
  return { end, presses: add(CLASSIC, first, chase), bottom: bottomRow(end) };
}

/** @param {unknown} row */
const isRow = (row) =>
  Array.isArray(row) && row.length === WIDTH && row.every((light) => light === 0 || light === 1);

function findTheTable() {
  const table = chaseTable(CLASSIC);
  /** @type {import("../../../site/storage.js").Stored<{ tops: number[][] }>} */
  const saved = store.record("lesson-table", ({ tops }) => tops.every(isRow));
  /** @type {Map<string, import("#wasm").TableRow>} */
  const found = new Map();
  /** @param {number[]} top @returns {boolean} Whether its bottom row is new. */
  const note = (top) => {
    const { end, bottom } = experiment(top);
    const isNew = !isSolved(end) && !found.has(bottom.join(""));
    if (isNew) found.set(bottom.join(""), { bottom, top });
    return isNew;
  };
  const chosen = remembered("top", finished(grid(1, WIDTH)).cells);
  const [report, result, notebook] = [
    readout(),
    boardFigure("After the chase"),
    html("div", { class: "notebook" }),
  ];
  const topRow = boardFigure("Choose top buttons", {
    puzzle: grid(1, WIDTH),
    onPress(light) {
      chosen.value = toggled(chosen.value, [light], grid(1, WIDTH));
      show();
    },
  });

  function show() {
    // Another tab may have found more.
    saved.read()?.tops.forEach(note);
    const top = chosen.value;
    const { end, presses, bottom } = experiment(top);
    const key = bottom.join("");
    const isNew = note(Array.from(top));
    const rows = [...found.values()];
    if (isNew) saved.write({ tops: rows.map(({ top }) => top) });

    topRow.draw({ marks: top });
    result.draw({ cells: end.cells, marks: presses });
    setChildren(notebook, chaseTableFigure(rows, bottom, table.length - rows.length));
    const remark = isNew
      ? `New: ${key}.`
      : isSolved(end)
        ? "The bottom row stays dark."
        : `${key} again.`;
    const tally =
      found.size === table.length
        ? `You have all ${table.length}: no others ever appear.`
        : `You have ${found.size} of ${table.length}.`;
    report.textContent = `${remark} ${tally}`;
  }
  show();
  onOtherTabs(show);

  return section(
    "Find the table",
    text(
      "Start from a dark board, press some top buttons, and let us chase. Which bottom rows can you make?",
    ),
    bench(html("div", {}, topRow.element, result.element), notebook),
    report,
    idea(
      "Twice is nothing, so top buttons that make a bottom row also clear it. That gives the whole method: chase, look the bottom row up, press those top buttons, and chase again.",
    ),
    text(
      "What if a lit bottom row is not in the finished table? The top buttons force every other press, and no choice of them clears that row. So that board cannot be solved at all.",
    ),
  );
}

function unaided() {
  return section(
    "On your own",
    text(
      "Chase, look it up, chase again. You will probably be over par, and the next lesson fixes that.",
    ),
    html(
      "div",
      { class: "with-table" },
      keptBoard("chase", { puzzle: CLASSIC, length: 10, tools: "new restart undo" }),
      html(
        "details",
        {},
        html("summary", {}, "Show the table that players learn"),
        chaseTableFigure(chaseTable(CLASSIC)),
      ),
    ),
    text(
      "Your own table may have other top buttons, and be just as right. Four different top rows clear each bottom row, and this table picks one with the fewest presses. The next lesson shows why there are four.",
    ),
  );
}
