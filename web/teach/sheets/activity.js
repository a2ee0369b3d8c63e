// An activity on paper: one name's sheet, or its key.
import { askedNumber, describe, finishingOperations, workbench } from "#wasm";
import { html } from "../../views/dom.js";
import { visibleGoal } from "../../views/picture.js";
import { ruleOf, sentences } from "../../views/words.js";
import { t } from "../../words/page.js";
import { gameOn, startFor } from "../activity/deals.js";
import { asksNumber, isScored, kindName, titleOf, usesWorkbench } from "../activity/format.js";
import { promptParts } from "../activity/prompt.js";
import { layoutOf, pressesFigure } from "./figures.js";
import { exercise, lines, nameLine, sheet } from "./sheet.js";
import {
  aimOf,
  legendOfPresses,
  legendOfProof,
  pressingOnPaper,
  rulesOnPaper,
  verdictOf,
} from "./words.js";

/**
 * @import { Board } from "#wasm"
 * @import { Child } from "../../views/dom.js"
 * @import { Activity, Task } from "../activity/format.js"
 */

/** In columns. Three of these fit across a page. */
const SMALL_MATRIX = 10;

/**
 * @param {Activity} activity
 * @param {string} name Empty for the sheet to copy.
 * @param {boolean} isKey
 * @param {{ before?: Child, tasks?: Child[], after?: Child }} [notes] A leader's.
 */
export function activitySheet(activity, name, isKey, notes = {}) {
  const exercises = activity.tasks.map((task, index) => {
    const caption = html("span", { dir: "auto" }, ...promptParts(activity, task));
    const writing = !isKey && task.written && lines();
    if (!isScored(task)) {
      const heading = html("figcaption", {}, html("b", {}, `${index + 1}.`), " ", caption);
      return html("figure", { class: "text-alone" }, heading, writing, notes.tasks?.[index]);
    }
    const { start: board, witness, par } = gameOn(startFor(activity, index, name));
    const { states, litOnly, family } = describe(board.puzzle);
    const answer = isKey && !asksNumber(task) ? (witness ? { witness } : par) : undefined;
    const words = isKey ? answerTo(task, board, answer) : questionOn(task, board);
    // A graph's matrix is written from the numbers of its lights.
    const readsNumbers = family.kind === "graph" && usesWorkbench(task);
    return exercise(
      {
        number: index + 1,
        label: t(isKey ? "sheet.label.answer" : "sheet.label.board", { number: index + 1 }),
        board,
        height: layoutOf(board.puzzle, readsNumbers || (answer && (states > 2 || litOnly))).height,
        answer,
        look: task.look,
        caption,
      },
      html("div", { class: "words" }, ...words, notes.tasks?.[index]),
      !isKey && usesWorkbench(task) && matrixRoom(board),
      writing,
    );
  });
  if (!isKey)
    for (const index of tasksOverleaf(activity, name)) exercises[index].classList.add("overleaf");
  const owner = (name || !isKey) && nameLine(name);
  return sheet(
    { title: titleOf(activity), label: isKey ? t("sheet.answerKey") : undefined, owner, across: 1 },
    [notes.before],
    [...exercises, notes.after],
  );
}

/**
 * On a screen the workbench shows the matrix. On paper it has to be written from the rule.
 * @param {Task} task
 */
const hidesRuleOnPaper = (task) => task.hidesRule && !usesWorkbench(task);

/**
 * Those that start a page, since they tell a rule that a task above them keeps back.
 * @param {Activity} activity
 * @param {string} name
 */
function tasksOverleaf(activity, name) {
  const keptBack = new Set();
  const overleaf = [];
  for (const [index, task] of activity.tasks.entries()) {
    if (!isScored(task) || !(task.hidesRule || keptBack.size > 0)) continue;
    const rule = ruleOf(t, describe(startFor(activity, index, name).puzzle), task.look);
    if (hidesRuleOnPaper(task)) keptBack.add(rule);
    else if (keptBack.has(rule)) {
      overleaf.push(index);
      keptBack.clear();
    }
  }
  return overleaf;
}

/**
 * What takes the place of pressing.
 * @param {Task} task
 * @param {Board} board
 */
function questionOn(task, board) {
  const { kind, look } = task;
  const puzzle = describe(board.puzzle);
  const hidesRule = hidesRuleOnPaper(task);
  const aim = aimOf(puzzle, visibleGoal(board) !== undefined, look);
  const reduce = puzzle.family.kind === "graph" ? t("sheet.reduceGraph") : t("sheet.reduceGrid");
  const question = {
    solve: pressingOnPaper(puzzle, aim),
    fewest: pressingOnPaper(puzzle, aim),
    possible: pressingOnPaper(puzzle, aim, true),
    reduce: sentences(t, t(`sheet.aim.${aim}`), reduce),
    solutions: sentences(t, t(`sheet.aim.${aim}`), t("sheet.answerBlank")),
    rank: t("sheet.rankBlank"),
    nullity: t("sheet.nullityBlank"),
    proof: puzzle.states > 2 ? t("sheet.weighProof") : t("sheet.circleProof"),
    text: "",
  }[kind];
  return [
    html("p", {}, rulesOnPaper(puzzle, look, hidesRule)),
    html("p", {}, question),
    !hidesRule && puzzle.ownControls && pressesFigure(puzzle),
  ];
}

/**
 * Empty grids for [A | b]: one to start from, and if they fit, others to work in.
 * @param {Board} board
 */
function matrixRoom(board) {
  const { rows } = workbench(board, []);
  const grid = () =>
    html(
      "div",
      { class: "blank-matrix", dir: "ltr", "--columns": rows[0].length },
      ...rows.flatMap((row) =>
        row.map((_, column) => html("span", { "data-bar": column === row.length - 1 })),
      ),
    );
  const count = rows[0].length <= SMALL_MATRIX ? 3 : 1;
  return html("div", { class: "matrix-room" }, ...Array.from({ length: count }, grid));
}

/** @param {Task} task @param {Board} board @param {import("./sheet.js").Answer} [answer] */
function answerTo({ kind }, board, answer) {
  if (!answer)
    return [
      html(
        "p",
        {},
        html(
          "b",
          {},
          t("sheet.numberAnswer", {
            question: kindName(kind),
            answer: String(askedNumber(kind, board.puzzle)),
          }),
        ),
      ),
    ];
  const puzzle = describe(board.puzzle);
  const legend =
    "witness" in answer
      ? legendOfProof(puzzle, visibleGoal(board) !== undefined)
      : legendOfPresses(puzzle);
  return [
    html(
      "p",
      {},
      html("b", {}, t("sheet.verdictSentence", { verdict: verdictOf(answer) })),
      " ",
      legend,
    ),
    ...(kind === "reduce" ? reducedForm(board) : []),
  ];
}

/** @param {Board} board */
function reducedForm(board) {
  const { rows, reading } = workbench(board, finishingOperations(board, []));
  const lines = rows.map((row) => `${row.slice(0, -1).join(" ")} | ${row.at(-1)}`);
  const words = reading?.values
    ? t("sheet.reducedForm", { rank: reading.pivots.length, free: reading.free.length })
    : t("sheet.noSolution");
  return [html("pre", { dir: "ltr" }, lines.join("\n")), html("p", {}, words)];
}
