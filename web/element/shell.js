// What surrounds every screen: the shadow root, its styles, and the one status and one alert.
import { button } from "../views/controls.js";
import { html, setChildren, update } from "../views/dom.js";
import { keepFocusIn } from "../views/focus.js";
import { fullScreenButton } from "../views/full-screen.js";
import { ignoreSecondTaps } from "../views/second-tap.js";
import { messageOf } from "../views/words.js";
import { language, speaking, t } from "../words/words.js";
import { adoptStyles } from "./adopt-styles.js";
import styles from "./element.css";
import { isSameGame } from "./game-data.js";
import { HostColours } from "./host-colours.js";
import { asksOf, lookOf, themeOf, toolsOf } from "./settings.js";

/**
 * @import { Settings } from "./settings.js"
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {import("#wasm").Board} board
 * @property {import("#wasm").Game} game
 * @property {HTMLElement} [statusPlace] Holds the status, which is otherwise above the screen.
 * @property {import("./edit/picture-entry.js").PictureEntry} [pictures]
 * @property {import("./game-data.js").MatrixWork} [matrixWork] Of a workbench that opens over it.
 * @property {() => void} [close] A screen has it when it is open over another screen.
 * @property {(settings: Settings) => void} [configure] Takes up settings of its own. It throws if one is bad.
 * @property {() => void} enter Called when it comes on show, and when its settings change.
 * @property {() => void} leave Stops its timers and searches.
 */

export class Shell {
  /** @type {Screen | undefined} */
  screen;
  /** That of what is on show. */
  language = language();
  /** @type {Set<import("./settings.js").Tool>} */
  tools = new Set();
  /** @type {import("../views/looks.js").Look | undefined} */
  look;
  /** The player is to say whether the board can be done. */
  asks = false;
  /** @type {import("./play/direction.js").Director | undefined} */
  director;
  /**
   * The game as the host page knows it, or nothing while the host itself is changing it.
   * @type {import("#wasm").Game | undefined}
   */
  #knownGame;
  #host;
  #root = html("div", { class: "root themed", part: "panel" });
  #hostColours;
  #theme = "";
  #label = html("p", { class: "label", part: "label", dir: "auto", hidden: true });
  #status = html("p", { class: "status", part: "status", role: "status" });
  #alert = html("p", { role: "alert" });
  #trouble = html("div", { class: "trouble", part: "alert" });
  #stage = html("div", { class: "screen" });

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    host.attachShadow({ mode: "open" }).append(this.#root);
    this.restyle();
    this.#root.append(this.#label, this.#status, this.#stage);
    ignoreSecondTaps(this.#root);
    keepFocusIn(this.#root);
    this.#hostColours = new HostColours(this.#root, () => this.#applyTheme());
    this.#root.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.screen?.close) {
        event.preventDefault();
        speaking(this.language, this.screen.close);
      }
      keepOwnKeys(event);
    });
  }

  /**
   * Takes up the settings that leave the game alone. It throws if one is bad.
   * @param {Settings} settings
   */
  configure(settings) {
    this.#setThemeAndLabel(themeOf(settings), settings.label);
    [this.tools, this.look, this.asks] = [toolsOf(settings), lookOf(settings), asksOf(settings)];
  }

  /** @param {string} theme */
  #setThemeAndLabel(theme, label = "") {
    this.#theme = theme;
    this.language = language();
    update(this.#root, { lang: this.language.code, dir: this.language.direction });
    // Asking for the host's colours makes the browser style the page, so all boards ask together.
    queueMicrotask(() => this.#applyTheme());
    this.#label.textContent = label;
    this.#label.hidden = !label;
  }

  #applyTheme() {
    update(this.#root, { "data-theme": this.#hostColours.theme ?? this.#theme });
  }

  /** For when the element has moved to another document. */
  restyle() {
    adoptStyles(this.#host, styles);
  }

  /**
   * Draws an empty board while the engine comes.
   * @param {Settings} settings
   */
  wait({ theme = "", label, tools }) {
    this.#setThemeAndLabel(theme, label);
    this.say(t("play.loading"));
    setChildren(
      this.#stage,
      html("div", { class: tools === "" ? "waiting" : "waiting with-tools" }),
    );
  }

  /**
   * Shows what the host page asked for, which is no news to it.
   * @param {() => Screen | undefined} open
   */
  load(open) {
    this.#knownGame = undefined;
    this.show(open());
    this.#knownGame = this.screen?.game;
  }

  /** @param {Screen | undefined} screen */
  show(screen) {
    const hadFocus = this.#root.matches(":focus-within");
    const wasExplaining = !!this.screen?.close;
    this.clearAlert();
    if (!screen || screen !== this.screen) {
      this.screen?.leave();
      this.screen = screen;
      this.say("");
      setChildren(this.#stage, screen?.element);
      if (screen?.statusPlace) screen.statusPlace.append(this.#status);
      else if (this.#status.parentNode !== this.#root) this.#label.after(this.#status);
    }
    screen?.enter();
    if (hadFocus) this.keepFocus();
    this.reportGame();
    // The screen beneath has no control to leave full screen by.
    if (wasExplaining && !screen?.close && this.#host.matches(":fullscreen"))
      document.exitFullscreen();
    if (wasExplaining !== !!screen?.close) this.emit("explaintoggle", { open: !wasExplaining });
  }

  /**
   * For when the control in use has gone, so that the keyboard is not sent back to the page's top.
   */
  keepFocus() {
    const active = this.#host.shadowRoot?.activeElement;
    if (active && !active.closest("[hidden]")) return;
    /** @type {HTMLElement | null} */
    const first = this.#stage.querySelector("[data-first-focus], [tabindex='0'], .window");
    (first ?? this.#trouble.querySelector("button"))?.focus({ preventScroll: true });
  }

  /** @param {string} news @param {string} [headline] Comes first, and stands out. */
  say(news, headline) {
    if (this.#status.textContent === [headline, news].filter(Boolean).join(" ")) return;
    setChildren(this.#status, ...(headline ? [html("b", {}, headline), " "] : []), news);
  }

  fullScreenButton() {
    return fullScreenButton(this.#host);
  }

  /** How the host page wants any board drawn. */
  get display() {
    const large =
      this.#host.getAttribute("large") === "cube" ? /** @type {const} */ ("cube") : undefined;
    const [coaches, trails] = ["coach", "trail"].map((name) => this.#host.hasAttribute(name));
    return { look: this.look, large, coaches, trails };
  }

  get foldsRules() {
    return this.#host.hasAttribute("folded");
  }

  /**
   * An attribute holds the reader's choice, so that the host page can see it.
   * @param {{ look?: Shell["look"], large?: "cube" | "net" }} choice
   */
  choose(choice) {
    update(this.#host, choice);
  }

  /**
   * @param {unknown} error
   * @param {Record<string, () => void>} [ways] Buttons to go on by.
   * @param {Element} [place] What to show it after.
   */
  alert(error, ways = {}, place = this.#status) {
    const buttons = Object.entries(ways).map(([label, action]) => button(label, action));
    this.#alert.textContent = messageOf(error);
    setChildren(this.#trouble, this.#alert, ...buttons);
    place.after(this.#trouble);
  }

  clearAlert() {
    this.#trouble.remove();
  }

  /** @param {"press" | "solved" | "gamechange" | "answered" | "explaintoggle" | "picturechange"} type @param {object} detail */
  emit(type, detail) {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Tells the host page, if the game has changed. */
  reportGame() {
    const game = this.#knownGame && this.screen?.game;
    if (!game || isSameGame(game, this.#knownGame)) return;
    this.#knownGame = game;
    this.emit("gamechange", { game: structuredClone(game) });
  }
}

/**
 * Keys used in here must not also turn the host's slides. All others pass.
 * @param {KeyboardEvent} event
 */
function keepOwnKeys(event) {
  const isTyping = /** @type {Element} */ (event.target).matches("input, textarea, select");
  const isUsed = isTyping
    ? !["Tab", "Escape"].includes(event.key)
    : [" ", "Enter"].includes(event.key);
  if (isUsed || event.defaultPrevented) event.stopPropagation();
}
