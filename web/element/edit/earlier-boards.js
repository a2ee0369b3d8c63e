// What the editor's Undo goes back to.

/** @typedef {Pick<import("./editing.js").Draft, "board" | "look">} Earlier */

/** In all the boards kept, so that large ones do not fill the memory. */
const MOST_LIGHTS = 20_000_000;

export class EarlierBoards {
  /** @type {Earlier[]} */
  #boards = [];
  /** @type {unknown} */
  #gesture;

  get isEmpty() {
    return this.#boards.length === 0;
  }

  /**
   * Changes in one gesture, such as a stroke or a run of typing, are undone together.
   * @param {Earlier} earlier
   * @param {unknown} [gesture]
   */
  keep(earlier, gesture) {
    if (gesture === undefined || gesture !== this.#gesture) this.#boards.push(earlier);
    this.#gesture = gesture;
    const lights = () => this.#boards.reduce((sum, { board }) => sum + board.cells.length, 0);
    while (lights() > MOST_LIGHTS) this.#boards.shift();
  }

  takeLast() {
    this.#gesture = undefined;
    return this.#boards.pop();
  }
}
