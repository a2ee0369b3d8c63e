// The editor's work with pictures: which board has which, and the controls for it.
import { describe, solve } from "#wasm";
import { button, ONCE } from "../../../views/controls.js";
import { setChildren } from "../../../views/dom.js";
import { inThisLanguage, t } from "../../../words/words.js";
import { frameOf } from "../step.js";
import { CornersView } from "./corners.js";
import { backdropOf, decode, findGrid, readAgain, swapped } from "./photo.js";

/**
 * @import { Edit, Edited } from "#wasm"
 * @import { Editor, SavedPicture } from "../editing.js"
 * @import { Photo } from "./photo.js"
 */

export class PictureSession {
  #editor;
  #controls;
  /** @type {WeakMap<Edited, Photo | undefined>} So Undo brings a picture back with its board. */
  #photos = new WeakMap();
  /** @type {WeakMap<Photo["corners"], HTMLCanvasElement>} */
  #backdrops = new WeakMap();
  #opening = new AbortController();
  /** How many colours the controls were made for. */
  #colours = 0;

  /** @param {Editor} editor @param {HTMLElement} controls */
  constructor(editor, controls) {
    this.#editor = editor;
    this.#controls = controls;
  }

  /** That of the board on show. */
  get photo() {
    return this.photoOf(this.#board);
  }

  /** @param {Edited} board */
  photoOf(board) {
    return this.#photos.get(board);
  }

  get #board() {
    return this.#editor.draft().board;
  }

  /** @param {Blob} file */
  async read(file) {
    const signal = this.#supersede();
    const show = inThisLanguage((/** @type {(board: Edited) => [Edited, Photo]} */ onto) => {
      const before = this.#board;
      this.#editor.use();
      this.#take(() => onto(before));
      if (this.photo?.isRead === false) this.#adjust(before);
    });
    const onto = await findGrid(this.#board, await decode(file), signal);
    if (!signal.aborted) show(onto);
  }

  /** @param {SavedPicture} saved It belongs to the board on show. */
  async restore({ image, corners, doubtful, order }) {
    const [signal, board] = [this.#supersede(), this.#board];
    const redraw = inThisLanguage(this.#editor.redraw);
    const photo = { ...(await decode(image)), corners, doubtful, order, isRead: true };
    this.#backdrops.set(corners, backdropOf(photo));
    this.#photos.set(board, photo);
    if (!signal.aborted) redraw();
  }

  /**
   * Gives the next board the picture, if it still fits. A new size or number of states reads it again.
   * @param {Edited} next
   * @param {Edit["kind"]} [kind]
   */
  carry(next, kind) {
    const { photo } = this;
    if (!photo || this.#photos.has(next)) return next;
    if ((kind === "resize" || kind === "states") && next.puzzle !== this.#board.puzzle) {
      if (describe(next.puzzle).isSmall) return this.#keep(readAgain(next, photo));
      throw new Error(t("solver.boardTooLargeForPicture"));
    }
    const sizeOf = (/** @type {Edited} */ { puzzle, cells }) =>
      String([frameOf(describe(puzzle))?.rows, cells.length]);
    return sizeOf(next) === sizeOf(this.#board) ? this.#keep([next, photo]) : next;
  }

  /** @returns {Partial<import("../../../views/picture.js").Picture>} */
  get underlay() {
    const { photo } = this;
    if (!photo?.isRead) return {};
    if (!this.#backdrops.has(photo.corners)) this.#backdrops.set(photo.corners, backdropOf(photo));
    return { backdrop: this.#backdrops.get(photo.corners) };
  }

  /** @returns {import("../doubts.js").Clues | undefined} */
  get clues() {
    const [board, { photo }] = [this.#board, this];
    if (!photo?.isRead) return undefined;
    const tries = () =>
      this.#swaps().filter(
        ({ state }) => solve(swapped(board, photo, state)[0], { budgetMs: 0 }).solvable,
      );
    return { doubtful: photo.doubtful, tries };
  }

  draw() {
    const colours = this.photo?.order.length ?? 0;
    this.#controls.hidden = !this.photo;
    if (colours === this.#colours && this.#controls.firstChild) return;
    this.#colours = colours;
    setChildren(
      this.#controls,
      ...this.#swaps().map(({ label, change }) =>
        button(label, () => this.#editor.change(change), ONCE),
      ),
      button(t("solver.moveCorners"), () => this.#adjust()),
      button(t("solver.removePicture"), () => this.#take(() => [{ ...this.#board }, undefined])),
    );
  }

  #swaps() {
    const order = this.photo?.order ?? [];
    return order.slice(1).map((_, state) => ({
      state,
      label:
        order.length > 2
          ? t("solver.swapStates", { first: state, second: state + 1 })
          : t("solver.swapLitAndDark"),
      change: () =>
        this.photo ? this.#keep(swapped(this.#board, this.photo, state)) : this.#board,
    }));
  }

  /** @param {Edited} before What Cancel goes back to. */
  #adjust(before = this.#board) {
    const { photo } = this;
    if (!photo) return;
    /** @param {Photo["corners"]} corners @param {unknown} [gesture] */
    const reread = (corners, gesture) =>
      this.#take(() => readAgain(this.#board, { ...(this.photo ?? photo), corners }), gesture);
    const view = new CornersView(photo.pixels, reread);
    const cancel = () => {
      this.#take(() => [before, this.photoOf(before)]);
      this.#editor.use();
    };
    const finish = () => {
      if (this.photo?.isRead === false) reread(this.photo.corners);
      this.#editor.use();
    };
    this.#editor.use({
      tool: "corners",
      news: () =>
        this.photo?.isRead
          ? [t("solver.fitGrid"), t("solver.dotsShowReading")]
          : [t("solver.noGridFound"), t("solver.showWhereGridIs")],
      show: () => {
        view.draw(this.photo ?? photo, this.#board);
        return { picture: { cells: this.#board.cells }, standIn: view.element };
      },
      prompt: () => ({
        words: t("solver.dragHandles"),
        ways: { [t("solver.cancel")]: cancel, [t("solver.done")]: finish },
      }),
      touch() {},
    });
  }

  /** @param {() => [Edited, Photo | undefined]} next @param {unknown} [gesture] */
  #take(next, gesture) {
    this.#editor.change(() => this.#keep(next()), { gesture });
  }

  /** @param {[Edited, Photo | undefined]} pair */
  #keep([board, photo]) {
    this.#photos.set(board, photo);
    return board;
  }

  /** Only the picture that came last is used. */
  #supersede() {
    this.#opening.abort();
    this.#opening = new AbortController();
    return this.#opening.signal;
  }
}
