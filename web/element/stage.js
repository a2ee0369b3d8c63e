// Keeps a screen for each one that the state has open, and shows the last. All but the game load when opened.
import { loadWords, translatorFor } from "../words/words.js";
import { PlayScreen } from "./play/play-screen.js";
import { canClose, isOnTop, isOpen, topScreen } from "./state/state.js";

/**
 * @import { Place, Screen } from "./screen.js"
 * @import { Cause, Open, Screens } from "./state/types.js"
 * @typedef {{ new (place: Place): Screen<any>, styles: string }} ScreenClass
 */

/** @type {Record<Exclude<keyof Screens, "play">, { words: string[], code: () => Promise<ScreenClass> }>} */
export const LATE_SCREENS = {
  review: { words: [], code: async () => (await import("./play/review-screen.js")).ReviewScreen },
  figure: { words: [], code: async () => (await import("./figure/figure-screen.js")).FigureScreen },
  edit: { words: ["solver"], code: async () => (await import("./edit/edit-screen.js")).EditScreen },
  explain: {
    words: ["explain"],
    code: async () => (await import("./explain/explain-screen.js")).ExplainScreen,
  },
  matrix: {
    words: ["workbench"],
    code: async () => (await import("./matrix/matrix-screen.js")).MatrixScreen,
  },
};

/** @type {Partial<Record<keyof Screens, ScreenClass>>} */
const loaded = { play: PlayScreen };

export class Stage {
  /** Settles once the screen that was last asked for is on show. */
  arrival = Promise.resolve();
  isLoading = false;
  #shell;
  #store;
  /** By their IDs. @type {Map<number, Screen<any>>} */
  #screens = new Map();

  /** @param {import("./shell.js").Shell} shell @param {import("./store.js").Store} store */
  constructor(shell, store) {
    this.#shell = shell;
    this.#store = store;
  }

  /** The screen of the mode. */
  get home() {
    return this.#screens.get(this.#store.state.screens[0]?.id);
  }

  /** @param {Cause} [cause] */
  draw(cause) {
    const [shell, { state }] = [this.#shell, this.#store];
    const t = translatorFor(state.language);
    // A screen's words are set when it is made, so another language needs another.
    for (const [id, screen] of this.#screens)
      if (screen.t !== t || !state.screens.some((open) => open.id === id)) this.#screens.delete(id);
    if (!isOpen(state)) return;
    const { kind, id } = topScreen(state);
    const Kind = loaded[kind];
    this.isLoading = !Kind;
    if (!Kind) return this.#load(t, /** @type {keyof typeof LATE_SCREENS} */ (kind));
    shell.addStyles(Kind.styles);
    const screen = this.#screens.get(id) ?? new Kind(this.#placeFor(id, t));
    this.#screens.set(id, screen);
    shell.show(screen, cause);
  }

  /** @param {number} id @param {Translate} t @returns {Place} */
  #placeFor(id, t) {
    const store = this.#store;
    const state = () => /** @type {Open} */ (store.state);
    /** A screen stays on show while the next one loads, and must not act on that. @type {Place["send"]} */
    const send = (intent) => {
      if (isOnTop(store.state, id)) store.send(intent);
    };
    return { id, t, shell: this.#shell, state, send };
  }

  /** @param {Translate} t @param {keyof typeof LATE_SCREENS} kind */
  #load(t, kind) {
    const { code, words } = LATE_SCREENS[kind];
    this.#shell.rest();
    this.#shell.wait(t);
    this.arrival = Promise.all([code(), loadWords(...words)]).then(
      ([Kind]) => {
        loaded[kind] = Kind;
        this.draw();
      },
      (error) => {
        console.error(error);
        if (canClose(this.#store.state)) this.#store.send({ kind: "close" });
        this.#shell.alert(t("play.screenMissing"));
      },
    );
  }
}
