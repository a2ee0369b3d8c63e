// What every screen is: it draws the state, and sends intents. It keeps only what is about the view.
import { isOnTop } from "./state/state.js";

/**
 * @import { Cause, Open, ReaderIntent, ScreenOf, Screens } from "./state/types.js"
 * @typedef {object} Place What a screen is given.
 * @property {number} id That of its part of the state.
 * @property {Translate} t
 * @property {import("./shell.js").Shell} shell
 * @property {() => Open} state
 * @property {(intent: ReaderIntent) => void} send
 */

/** @template {keyof Screens} Kind */
export class Screen {
  /** The style sheet that it needs, beyond the element's own. */
  static styles = "";
  /** @type {HTMLElement} */
  element = document.createElement("div");
  /** Holds the status, which is otherwise above the screen. @type {HTMLElement | undefined} */
  statusPlace;
  #id;
  #state;

  /** @param {Place} place */
  constructor({ id, t, shell, state, send }) {
    this.#id = id;
    this.t = t;
    this.shell = shell;
    this.send = send;
    this.#state = state;
  }

  get state() {
    return this.#state();
  }

  /** This screen's own part of the state. */
  get own() {
    return /** @type {ScreenOf<Kind>} */ (this.state.screens.find(({ id }) => id === this.#id));
  }

  /** For a control. @param {ReaderIntent} intent */
  sending(intent) {
    return () => this.send(intent);
  }

  /** For a cube that has room only for its solid or its net. @param {"cube" | "net"} large */
  onEnlarge = (large) => this.send({ kind: "choose", choice: { large } });

  /** @param {Cause} [_cause] */
  draw(_cause) {}

  /** For a change in what the screen keeps itself. */
  redraw() {
    if (isOnTop(this.state, this.#id) && this.shell.shows(this)) this.shell.show(this);
  }

  /** Only the solver takes one. @param {Blob | import("./edit/editing.js").SavedPicture} _picture */
  openPicture(_picture) {}

  /** Stops its timers and searches, until it is next drawn. */
  leave() {}
}
