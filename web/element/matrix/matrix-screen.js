// The matrix workbench: numbered lights beside [A | b], which the student reduces.

import { applyRowIntent, describe, finishingOperations, workbench } from "#wasm";
import { createBoardView } from "../../views/board-view.js";
import { letterOf } from "../../views/board-voice.js";
import { button, enable, iconButton, row } from "../../views/controls.js";
import { html, setChildren, update } from "../../views/dom.js";
import { geometryOf } from "../../views/geometry.js";
import { lightOf } from "../../views/key.js";
import { MatrixTable, placeIn } from "../../views/matrix-table.js";
import { equation, operationText, variablesOf } from "../../views/notation.js";
import { visibleGoal } from "../../views/picture.js";
import { t } from "../../words/words.js";
import { matrixWorkOf, unplayed } from "../game-data.js";
import { achievement, hintFor } from "./bench-news.js";
import { CopyPanel } from "./copy-panel.js";
import { OperationPad } from "./operation-pad.js";
import { partnersOf } from "./pointing.js";
import { ReadOff } from "./read-off.js";
import { RowKeys } from "./row-keys.js";

/** @import { Board, Game, RowIntent, RowWork } from "#wasm" */

/** A game that is stored holds this many of what Restart cleared. */
const MOST_CLEARED = 10;

export class MatrixScreen {
  statusPlace = html("div", { class: "bench-news" });
  #shell;
  #over;
  #puzzle;
  #variables;
  /** @type {RowWork} */
  #work;
  /** What Restart cleared before this screen opened. Undo comes to it after all of `#work`. */
  #clearedEarlier;
  #helped;
  #showsHint = false;
  #paints = false;
  /** The board before each change of a light, and how much of the work could then be undone. @type {{ board: Board, undos: number }[]} */
  #paintings = [];
  #needsOnlySwaps = false;
  /** What was last done, for someone who cannot see the rows change. */
  #echo = html("p", { class: "unseen", "aria-live": "polite" });
  /** @type {import("./pointing.js").Pointer} */
  #pointer = {};
  #view;
  #table;
  #keys;
  #pad;
  #tools;
  #readOff = new ReadOff(() => this.#draw());
  #copy = new CopyPanel(() => ({ board: this.board, operations: this.#operations }));
  #equations = html("div", { class: "equations" });
  #log = html("ol", { class: "log", "aria-label": t("workbench.logLabel"), tabindex: 0 });

  /**
   * @param {import("../shell.js").Shell} shell
   * @param {Board} board
   * @param {{ work?: Game, over?: import("../shell.js").Screen }} options `over` is the screen that Close goes back to.
   */
  constructor(shell, board, { work, over }) {
    this.#shell = shell;
    this.#over = over;
    this.board = board;
    this.#puzzle = describe(board.puzzle);
    const earlier = over?.matrixWork ?? work;
    this.#work = { operations: earlier?.operations ?? [], undos: [] };
    this.#clearedEarlier = matrixWorkOf(board, earlier).clearedOperations ?? [];
    this.#helped = work?.helped ?? false;
    this.#variables = variablesOf(this.#puzzle, workbench(board, this.#operations).buttons);
    this.#pad = new OperationPad(this.#puzzle.states, () => this.#report());
    this.#keys = new RowKeys(this.#puzzle.lights);
    this.#table = new MatrixTable(this.#puzzle.lights, this.#variables, {
      rowHead: (row) => this.#keys.buttons[row],
    });
    this.#view = createBoardView(this.#puzzle, {
      onTouch: (key) => this.#touch(key),
      isFlat: true,
    });
    this.#listen();
    this.#tools = {
      undo: iconButton(t("workbench.undo"), "undo", () => this.#undo()),
      restart: iconButton(t("workbench.restart"), "restart", () =>
        this.#apply({ kind: "restart" }),
      ),
      hint: button(t("workbench.hint"), () => this.#hint(), { icon: "hint" }),
      solve: button(t("workbench.finish"), () => this.#apply({ kind: "finish" })),
      new: button(t("workbench.changeLights"), () => {
        this.#paints = !this.#paints;
        this.#draw();
      }),
    };
    this.close = over && (() => shell.show(over));
    const close = this.close && iconButton(t("workbench.close"), "close", this.close);
    const { width, height } = geometryOf(board.puzzle).drawing;
    this.element = html(
      "div",
      {
        class: width > 2.5 * height ? "workbench long-board" : "workbench",
        onkeydown: (event) => event.key === "Escape" && this.#letGo(event),
      },
      this.statusPlace,
      html("div", { class: "table" }, this.#view.element),
      this.#echo,
      this.#equations,
      html("div", { class: "sheet" }, this.#table.element),
      html(
        "div",
        { class: "bench-tools", part: "controls" },
        this.#pad.element,
        row(...Object.values(this.#tools), shell.fullScreenButton(), close),
      ),
      html("div", { class: "findings" }, this.#readOff.element, this.#log, this.#copy.element),
    );
    this.#followStage();
  }

  /** @returns {Game} */
  get game() {
    return (
      this.#over?.game ?? {
        ...unplayed(this.board),
        helped: this.#helped,
        operations: [],
        ...this.#matrixWork,
      }
    );
  }

  get #matrixWork() {
    const cleared = [...this.#clearedEarlier, ...this.#work.undos.map(({ restored }) => restored)];
    const clearedOperations = cleared.filter(({ length }) => length > 0).slice(-MOST_CLEARED);
    return {
      ...(this.#operations.length > 0 && { operations: this.#operations }),
      ...(clearedOperations.length > 0 && { clearedOperations }),
    };
  }

  get #operations() {
    return this.#work.operations;
  }

  enter() {
    this.#draw();
  }

  leave() {}

  #listen() {
    /** @param {import("./pointing.js").Pointer} pointer */
    const point = (pointer) => {
      if (Object.values(pointer).every((index) => index === undefined)) return;
      this.#pointer = pointer;
      this.#draw();
    };
    const pointAtKey = (/** @type {Event} */ { target }) => point({ key: lightOf(target) });
    update(this.#view.element, { onpointerover: pointAtKey, onfocusin: pointAtKey });
    update(this.#table.element, {
      // Its rows are the tab stop.
      tabindex: false,
      onpointerover: ({ target }) => point(placeIn(target)),
      onfocusin: ({ target }) => point({ row: placeIn(target).row, column: this.#pointer.column }),
      onkeydown: (event) => {
        if (letterOf(event) === "u" && !this.#tools.undo.hidden) return this.#tools.undo.click();
        const right = this.#keys.takeKey(event);
        if (!right) return;
        const column = Math.max(
          0,
          Math.min(this.#variables.length, (this.#pointer.column ?? -1) + right),
        );
        point({ row: placeIn(event.target).row, column });
        this.#table.reveal(undefined, column);
      },
      onclick: ({ target }) => {
        // Only a row's own button chooses it. Anywhere else, a tap just looks.
        const row = this.#keys.buttons.indexOf(target);
        if (row < 0) return point(placeIn(target));
        this.#paints = false;
        const operation = this.#pad.choose(row);
        if (operation) this.#apply(operation);
        else this.#report();
      },
    });
    update(this.#keys.buttons[0], { "data-first-focus": true });
  }

  /**
   * The operations stay as they are, because they do not depend on b.
   * @param {number} key
   */
  #touch(key) {
    const { cells } = this.board;
    if (!this.#paints || key >= cells.length) return;
    this.#paintings.push({ board: this.board, undos: this.#work.undos.length });
    this.board = { ...this.board, cells: cells.with(key, (cells[key] + 1) % this.#puzzle.states) };
    this.#report();
  }

  #undo() {
    const painting = this.#paintings.at(-1);
    const { operations, undos } = this.#work;
    if (painting?.undos === undos.length) {
      this.#paintings.pop();
      this.board = painting.board;
      return this.#report();
    }
    if (operations.length + undos.length === 0)
      undos.push({ kept: 0, restored: this.#clearedEarlier.pop() ?? [] });
    this.#apply({ kind: "undo" });
  }

  /** With a row in hand, Escape does not go on to close the workbench. @param {Event} event */
  #letGo(event) {
    if (this.#pad.chosen === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    this.#pad.chosen = undefined;
    this.#report();
  }

  /** The pad turns to Swap when nothing else is left to do, and back again. */
  #followStage() {
    const left = finishingOperations(this.board, this.#operations);
    const needsOnlySwaps = left.length > 0 && left.every(({ kind }) => kind === "swap");
    if (needsOnlySwaps !== this.#needsOnlySwaps) this.#pad.begin(needsOnlySwaps ? "swap" : "add");
    this.#needsOnlySwaps = needsOnlySwaps;
  }

  #hint() {
    const { next } = workbench(this.board, this.#operations);
    if (!next) return;
    const row = this.#pad.prepare(next[0]);
    [this.#helped, this.#pointer] = [true, { row, column: next[1] }];
    this.#keys.setCurrent(row);
    this.#table.reveal(row, next[1]);
    this.#report(true);
  }

  /** @param {RowIntent} intent */
  #apply(intent) {
    try {
      this.#work = applyRowIntent(this.board, this.#work, intent);
    } catch (error) {
      return this.#shell.alert(error);
    }
    if (intent.kind === "finish") [this.#helped, this.#pointer] = [true, {}];
    const { contradiction, rows } = workbench(this.board, this.#operations);
    const result = "row" in intent && equation(rows[intent.row], this.#variables);
    this.#echo.textContent = result
      ? t("workbench.operationDone", { operation: operationText(intent), equation: result })
      : "";
    this.#pad.chosen = undefined;
    this.#followStage();
    if (contradiction !== undefined) this.#table.reveal(contradiction, this.#variables.length);
    if (this.#over) this.#over.matrixWork = this.#matrixWork;
    this.#report();
  }

  #report(showsHint = false) {
    this.#showsHint = showsHint;
    this.#draw();
    this.#shell.reportGame();
  }

  #draw() {
    const [board, variables, pad] = [this.board, this.#variables, this.#pad];
    const bench = workbench(board, this.#operations, this.#readOff.values);
    const scene = { puzzle: this.#puzzle, variables, start: workbench(board, []).rows, bench };
    const { contradiction: wrong, reading, next } = bench;
    const { rows, column, focus, lines } = partnersOf(this.#pointer, scene);

    this.#table.draw(bench.rows, {
      rows,
      column,
      chosen: pad.chosen,
      pivots: reading?.pivots,
      wrong,
    });
    this.#keys.draw(pad.chosen, (row) => equation(bench.rows[row], variables));
    const marks =
      wrong === undefined
        ? { marks: reading?.presses }
        : { marks: bench.sources[wrong], marking: /** @type {const} */ ("witness") };
    this.#view.draw({
      cells: board.cells,
      goal: visibleGoal(board),
      look: this.#shell.look,
      labels: isNamedByNumber(board.puzzle) ? undefined : "numbers",
      focus,
      ...marks,
    });
    const invitation = t("workbench.invitation", { states: this.#puzzle.states });
    setChildren(
      this.#equations,
      ...(lines.length > 0 ? lines : [invitation]).map((line) => html("p", {}, line)),
    );

    const [headline, words] = this.#news(scene);
    this.#shell.say(words, headline);
    pad.draw();
    this.#readOff.draw(scene, board);
    this.#drawTools(next !== undefined);
    this.#drawLog();
    this.#copy.draw();
  }

  /** @param {import("./pointing.js").Scene} scene */
  #news(scene) {
    const { next } = scene.bench;
    if (this.#showsHint && next) return hintFor(next, this.#variables);
    if (this.#paints) return ["", t("workbench.tapToChange")];
    const [headline, words] = achievement(scene, this.#needsOnlySwaps) ?? [""];
    return [
      headline,
      this.#pad.chosen === undefined ? (words ?? this.#pad.prompt) : this.#pad.prompt,
    ];
  }

  /** @param {boolean} hasMoreToDo */
  #drawTools(hasMoreToDo) {
    const { undo, restart, hint, solve, new: paint } = this.#tools;
    for (const [name, control] of Object.entries(this.#tools))
      control.hidden = !this.#shell.tools.has(/** @type {import("../settings.js").Tool} */ (name));
    paint.hidden ||= this.#over !== undefined;
    // The code holds the reduced form, which is the answer.
    this.#copy.element.hidden = solve.hidden && hasMoreToDo;
    const undoable = [this.#operations, this.#work.undos, this.#paintings, this.#clearedEarlier];
    enable(undo, undoable.flat().length > 0);
    enable(restart, this.#operations.length > 0);
    for (const control of [hint, solve]) enable(control, hasMoreToDo);
    update(paint, { "aria-pressed": String(this.#paints) });
  }

  #drawLog() {
    const steps = this.#operations.map(operationText);
    this.#log.hidden = steps.length === 0;
    if (steps.join("") === this.#log.textContent) return;
    setChildren(this.#log, ...steps.map((step) => html("li", {}, step)));
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}

/** @param {string} puzzle */
function isNamedByNumber(puzzle) {
  const { labels } = geometryOf(puzzle).drawing;
  return labels.length > 0 && labels.every((label, light) => label === String(light + 1));
}
