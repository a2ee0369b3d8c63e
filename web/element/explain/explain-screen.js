// Steps through one method on one position: forward, back, play and pause.

import { describe } from "#wasm";
import { createBoardView } from "../../views/board-view.js";
import { Segments } from "../../views/choices.js";
import { button, enable, iconButton, row } from "../../views/controls.js";
import { html, setChildren, update } from "../../views/dom.js";
import { geometryOf } from "../../views/geometry.js";
import { METHODS, methodName, methodTitle } from "../../views/methods.js";
import { marksFor } from "../../views/picture.js";
import { Player } from "../../views/player.js";
import { sentences } from "../../views/words.js";
import { language, t } from "../../words/words.js";
import { matrixWorkOf, unplayed } from "../game-data.js";
import { MatrixScreen } from "../matrix/matrix-screen.js";
import { conclusion, introduction, sentenceFor } from "./sentences.js";
import { figureFor } from "./step-figure.js";
import { walkThrough, witnessOf } from "./walk-through.js";

/** @import { Board, Method } from "#wasm" */

const READING_TIME_MS = 1700;
/** Pivots are many, and alike. */
const PIVOT_TIME_MS = 550;
/** A grid of up to this many columns fits beside its figure even on a phone. */
const NARROW = 5;

/** @type {Record<string, number | undefined>} */
const CLICKER_KEYS = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

export class ExplainScreen {
  #shell;
  #onHelp;
  #over;
  #view;
  #walk;
  #matrixWork;
  /** 0 is the introduction, then come the steps, and last the conclusion. */
  #frame = 0;
  #hasEntered = false;
  #figure = html("div", {
    class: "figure",
    role: "group",
    "aria-label": t("explain.figureLabel"),
    tabindex: 0,
  });
  #counter = html("span", { class: "counter" });
  #slider = html("input", {
    type: "range",
    min: 0,
    "aria-label": t("explain.stepLabel"),
    oninput: () => this.#jump(this.#slider.valueAsNumber),
  });
  #back = button(t("explain.back"), () => this.#jump(this.#frame - 1), { icon: "left" });
  #next = button(t("explain.next"), () => this.#jump(this.#frame + 1), {
    icon: "right",
    class: "button primary",
    "data-first-focus": true,
  });
  #player = new Player(t("explain.playSteps"), () => {
    this.#go(this.#frame < this.#last ? this.#frame + 1 : 0);
    if (this.#frame === this.#last) return undefined;
    return this.#walk.steps[this.#frame - 1]?.kind === "pivot" ? PIVOT_TIME_MS : READING_TIME_MS;
  });
  #methods = new Segments(
    t("explain.methodLabel"),
    Object.fromEntries(METHODS.map((method) => [method, [methodName(method)]])),
    (method) => {
      this.#walk = walkThrough(this.board, /** @type {Method} */ (method));
      this.#jump(0);
    },
  );
  /** In a game, one method is enough until the player asks. */
  #oneMethod = html("div", { class: "one-method", hidden: true });
  #workbench = button(t("explain.workbench"), () => {
    this.#onHelp?.();
    this.#shell.show(new MatrixScreen(this.#shell, this.board, { over: this }));
  });
  statusPlace = html("div", { class: "telling" });

  /**
   * @param {import("../shell.js").Shell} shell
   * @param {Board} board
   * @param {{ method?: string, work?: import("#wasm").Game, onHelp?: () => void, over?: import("../shell.js").Screen, hasOneMethod?: boolean }} options
   *   Without a method, the reader chooses. `onHelp` is for a game in which a step counts as help.
   *   `over` is the screen that Close goes back to.
   */
  constructor(shell, board, { method, work, onHelp, over, hasOneMethod }) {
    this.#over = over;
    this.#shell = shell;
    this.#onHelp = onHelp;
    this.board = board;
    this.close = over && (() => shell.show(over));
    const puzzle = describe(board.puzzle);
    this.#view = createBoardView(puzzle, {});
    const first = METHODS.find((name) => offers(puzzle, name));
    // With no method on offer, asking for the most general one gets the engine's reason.
    const chosen = method?.trim().toLowerCase() || first || "brute-force";
    this.#walk = walkThrough(board, /** @type {Method} */ (chosen));
    const step = work?.step ?? 0;
    if (Number.isInteger(step) && step > 0) this.#frame = Math.min(step, this.#last);
    this.#matrixWork = matrixWorkOf(board, work);
    this.#player.element.classList.remove("primary");
    if (hasOneMethod && puzzle.methods.length > 1) this.#foldMethods();

    this.element = html(
      "div",
      // A click on the words or the board keeps the focus in here, where Escape is heard.
      { class: "explain", tabindex: -1, onkeydown: (event) => this.#useClicker(event) },
      html(
        "div",
        { class: "methods" },
        this.#oneMethod,
        !method && this.#methods.element,
        shell.fullScreenButton(),
        this.close && iconButton(t("explain.close"), "close", this.close),
      ),
      this.statusPlace,
      html(
        "div",
        { class: "exhibits" },
        html(
          "div",
          { class: "pair" },
          html("div", { class: "table" }, this.#view.element),
          this.#figure,
        ),
      ),
      html(
        "div",
        { class: "transport", part: "controls" },
        row(this.#slider, this.#counter, this.#workbench),
        row(this.#back, this.#player.element, this.#next),
      ),
    );
    const { width, labels } = geometryOf(board.puzzle).drawing;
    this.element.classList.toggle("narrow", labels.length === 0 && width <= NARROW);
  }

  get game() {
    const step = this.#frame;
    const work = { ...(step > 0 && { step }), ...this.#matrixWork };
    return this.#over?.game ?? { ...unplayed(this.board), ...work };
  }

  get matrixWork() {
    return this.#over?.matrixWork ?? this.#matrixWork;
  }

  set matrixWork(work) {
    if (this.#over) this.#over.matrixWork = work;
    else this.#matrixWork = work;
  }

  enter() {
    this.#go(this.#frame);
    if (this.#over && !this.#hasEntered) {
      this.#next.focus({ preventScroll: true });
      this.element.scrollIntoView({ block: "nearest" });
    }
    this.#hasEntered = true;
  }

  leave() {
    this.#player.pause();
  }

  #foldMethods() {
    const fold = (/** @type {boolean} */ isFolded) => {
      [this.#methods.element.hidden, this.#oneMethod.hidden] = [isFolded, !isFolded];
    };
    const others = button(t("explain.otherMethods"), () => fold(false));
    setChildren(this.#oneMethod, html("b", {}, methodTitle(this.#walk.method)), others);
    fold(true);
  }

  get #last() {
    return this.#walk.steps.length + 1;
  }

  /** @param {number} frame */
  #jump(frame) {
    this.#player.pause();
    this.#go(frame);
  }

  /** @param {number} frame */
  #go(frame) {
    const [walk, last] = [this.#walk, this.#last];
    this.#frame = frame;
    if (frame > 0) {
      this.#onHelp?.();
      this.#onHelp = undefined;
    }
    this.#shell.say(this.#sentence);
    this.#drawBoard();
    setChildren(this.#figure, figureFor(walk, frame - 1));
    this.#methods.draw(walk.method, (name) => offers(walk.puzzle, name));
    update(this.element, { "data-method": walk.method });
    this.#workbench.hidden = walk.method !== "matrix" || !walk.puzzle.fitsWorkbench;
    update(this.#slider, { max: last });
    this.#slider.valueAsNumber = frame;
    this.#counter.textContent = t("explain.stepOf", { step: frame, last });
    enable(this.#back, frame > 0);
    enable(this.#next, frame < last);
    this.#shell.reportGame();
  }

  /** @param {KeyboardEvent} event */
  #useClicker(event) {
    const isArrow = event.key.startsWith("Arrow");
    const isOnSlider = event.target === this.#slider && isArrow;
    const isOthers = event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey;
    const by = CLICKER_KEYS[event.key];
    if (!by || isOnSlider || isOthers) return;
    event.preventDefault();
    const isMirrored = isArrow && language().direction === "rtl";
    this.#jump(Math.max(0, Math.min(this.#last, this.#frame + (isMirrored ? -by : by))));
  }

  get #sentence() {
    const [walk, frame] = [this.#walk, this.#frame];
    if (frame === this.#last) return conclusion(walk);
    if (frame > 0) return sentenceFor(walk, frame - 1);
    return sentences(introduction(walk), this.#onHelp && t("explain.countsAsHelp"));
  }

  /** A step shows the board before it, with its presses marked. */
  #drawBoard() {
    const { steps, boards, puzzle } = this.#walk;
    const step = steps[this.#frame - 1];
    const witness = this.#frame === this.#last ? witnessOf(this.#walk) : undefined;
    this.#view.draw({
      cells: boards[Math.max(0, this.#frame - 1)].cells,
      look: this.#shell.look,
      ...(step && { marks: marksFor(step.presses, puzzle.buttons), focus: step.focus }),
      ...(witness && { marks: witness, marking: "witness" }),
    });
    if (step?.focus.length) this.#view.reveal(step.focus[step.focus.length >> 1]);
  }
}

/** @param {import("#wasm").Description} puzzle @param {string} name */
function offers({ methods }, name) {
  return methods.some((method) => method === name);
}
