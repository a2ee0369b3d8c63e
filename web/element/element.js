// <lights-out>: turns attributes and properties into a game, on the screen that the mode asks for.
import { copyBoard, describe, resumeGame } from "#wasm";
import { attempt } from "../engine/attempt.js";
import init, { isLoaded } from "../engine/load.js";
import { languageFor, loadLanguage, speaking, t } from "../words/words.js";
import { isSameGame } from "./game-data.js";
import { openScreen } from "./open-screen.js";
import {
  BOARD_SETTINGS,
  badDisplaySettings,
  gatherSettings,
  HOST_SETTINGS,
  modeOf,
  SETTINGS,
} from "./settings.js";
import { Shell } from "./shell.js";

/** @import { Board, Game } from "#wasm" */

/** @type {typeof HTMLElement} */
const Base = globalThis.HTMLElement ?? class {};

/** The order in which settings are dropped to mend an error: the likeliest culprits first. */
const SUSPECTS = "board goal lit length seed method puzzle mode".split(" ");
/** Among the changes, this stands for either property. */
const PROPERTY = "a property";

export class LightsOutElement extends Base {
  static observedAttributes = [...SETTINGS, ...HOST_SETTINGS];

  #shell = new Shell(this);
  /**
   * The properties as the page set them. Once a screen is open, it alone holds the game.
   * @type {{ board?: Board, game?: Game }}
   */
  #given = {};
  /** What has been set since the last update. They often come several at a time. */
  #changes = new Set([PROPERTY]);
  /** Frameworks set up an element in any order, before they add it to the page. */
  #isBeingBuilt = true;
  /** The `board` attribute was set through the property, so unsetting that removes it. */
  #ownsBoardAttribute = false;
  /**
   * The screen of the mode. It outlives an error in `tools` or `theme`.
   * @type {import("./shell.js").Screen | undefined}
   */
  #home;

  connectedCallback() {
    // A page may have set the properties before the element was defined.
    for (const name of ["board", "game"].filter((name) => Object.hasOwn(this, name))) {
      const early = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, early);
    }
    this.#isBeingBuilt = false;
    this.#note("the page");
  }

  disconnectedCallback() {
    this.#speak(() => this.#shell.screen?.leave());
  }

  adoptedCallback() {
    this.#shell.restyle();
  }

  /** @param {string} name @param {string | null} before @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    const namesAnotherBoard = name === "puzzle" || (name === "board" && !this.#given.game);
    if (before !== after && (!this.#isBeingBuilt || namesAnotherBoard)) this.#note(name);
  }

  /** @returns {Board | undefined} */
  get board() {
    this.#update();
    const board = this.#shell.screen?.board ?? this.#given.board;
    return (
      board &&
      structuredClone({
        puzzle: board.puzzle,
        cells: board.cells,
        ...("goal" in board && { goal: board.goal }),
      })
    );
  }

  /** @param {Board | string | null | undefined} value Frameworks set text through the property. */
  set board(value) {
    const isText = typeof value === "string";
    const board = isText || value == null ? undefined : this.#copyOf(value);
    if (isText) this.setAttribute("board", value);
    else if (this.#ownsBoardAttribute) this.removeAttribute("board");
    this.#ownsBoardAttribute = isText;
    if (board || this.#given.board)
      this.#give({ board, game: this.#isBeingBuilt ? this.#given.game : undefined });
  }

  /** @returns {Game | undefined} */
  get game() {
    this.#update();
    return structuredClone(this.#shell.screen?.game ?? this.#given.game);
  }

  /** @param {Game | null | undefined} value */
  set game(value) {
    // JSON also unwraps a framework's proxies.
    const game = value == null ? undefined : JSON.parse(JSON.stringify(value));
    if (game !== undefined && this.#canRefuse) resumeGame(game);
    const isOnShow = game && this.#changes.size === 0 && isSameGame(game, this.#shell.screen?.game);
    // A page that hands back the game it was told of must not close a hint or a walk-through.
    if (isOnShow) this.#given.game = game;
    else if (game || this.#given.game) this.#give({ ...this.#given, game });
  }

  /** @returns {import("./edit/editing.js").SavedPicture | undefined} */
  get picture() {
    return this.#home?.pictures?.saved;
  }

  /** @param {Blob | import("./edit/editing.js").SavedPicture | undefined} value */
  set picture(value) {
    if (value) this.ready.then(() => this.#speak(() => this.#home?.pictures?.open(value)));
  }

  /** @param {import("./play/direction.js").Director} director For the site's own pages. */
  direct(director) {
    this.#shell.director = director;
    this.#note("the director");
  }

  get ready() {
    return this.#load();
  }

  /**
   * The focus goes to the board, unless the page has made the element a tab stop of its own.
   * @param {FocusOptions} [options]
   */
  focus(options) {
    if (this.hasAttribute("tabindex")) return super.focus(options);
    this.#update();
    this.#shell.keepFocus();
  }

  closeExplain() {
    // The workbench may be open over Explain.
    while (this.#shell.screen?.close) this.#speak(this.#shell.screen.close);
  }

  /** Until it is in a page with the engine loaded, a bad value is shown later, not thrown. */
  get #canRefuse() {
    return isLoaded() && !this.#isBeingBuilt;
  }

  get #settings() {
    return gatherSettings((name) => this.getAttribute(name));
  }

  /** @param {Board} board Spreading it unwraps a framework's proxy. */
  #copyOf(board) {
    return this.#canRefuse ? copyBoard(board) : structuredClone({ ...board });
  }

  /** @param {{ board?: Board, game?: Game }} given It outweighs the attributes set before it. */
  #give(given) {
    this.#given = given;
    this.#changes.clear();
    this.#note(PROPERTY);
    if (this.#canRefuse) this.#update();
  }

  /** @param {string} change */
  #note(change) {
    this.#changes.add(change);
    if (this.isConnected) this.#load();
  }

  async #load() {
    if (!isLoaded()) this.#speak(() => this.#shell.wait(this.#settings));
    try {
      await Promise.all([this.#speak(init), loadLanguage(this.getAttribute("lang"))]);
    } catch (error) {
      this.#speak(() => {
        this.#shell.show(undefined);
        this.#shell.alert(error, { [t("play.tryAgain")]: () => this.#load() });
      });
    }
    if (this.#language !== this.#shell.language) this.#changes.add("lang");
    this.#update();
  }

  get #language() {
    return languageFor(this.getAttribute("lang"));
  }

  /** @template T @param {() => T} act */
  #speak(act) {
    return speaking(this.#language, act);
  }

  #update() {
    if (isLoaded() && this.#changes.size > 0) this.#speak(() => this.#applyChanges());
  }

  #applyChanges() {
    const [shell, settings] = [this.#shell, this.#settings];
    let previous = this.#home;
    this.#isBeingBuilt = false;
    if (this.#takeChanges(settings)) this.#home = undefined;
    // A screen's words are set when it is made, so another language gets a new one, on the same game.
    if (this.#language !== shell.language) {
      if (this.#home && !this.#home.configure) this.#given.game = this.#home.game;
      previous = this.#home = undefined;
    }
    try {
      shell.configure(settings);
      shell.load(() => {
        const kept = this.#home && (shell.screen ?? this.#home);
        this.#home ??= openScreen(shell, settings, this.#given, previous);
        this.#home.configure?.(settings);
        return kept ?? this.#home;
      });
    } catch (error) {
      shell.show(undefined);
      // A reader has no use for a fresh board in place of a figure.
      const ways = { [t("play.freshBoard")]: () => this.#startAfresh() };
      shell.alert(error, attempt(() => modeOf(settings)) === "figure" ? {} : ways);
    }
    if (!this.isConnected) shell.screen?.leave();
  }

  /**
   * Brings the properties up to date, and returns whether a screen must be opened on them.
   * @param {import("./settings.js").Settings} settings
   */
  #takeChanges({ puzzle }) {
    const [changes, { board, game }] = [this.#changes, this.#given];
    this.#changes = new Set();
    if (isSamePuzzle(game?.start?.puzzle ?? board?.puzzle, puzzle)) changes.delete("puzzle");
    if (BOARD_SETTINGS.some((name) => changes.has(name))) {
      this.#given = {};
      return true;
    }
    if (changes.has(PROPERTY)) return true;
    // Another mode opens on the game as it is now, not as it was set.
    if (game && this.#home) this.#given.game = this.#home.game;
    return changes.has("mode") || changes.has("method");
  }

  /** Drops settings until what is left works. */
  #startAfresh() {
    for (const name of [...badDisplaySettings(this.#settings), ...SUSPECTS]) {
      this.removeAttribute(name);
      this.#changes.add(name);
      this.#update();
      if (this.#shell.screen) break;
    }
    this.#shell.keepFocus();
    this.#shell.emit("gamechange", { game: this.game });
  }
}

/** @param {string | undefined} one @param {string | undefined} other */
function isSamePuzzle(one, other) {
  return one && other && attempt(() => describe(one).puzzle === describe(other).puzzle);
}
