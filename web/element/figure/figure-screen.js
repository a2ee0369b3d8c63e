// The board alone, as an author has marked it. A pressable one has unseen buttons over its lights.
import { describe, tally } from "#wasm";
import { boardSvg, MARGIN } from "../../views/board-svg.js";
import { createBoardView } from "../../views/board-view.js";
import { figureWords } from "../../views/board-words.js";
import { html, prefersStillness, setChildren, update } from "../../views/dom.js";
import { geometryOf } from "../../views/geometry.js";
import { printable, screenInk } from "../../views/inks.js";
import { lightOf } from "../../views/key.js";
import { LIVE_PALETTE } from "../../views/palette.js";
import { keyOf } from "../../views/picture.js";
import { Screen } from "../screen.js";
import { boardOf } from "../state/state.js";

const INK = printable(screenInk(LIVE_PALETTE));
/** A change of step plays its moves in turn, within these times. Past `moves` of them, it jumps. */
const PLAYING = { eachMs: 450, wholeMs: 2000, moves: 40 };
/** For the whole way from the net to the solid. */
const FOLDING_MS = 1100;

/** @extends {Screen<"figure">} */
export class FigureScreen extends Screen {
  /** The moves on show lag behind while a change plays. @type {{ start?: import("#wasm").Board, moves: number[] }} */
  #shown = { moves: [] };
  /** So does the fold. */
  #fold = this.own.fold;
  #foldingFrame = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {{ puzzle: string, view: import("../../views/picture.js").BoardView } | undefined} */
  #buttons;
  /** The buttons lie over a net, so a folded cube takes taps itself. */
  #picture = html("div", {
    class: "picture",
    onclick: ({ target }) => {
      const key = target.closest("[data-key]");
      if (key) this.send({ kind: "press", button: Number(key.dataset.key) });
    },
  });
  #overlay = html("div", {
    class: "overlay",
    onfocusin: () => this.#markFocus(),
    onfocusout: () => this.#markFocus(),
  });
  element = html("div", { class: "still" }, this.#picture, this.#overlay);

  /** @param {import("../state/types.js").Cause} [cause] */
  draw({ pressed } = {}) {
    const { start, moves = [] } = this.state.game;
    this.leave();
    this.#drawButtons(start.puzzle);
    if (prefersStillness() || start.puzzle !== this.#shown.start?.puzzle)
      this.#fold = this.own.fold;
    if (this.#fold !== this.own.fold) this.#foldTo(this.own.fold);
    const distance = Math.abs(moves.length - this.#shown.moves.length);
    const jumps = start !== this.#shown.start || distance > PLAYING.moves || prefersStillness();
    if (jumps || pressed !== undefined) this.#drawAfter(moves, pressed);
    else this.#playTowards(moves, Math.min(PLAYING.eachMs, PLAYING.wholeMs / distance));
  }

  leave() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#foldingFrame);
  }

  /** @param {number} target */
  #foldTo(target) {
    const [from, started] = [this.#fold, performance.now()];
    const move = () => {
      const done = Math.min(
        1,
        (performance.now() - started) / FOLDING_MS / Math.abs(target - from),
      );
      this.#fold = done < 1 ? from + (target - from) * done * done * (3 - 2 * done) : target;
      this.#drawAfter(this.#shown.moves);
      if (done < 1) this.#foldingFrame = requestAnimationFrame(move);
    };
    this.#foldingFrame = requestAnimationFrame(move);
  }

  #markFocus() {
    const light = lightOf(this.#overlay.querySelector(":focus-visible"));
    this.#picture.querySelector(".current")?.classList.remove("current");
    this.#picture.querySelector(`[data-key="${light}"]`)?.classList.add("current");
  }

  /** @param {string} puzzle */
  #drawButtons(puzzle) {
    if (!this.own.isPressable) this.#buttons = undefined;
    else if (this.#buttons?.puzzle !== puzzle) {
      const onActivate = (/** @type {number} */ button) => this.send({ kind: "press", button });
      const view = createBoardView(this.t, describe(puzzle), { onActivate, isFlat: true });
      this.#buttons = { puzzle, view };
    }
    // Putting the buttons back would take the focus from them.
    const buttons = this.#buttons?.view.element;
    if (this.#overlay.firstChild !== buttons) setChildren(this.#overlay, buttons);
  }

  /** Goes one move nearer, forwards or back. @param {number[]} moves @param {number} ms */
  #playTowards(moves, ms) {
    const shown = this.#shown.moves;
    const isBehind = shown.every((button, turn) => moves[turn] === button);
    const next = isBehind ? moves.slice(0, shown.length + 1) : shown.slice(0, -1);
    this.#drawAfter(next, isBehind ? moves[shown.length] : shown.at(-1));
    if (String(next) !== String(moves))
      this.#timer = setTimeout(() => this.#playTowards(moves, ms), ms);
  }

  /** @param {number[]} moves @param {number} [pressed] */
  #drawAfter(moves, pressed) {
    const [{ t }, { game, display }] = [this, this.state];
    const { puzzle, cells, goal } = boardOf({ ...game, moves });
    const { look, label, trails } = display;
    const picture = {
      cells,
      goal,
      look,
      hasNoAim: true,
      keepsLights: true,
      numbersKeys: true,
      fold: this.#fold,
      ...this.own.drawn,
    };
    if (trails) picture.marks ??= tally(puzzle, moves);
    const [before, image] = [
      this.#picture.firstElementChild,
      boardSvg(puzzle, picture, { ink: INK }),
    ];
    const { width, height } = geometryOf(puzzle).drawing;
    update(this.element, { "--across": width + 2 * MARGIN, "--down": height + 2 * MARGIN });
    const details = figureWords(t, puzzle, picture);
    const words = label ? t("board.namedDetails", { name: label, details }) : details;
    // A name, unlike a title, raises no tooltip.
    if (!this.#buttons) update(image, { role: "img", "aria-hidden": false, "aria-label": words });
    setChildren(this.#picture, image);
    this.element.classList.toggle("folded", this.#fold > 0);
    if (this.#buttons) this.#markFocus();
    this.#buttons?.view.draw(picture);
    this.#shown = { start: game.start, moves };
    if (!before || pressed === undefined || prefersStillness()) return;
    // A listener may yet put another board here.
    requestAnimationFrame(() => ripple(before, this.#picture, keyOf(describe(puzzle), pressed)));
  }
}

/**
 * Each light fades from the colour that it had, and the pressed key dips.
 * @param {Element} before
 * @param {Element} after
 * @param {number} pressed
 */
function ripple(before, after, pressed) {
  for (const key of after.querySelectorAll("[data-key]")) {
    const number = key.getAttribute("data-key");
    const [cap, old] = [key.children[0], before.querySelector(`[data-key="${number}"] > *`)];
    const [from, to] = [old ?? cap, cap].map((each) => each.getAttribute("fill") ?? "");
    if (from !== to) cap.animate({ fill: [from, to] }, 300);
    if (number === String(pressed))
      cap.animate({ scale: [1, 0.7, 1], transformOrigin: ["50px 50px", "50px 50px"] }, 300);
  }
}
