// <lights-out>: its attributes, properties and methods become intents, and each new state is drawn.
import { copyBoard, resumeGame } from "#wasm";
import init, { isLoaded } from "../engine/load.js";
import { unlessRefused } from "../engine/refusal.js";
import { update } from "../views/dom.js";
import { messageOf } from "../views/words.js";
import { loadLanguage, translatorFor } from "../words/words.js";
import { isSameGame } from "./game-data.js";
import { badDisplaySettings, HOST_SETTINGS, modeOf, SETTINGS, themeOf } from "./settings.js";
import { Shell } from "./shell.js";
import { Stage } from "./stage.js";
import { boardOf, canClose, isOpen } from "./state/state.js";
import { Store } from "./store.js";

/**
 * @import { Board, Game } from "#wasm"
 * @import { SavedPicture } from "./edit/editing.js"
 * @import { Cause, PageIntent, ReaderIntent } from "./state/types.js"
 */

/** @type {typeof HTMLElement} */
const Base = globalThis.HTMLElement ?? class {};

/** The order in which settings are dropped to mend an error: the likeliest culprits first. */
const SUSPECTS = "board goal lit length seed method puzzle mode".split(" ");

export class LightsOutElement extends Base {
  static observedAttributes = [...SETTINGS, ...HOST_SETTINGS];

  /** @type {Store} */
  #store = new Store({
    draw: (cause) => this.#draw(cause),
    refuse: (error) => this.#shell.alert(messageOf(this.#t, error)),
    emit: (type, detail) => this.#emit(type, detail),
  });
  #shell = new Shell(this, () => this.#closeOne());
  #stage = new Stage(this.#shell, this.#store);
  /** Frameworks set up an element in any order, before they add it to the page. */
  #isBeingSetUp = true;
  /** The `board` attribute was set through the property, so unsetting that removes it. */
  #ownsBoardAttribute = false;

  connectedCallback() {
    // A page may have set the properties before the element was defined.
    for (const name of ["board", "game"].filter((name) => Object.hasOwn(this, name))) {
      const early = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, early);
    }
    this.#isBeingSetUp = false;
    if (isOpen(this.#store.state)) this.#stage.draw();
    this.#load();
  }

  disconnectedCallback() {
    this.#shell.rest();
  }

  adoptedCallback() {
    this.#shell.restyle();
  }

  /** @param {string} name @param {string | null} _before @param {string | null} value */
  attributeChangedCallback(name, _before, value) {
    this.#ask({ kind: "attribute", name, value, isSettingUp: this.#isBeingSetUp });
  }

  /** @returns {Board | undefined} */
  get board() {
    const state = this.#settledState();
    const board = isOpen(state) ? boardOf(state.game) : state.asked.board;
    if (!board) return undefined;
    const { puzzle, cells, goal } = board;
    return structuredClone({ puzzle, cells, ...(goal && { goal }) });
  }

  /** @param {Board | string | null | undefined} value Frameworks set text through the property. */
  set board(value) {
    const isText = typeof value === "string";
    const board = isText || value == null ? undefined : this.#copyOf(value);
    if (isText) this.setAttribute("board", value);
    else if (this.#ownsBoardAttribute) this.removeAttribute("board");
    this.#ownsBoardAttribute = isText;
    const { asked } = this.#store.state;
    if (board || asked.board) this.#give(board, this.#isBeingSetUp ? asked.game : undefined);
  }

  /** @returns {Game | undefined} */
  get game() {
    const { asked } = this.#settledState();
    return structuredClone(this.#store.game ?? asked.game);
  }

  /** @param {Game | null | undefined} value */
  set game(value) {
    // JSON also unwraps a framework's proxies.
    const game = value == null ? undefined : JSON.parse(JSON.stringify(value));
    if (game !== undefined && this.#canRefuse) resumeGame(game);
    const { asked, isSettled } = this.#store.state;
    // A page that hands back the game it was told of must not close a hint or a walk-through.
    const isOnShow = game && isSettled && isSameGame(game, this.#store.game);
    if (isOnShow) this.#store.send({ kind: "same-game", game });
    else if (game || asked.game) this.#give(asked.board, game);
  }

  /** @returns {SavedPicture | undefined} */
  get picture() {
    const photo = this.#store.state.game?.photo;
    if (!photo?.isRead) return undefined;
    const { pixels, isRead, ...saved } = photo;
    return structuredClone(saved);
  }

  /** @param {Blob | SavedPicture | undefined} picture */
  set picture(picture) {
    if (picture) this.ready.then(() => this.#stage.home?.openPicture(picture));
  }

  get ready() {
    return this.#load();
  }

  /** @param {number} button */
  press(button) {
    this.#act({ kind: "press", button });
  }

  undo() {
    this.#act({ kind: "undo" });
  }

  redo() {
    this.#act({ kind: "redo" });
  }

  restart() {
    this.#act({ kind: "restart" });
  }

  hint() {
    this.#act({ kind: "hint" });
  }

  closeExplain() {
    // The workbench may be open over Explain.
    while (this.#closeOne());
  }

  /**
   * The focus goes to the board, unless the page has made the element a tab stop of its own.
   * @param {FocusOptions} [options]
   */
  focus(options) {
    if (this.hasAttribute("tabindex")) return super.focus(options);
    this.#settledState();
    if (this.#stage.isLoading) this.#stage.arrival.then(() => this.#shell.keepFocus());
    else this.#shell.keepFocus();
  }

  /** @param {import("./play/direction.js").Director} director For the site's own pages. */
  direct(director) {
    this.#ask({ kind: "director", director });
  }

  get #t() {
    return translatorFor(this.getAttribute("lang"));
  }

  /** Until it is in a page with the engine loaded, a bad value is shown later, not thrown. */
  get #canRefuse() {
    return isLoaded() && !this.#isBeingSetUp;
  }

  /** @param {Board} board Spreading it unwraps a framework's proxy. */
  #copyOf(board) {
    return this.#canRefuse ? copyBoard(board) : structuredClone({ ...board });
  }

  /** @param {Board | undefined} board @param {Game | undefined} game */
  #give(board, game) {
    this.#ask({ kind: "properties", board, game, isAmendment: this.#store.isReporting });
    if (this.#canRefuse) this.#settledState();
  }

  /** @param {PageIntent} intent */
  #ask(intent) {
    this.#store.send(intent);
    if (this.isConnected && !this.#store.state.isSettled) this.#load();
  }

  /** @param {ReaderIntent} intent */
  #act(intent) {
    if (this.#settledState().isSettled) this.#store.send(intent);
  }

  #closeOne() {
    const isClosable = canClose(this.#store.state);
    if (isClosable) this.#act({ kind: "close" });
    return isClosable;
  }

  /** Takes up all that the page has set, if the engine is there to read it. */
  #settledState() {
    const [{ isSettled, language }, { code }] = [this.#store.state, this.#t];
    if (isLoaded() && (!isSettled || language !== code)) {
      this.#isBeingSetUp = false;
      this.#store.send({ kind: "settle", language: code });
    }
    return this.#store.state;
  }

  async #load() {
    const [shell, t] = [this.#shell, this.#t];
    if (!isLoaded()) {
      shell.drawFrame(t, this.#store.state.asked.attributes);
      shell.wait(t);
    }
    await Promise.all([init(t), loadLanguage(this.getAttribute("lang"))]).catch((error) => {
      shell.show(undefined);
      shell.alert(messageOf(t, error), { [t("play.tryAgain")]: () => this.#load() });
    });
    this.#settledState();
    await this.#stage.arrival;
  }

  /** @param {Cause} cause */
  #draw(cause) {
    const [shell, t, { state }] = [this.#shell, this.#t, this.#store];
    const { attributes } = state.asked;
    if (cause.intent?.kind === "settle")
      shell.drawFrame(t, { ...attributes, theme: unlessRefused(() => themeOf(t, attributes)) });
    else update(this, { look: attributes.look, large: attributes.large });
    // The screen beneath has no control to leave full screen by.
    if (cause.hasClosed && this.matches(":fullscreen")) this.ownerDocument.exitFullscreen();
    if (isOpen(state)) return this.#stage.draw(cause);
    // A reader has no use for a fresh board in place of a figure.
    const isFigure = unlessRefused(() => modeOf(t, attributes)) === "figure";
    const ways = isFigure ? {} : { [t("play.freshBoard")]: () => this.#startAfresh() };
    shell.show(undefined);
    shell.alert(messageOf(t, state.failure), ways);
  }

  /** Drops settings until what is left works. */
  #startAfresh() {
    const { attributes } = this.#store.state.asked;
    for (const name of [...badDisplaySettings(this.#t, attributes), ...SUSPECTS]) {
      this.removeAttribute(name);
      if (name === "board") this.#give(undefined, undefined);
      if (isOpen(this.#settledState())) break;
    }
    this.#stage.arrival.then(() => this.#shell.keepFocus());
    this.#emit("gamechange", { game: this.game });
  }

  /** @param {string} type @param {object} detail */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
