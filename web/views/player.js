// A button that plays and pauses a sequence of steps.
import { button, relabel } from "./controls.js";

export class Player {
  #t;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #label;
  #step;

  /**
   * @param {Translate} t
   * @param {string} label
   * @param {() => number | undefined} step Returns the wait before the next, or nothing at the end.
   */
  constructor(t, label, step) {
    this.#t = t;
    this.#label = label;
    this.#step = step;
    this.element = button(label, () => (this.isPlaying ? this.pause() : this.#play()), {
      icon: "play",
      class: "button primary",
    });
  }

  get isPlaying() {
    return this.#timer !== undefined;
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    relabel(this.element, this.#label, "play");
  }

  #play() {
    relabel(this.element, this.#t("board.pause"), "pause");
    const next = () => {
      const wait = this.#step();
      // The step itself may have paused.
      if (wait === undefined || !this.isPlaying) this.pause();
      else this.#timer = setTimeout(next, wait);
    };
    this.#timer = setTimeout(next);
  }
}
