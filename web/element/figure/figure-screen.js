// The board alone, as an author has marked it. A pressable one has unseen buttons over its lights.

import { describe, press } from "#wasm";
import { attempt } from "../../engine/attempt.js";
import { boardSvg, MARGIN } from "../../views/board-svg.js";
import { createBoardView } from "../../views/board-view.js";
import { figureWords } from "../../views/board-words.js";
import { html, prefersStillness, setChildren, update } from "../../views/dom.js";
import { geometryOf } from "../../views/geometry.js";
import { printable, screenInk } from "../../views/inks.js";
import { LIVE_PALETTE } from "../../views/palette.js";
import { keyOf, marksFor } from "../../views/picture.js";
import { inThisLanguage, t } from "../../words/words.js";
import { unplayed } from "../game-data.js";
import { figureSettings } from "./figure-settings.js";

/** @import { Board } from "#wasm" */

const INK = printable(screenInk(LIVE_PALETTE));
/** A change of step plays its moves in turn, within these times. Past `moves` of them, it jumps. */
const PLAYING = { eachMs: 450, wholeMs: 2000, moves: 40 };

export class FigureScreen {
  #shell;
  #start;
  /** @type {ReturnType<typeof figureSettings> | undefined} */
  #settings;
  /** @type {import("../settings.js").Settings} */
  #given = {};
  /** The author's moves so far, and then the reader's. @type {number[]} */
  #moves = [];
  /** Those on show, which lag behind while a change plays. @type {number[] | undefined} */
  #shown;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {{ puzzle: string, view: import("../../views/picture.js").BoardView } | undefined} */
  #buttons;
  #picture = html("div", { class: "picture" });
  #overlay = html("div", { class: "overlay" });
  element = html("div", { class: "still" }, this.#picture, this.#overlay);

  /** @param {import("../shell.js").Shell} shell @param {Board} start */
  constructor(shell, start) {
    this.#shell = shell;
    this.#start = start;
  }

  get board() {
    return this.#after(this.#moves);
  }

  get game() {
    return { ...unplayed(this.#start), moves: this.#moves, count: this.#moves.length };
  }

  /** @param {Board} start */
  open(start) {
    [this.#start, this.#settings, this.#shown, this.#moves] = [start, undefined, undefined, []];
  }

  /** @param {import("../settings.js").Settings} settings */
  configure(settings) {
    const next = figureSettings(settings, this.#start);
    const isSame = settings.moves === this.#given.moves && settings.step === this.#given.step;
    if (!isSame || !this.#settings) this.#moves = next.moves;
    [this.#settings, this.#given] = [next, settings];
  }

  enter() {
    this.leave();
    const { puzzle } = this.#start;
    if (!this.#settings?.isPressable) this.#buttons = undefined;
    else if (this.#buttons?.puzzle !== puzzle) {
      const onActivate = (/** @type {number} */ button) => this.#press(button);
      this.#buttons = {
        puzzle,
        view: createBoardView(describe(puzzle), { onActivate, isFlat: true }),
      };
    }
    // Putting the buttons back would take the focus from them.
    const buttons = this.#buttons?.view.element;
    if (this.#overlay.firstChild !== buttons) setChildren(this.#overlay, buttons);
    const distance = Math.abs(this.#moves.length - (this.#shown?.length ?? Infinity));
    if (distance > PLAYING.moves || prefersStillness()) this.#draw(this.#moves);
    else this.#play(Math.min(PLAYING.eachMs, PLAYING.wholeMs / distance));
  }

  leave() {
    clearTimeout(this.#timer);
  }

  /** @param {number[]} moves */
  #after(moves) {
    return moves.reduce((board, button) => press(board, button), this.#start);
  }

  /** @param {number} button */
  #press(button) {
    const board = attempt(() => press(this.board, button));
    if (!board) return;
    this.leave();
    this.#moves = [...this.#moves, button];
    this.#shell.reportGame();
    // A listener may put another board here, so the drawing comes last.
    this.#shell.emit("press", { button, board });
    if (this.#settings) this.#draw(this.#moves, button);
  }

  /** Goes one move nearer, forwards or back. @param {number} ms */
  #play(ms) {
    const [shown, moves] = [this.#shown ?? [], this.#moves];
    const isBehind = shown.every((button, turn) => moves[turn] === button);
    const next = isBehind ? moves.slice(0, shown.length + 1) : shown.slice(0, -1);
    this.#draw(next, isBehind ? moves[shown.length] : shown.at(-1));
    if (String(next) !== String(moves))
      this.#timer = setTimeout(
        inThisLanguage(() => this.#play(ms)),
        ms,
      );
  }

  /** @param {number[]} moves @param {number} [pressed] */
  #draw(moves, pressed) {
    const { puzzle: name, cells, goal } = this.#after(moves);
    const [puzzle, { look, trails }] = [describe(name), this.#shell.display];
    const picture = {
      cells,
      goal,
      look,
      hasNoAim: true,
      keepsLights: true,
      ...this.#settings?.drawn,
    };
    if (trails)
      picture.marks ??= marksFor(moves, puzzle.buttons).map((times) => times % puzzle.states);
    const [before, image] = [
      this.#picture.firstElementChild,
      boardSvg(name, picture, { ink: INK }),
    ];
    const { width, height } = geometryOf(name).drawing;
    update(this.element, { "--across": width + 2 * MARGIN, "--down": height + 2 * MARGIN });
    const [{ label }, details] = [this.#given, figureWords(name, picture)];
    const words = label ? t("board.namedDetails", { name: label, details }) : details;
    // A name, unlike a title, raises no tooltip.
    if (!this.#buttons) update(image, { role: "img", "aria-hidden": false, "aria-label": words });
    setChildren(this.#picture, image);
    this.#buttons?.view.draw(picture);
    this.#shown = moves;
    if (before && pressed !== undefined && !prefersStillness())
      ripple(before, image, keyOf(puzzle, pressed));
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
