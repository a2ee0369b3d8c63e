// The board alone, as an author has marked it. A pressable one has unseen buttons over its lights.
import { describe, tally } from "#wasm";
import { boardSvg, MARGIN } from "../../views/board-svg.js";
import { createBoardView } from "../../views/board-view.js";
import { figureWords } from "../../views/board-words.js";
import { html, prefersStillness, setChildren, update } from "../../views/dom.js";
import { geometryOf } from "../../views/geometry.js";
import { printable, screenInk } from "../../views/inks.js";
import { LIVE_PALETTE } from "../../views/palette.js";
import { keyOf } from "../../views/picture.js";
import { Screen } from "../screen.js";
import { boardOf } from "../state/state.js";

const INK = printable(screenInk(LIVE_PALETTE));
/** A change of step plays its moves in turn, within these times. Past `moves` of them, it jumps. */
const PLAYING = { eachMs: 450, wholeMs: 2000, moves: 40 };

/** @extends {Screen<"figure">} */
export class FigureScreen extends Screen {
  /** The moves on show lag behind while a change plays. @type {{ start?: object, moves: number[] }} */
  #shown = { moves: [] };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {{ puzzle: string, view: import("../../views/picture.js").BoardView } | undefined} */
  #buttons;
  #picture = html("div", { class: "picture" });
  #overlay = html("div", { class: "overlay" });
  element = html("div", { class: "still" }, this.#picture, this.#overlay);

  /** @param {import("../state/types.js").Cause} [cause] */
  draw({ pressed } = {}) {
    const { start, moves = [] } = this.state.game;
    this.leave();
    this.#drawButtons(start.puzzle);
    const distance = Math.abs(moves.length - this.#shown.moves.length);
    const jumps = start !== this.#shown.start || distance > PLAYING.moves || prefersStillness();
    if (jumps || pressed !== undefined) this.#drawAfter(moves, pressed);
    else this.#playTowards(moves, Math.min(PLAYING.eachMs, PLAYING.wholeMs / distance));
  }

  leave() {
    clearTimeout(this.#timer);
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
    const picture = { cells, goal, look, hasNoAim: true, keepsLights: true, ...this.own.drawn };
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
  const [old, caps] = [before, after].map((image) => [
    ...image.querySelectorAll("g > :first-child"),
  ]);
  for (const [key, cap] of caps.entries()) {
    const [from, to] = [old[key] ?? cap, cap].map((each) => each.getAttribute("fill") ?? "");
    if (from !== to) cap.animate({ fill: [from, to] }, 300);
  }
  caps[pressed]?.animate({ scale: [1, 0.7, 1], transformOrigin: ["50px 50px", "50px 50px"] }, 300);
}
