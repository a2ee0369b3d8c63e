// Steps through one method on one position: forward, back, play and pause.
import { createBoardView } from "../../views/board-view.js";
import { Segments } from "../../views/choices.js";
import { button, enable, iconButton, row } from "../../views/controls.js";
import { html, setChildren, update } from "../../views/dom.js";
import { geometryOf } from "../../views/geometry.js";
import { METHODS, methodName, methodTitle } from "../../views/methods.js";
import { marksFor } from "../../views/picture.js";
import { Player } from "../../views/player.js";
import { sentences } from "../../views/words.js";
import { Screen } from "../screen.js";
import { canClose, playOf } from "../state/state.js";
import styles from "./explain.css";
import { lastStepOf, wouldHelp } from "./explain-rules.js";
import { conclusion, introduction, sentenceFor } from "./sentences.js";
import { figureFor } from "./step-figure.js";
import { witnessOf } from "./walk-through.js";

/** @import { Method } from "#wasm" */

const READING_TIME_MS = 1700;
/** Pivots are many, and alike. */
const PIVOT_TIME_MS = 550;
/** A grid of up to this many columns fits beside its figure even on a phone. */
const NARROW = 5;

/** @type {Record<string, number | undefined>} */
const CLICKER_KEYS = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** @extends {Screen<"explain">} */
export class ExplainScreen extends Screen {
  static styles = styles;
  #view = createBoardView(this.t, this.own.walk.puzzle, { onEnlarge: this.onEnlarge });
  #isArriving = canClose(this.state);
  #figure = html("div", {
    class: "figure",
    role: "group",
    "aria-label": this.t("explain.figureLabel"),
    tabindex: 0,
  });
  #counter = html("span", { class: "counter" });
  /** @type {HTMLInputElement} */
  #slider = html("input", {
    type: "range",
    min: 0,
    "aria-label": this.t("explain.stepLabel"),
    oninput: () => this.#jump(this.#slider.valueAsNumber),
  });
  #back = button(this.t("explain.back"), () => this.#jump(this.own.step - 1), { icon: "left" });
  #next = button(this.t("explain.next"), () => this.#jump(this.own.step + 1), {
    icon: "right",
    class: "button primary",
    "data-first-focus": true,
  });
  #player = new Player(this.t, this.t("explain.playSteps"), () => this.#playNext());
  #methods = new Segments(
    this.t("explain.methodLabel"),
    Object.fromEntries(METHODS.map((method) => [method, [methodName(this.t, method)]])),
    (method) => {
      this.#player.pause();
      this.send({ kind: "method", method: /** @type {Method} */ (method) });
    },
  );
  /** In a game, one method is enough until the player asks. */
  #oneMethod = html("div", { class: "one-method", hidden: true });
  #workbench = button(this.t("explain.workbench"), this.sending({ kind: "workbench" }));
  statusPlace = html("div", { class: "telling" });

  /** @param {import("../screen.js").Place} place */
  constructor(place) {
    super(place);
    const [{ t, state }, { puzzle }] = [this, this.own.walk];
    const isOver = canClose(state);
    this.#player.element.classList.remove("primary");
    if (playOf(state.game) && puzzle.methods.length > 1) this.#foldMethods();
    this.element = html(
      "div",
      // A click on the words or the board keeps the focus in here, where Escape is heard.
      { class: "explain", tabindex: -1, onkeydown: (event) => this.#useClicker(event) },
      html(
        "div",
        { class: "methods" },
        this.#oneMethod,
        (isOver || !state.asked.attributes.method) && this.#methods.element,
        this.shell.fullScreenButton(t),
        isOver && iconButton(t("explain.close"), "close", this.sending({ kind: "close" })),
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
    const { width, labels } = geometryOf(puzzle.puzzle).drawing;
    this.element.classList.toggle("narrow", labels.length === 0 && width <= NARROW);
  }

  /** @param {import("../state/types.js").Cause} [cause] */
  draw({ intent } = {}) {
    const [{ t }, { walk, step }] = [this, this.own];
    const last = lastStepOf(walk);
    this.shell.say(this.#sentence());
    this.#drawBoard();
    setChildren(this.#figure, figureFor(t, walk, step - 1));
    this.#methods.draw(walk.method, (name) => walk.puzzle.methods.some((own) => own === name));
    update(this.element, { "data-method": walk.method });
    this.#workbench.hidden = walk.method !== "matrix" || !walk.puzzle.fitsWorkbench;
    update(this.#slider, { max: last });
    this.#slider.valueAsNumber = step;
    this.#counter.textContent = t("explain.stepOf", { step, last });
    enable(this.#back, step > 0);
    enable(this.#next, step < last);
    // A change of language makes this screen again, and that is no arrival.
    const arrives = this.#isArriving && intent?.kind !== "settle";
    this.#isArriving = false;
    if (!arrives) return;
    this.#next.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  leave() {
    this.#player.pause();
  }

  #foldMethods() {
    const fold = (/** @type {boolean} */ isFolded) => {
      [this.#methods.element.hidden, this.#oneMethod.hidden] = [isFolded, !isFolded];
    };
    const others = button(this.t("explain.otherMethods"), () => fold(false));
    setChildren(this.#oneMethod, html("b", {}, methodTitle(this.t, this.own.walk.method)), others);
    fold(true);
  }

  /** @param {number} step */
  #jump(step) {
    this.#player.pause();
    this.send({ kind: "step", step });
  }

  #playNext() {
    const { walk } = this.own;
    const step = (this.own.step + 1) % (lastStepOf(walk) + 1);
    this.send({ kind: "step", step });
    if (step === lastStepOf(walk)) return undefined;
    return walk.steps[step - 1]?.kind === "pivot" ? PIVOT_TIME_MS : READING_TIME_MS;
  }

  /** @param {KeyboardEvent} event */
  #useClicker(event) {
    const isArrow = event.key.startsWith("Arrow");
    const isOnSlider = event.target === this.#slider && isArrow;
    const isOthers = event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey;
    const by = CLICKER_KEYS[event.key];
    if (!by || isOnSlider || isOthers) return;
    event.preventDefault();
    const isMirrored = isArrow && this.t.direction === "rtl";
    this.#jump(this.own.step + (isMirrored ? -by : by));
  }

  #sentence() {
    const [{ t }, { walk, step }] = [this, this.own];
    if (step === lastStepOf(walk)) return conclusion(t, walk);
    if (step > 0) return sentenceFor(t, walk, step - 1);
    return sentences(t, introduction(t, walk), wouldHelp(this.state) && t("explain.countsAsHelp"));
  }

  /** A step shows the board before it, with its presses marked. */
  #drawBoard() {
    const { walk, step: number } = this.own;
    const step = walk.steps[number - 1];
    const witness = number === lastStepOf(walk) ? witnessOf(walk) : undefined;
    this.#view.draw({
      cells: walk.boards[Math.max(0, number - 1)].cells,
      look: this.state.display.look,
      large: this.state.display.large,
      ...(step && { marks: marksFor(step.presses, walk.puzzle.buttons), focus: step.focus }),
      ...(witness && { marks: witness, marking: "witness" }),
    });
    if (step?.focus.length) this.#view.reveal(step.focus[step.focus.length >> 1]);
  }
}
