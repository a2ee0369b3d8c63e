// The editor's work with pictures: reading one, and the controls for it.
import { describe, solve } from "#wasm";
import { Refusal } from "../../../engine/refusal.js";
import { button, ONCE } from "../../../views/controls.js";
import { setChildren } from "../../../views/dom.js";
import { frameOf } from "../step.js";
import { CornersView } from "./corners.js";
import { backdropOf, decode, findGrid, readAgain, swapped } from "./photo.js";

/**
 * @import { Edit, Edited } from "#wasm"
 * @import { Editor, Photo, Pictured, SavedPicture } from "../editing.js"
 */

export class PictureSession {
  #t;
  #editor;
  #controls;
  /** @type {WeakMap<Photo["corners"], HTMLCanvasElement>} */
  #backdrops = new WeakMap();
  #opening = new AbortController();
  /** How many colours the controls were made for. */
  #colours = 0;

  /** @param {Translate} t @param {Editor} editor @param {HTMLElement} controls */
  constructor(t, editor, controls) {
    this.#t = t;
    this.#editor = editor;
    this.#controls = controls;
  }

  get #photo() {
    return this.#editor.draft().photo;
  }

  get #board() {
    return this.#editor.draft().board;
  }

  /** @param {Blob} file */
  async read(file) {
    const signal = this.#supersede();
    const onto = await findGrid(this.#board, await decode(this.#t, file), signal);
    if (signal.aborted) return;
    const { board, photo } = this.#editor.draft();
    this.#editor.use();
    this.#editor.change(() => onto(board));
    if (this.#photo?.isRead === false) this.#adjust([board, photo]);
  }

  /** @param {SavedPicture} saved It belongs to the board on show. */
  async restore({ image, corners, doubtful, order }) {
    const [signal, board] = [this.#supersede(), this.#board];
    const photo = { ...(await decode(this.#t, image)), corners, doubtful, order, isRead: true };
    this.#backdrops.set(corners, backdropOf(photo));
    if (!signal.aborted && board === this.#board) this.#editor.send({ kind: "photo", photo });
  }

  /**
   * Gives the next board the picture, if it still fits. A new size or number of states reads it again.
   * @param {Edited} next
   * @param {Edit["kind"]} [kind]
   * @returns {Pictured}
   */
  carry(next, kind) {
    const photo = this.#photo;
    if (!photo) return [next];
    if ((kind === "resize" || kind === "states") && next.puzzle !== this.#board.puzzle) {
      if (describe(next.puzzle).isSmall) return readAgain(next, photo);
      throw new Refusal(this.#t("solver.boardTooLargeForPicture"));
    }
    const sizeOf = (/** @type {Edited} */ { puzzle, cells }) =>
      String([frameOf(describe(puzzle))?.rows, cells.length]);
    return sizeOf(next) === sizeOf(this.#board) ? [next, photo] : [next];
  }

  /** @returns {Partial<import("../../../views/picture.js").Picture>} */
  get underlay() {
    const photo = this.#photo;
    if (!photo?.isRead) return {};
    if (!this.#backdrops.has(photo.corners)) this.#backdrops.set(photo.corners, backdropOf(photo));
    return { backdrop: this.#backdrops.get(photo.corners) };
  }

  /** @returns {import("../doubts.js").Clues | undefined} */
  get clues() {
    const { board, photo } = this.#editor.draft();
    if (!photo?.isRead) return undefined;
    const tries = () =>
      this.#swaps().filter(
        ({ state }) => solve(swapped(board, photo, state)[0], { budgetMs: 0 }).solvable,
      );
    return { doubtful: photo.doubtful, tries };
  }

  draw() {
    const [t, editor, colours] = [this.#t, this.#editor, this.#photo?.order.length ?? 0];
    this.#controls.hidden = !this.#photo;
    if (colours === this.#colours && this.#controls.firstChild) return;
    this.#colours = colours;
    setChildren(
      this.#controls,
      ...this.#swaps().map(({ label, change }) => button(label, () => editor.change(change), ONCE)),
      button(t("solver.moveCorners"), () => this.#adjust([this.#board, this.#photo])),
      button(t("solver.removePicture"), () => editor.change(() => [{ ...this.#board }])),
    );
  }

  #swaps() {
    const order = this.#photo?.order ?? [];
    return order.slice(1).map((_, state) => ({
      state,
      label:
        order.length > 2
          ? this.#t("solver.swapStates", { first: state, second: state + 1 })
          : this.#t("solver.swapLitAndDark"),
      change: () => (this.#photo ? swapped(this.#board, this.#photo, state) : this.#board),
    }));
  }

  /** @param {Pictured} before What Cancel goes back to. */
  #adjust(before) {
    const [t, editor, photo] = [this.#t, this.#editor, this.#photo];
    if (!photo) return;
    /** @param {Photo["corners"]} corners @param {unknown} [gesture] */
    const reread = (corners, gesture) =>
      editor.change(() => readAgain(this.#board, { ...(this.#photo ?? photo), corners }), {
        gesture,
      });
    const view = new CornersView(t, photo.pixels, reread);
    const cancel = () => {
      editor.change(() => before);
      editor.use();
    };
    const finish = () => {
      if (this.#photo?.isRead === false) reread(this.#photo.corners);
      editor.use();
    };
    editor.use({
      tool: "corners",
      news: () =>
        this.#photo?.isRead
          ? [t("solver.fitGrid"), t("solver.dotsShowReading")]
          : [t("solver.noGridFound"), t("solver.showWhereGridIs")],
      show: () => {
        view.draw(this.#photo ?? photo, this.#board);
        return { picture: { cells: this.#board.cells }, standIn: view.element };
      },
      prompt: () => ({
        words: t("solver.dragHandles"),
        ways: { [t("solver.cancel")]: cancel, [t("solver.done")]: finish },
      }),
      touch() {},
    });
  }

  /** Only the picture that came last is used. */
  #supersede() {
    this.#opening.abort();
    this.#opening = new AbortController();
    return this.#opening.signal;
  }
}
