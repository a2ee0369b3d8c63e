// Holds an element's state. Each intent changes it, and then it is drawn and the page is told.
import { isRefusal } from "../engine/refusal.js";
import { change } from "./change.js";
import { isSameGame } from "./game-data.js";
import { eventsOf, pressMade } from "./state/events.js";
import { canClose, FIRST_STATE, gameData, isOpen } from "./state/state.js";

/**
 * @import { Cause, Intent } from "./state/types.js"
 * @typedef {object} Outlets
 * @property {(cause: Cause) => void} draw
 * @property {(error: unknown) => void} refuse
 * @property {(type: string, detail: object) => void} emit
 */

/** What the page sets is drawn once it has all been read. Until then, the reader plays on. */
const AWAITS_SETTLING = ["attribute", "properties", "same-game", "director"];

export class Store {
  state = FIRST_STATE;
  /** The page is hearing of a change to the game. */
  isReporting = false;
  /** @type {import("#wasm").Game | undefined} As the page last set it, or heard of it. */
  #knownGame;
  #outlets;

  /** @param {Outlets} outlets */
  constructor(outlets) {
    this.#outlets = outlets;
  }

  /** As pages get it. */
  get game() {
    return isOpen(this.state) ? gameData(this.state) : undefined;
  }

  /** @param {Intent} intent */
  send(intent) {
    const before = this.state;
    try {
      this.state = change(before, intent);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return this.#outlets.refuse(error);
    }
    if (AWAITS_SETTLING.includes(intent.kind)) return;
    // Listeners may change the game, so what they are told is gathered first.
    const events = [...eventsOf(before, intent, this.state)];
    if (intent.kind === "settle") this.#knownGame = this.game;
    const hasClosed = canClose(before) && !canClose(this.state);
    this.#outlets.draw({ intent, pressed: pressMade(before, intent, this.state), hasClosed });
    // A search may report in the middle of a draw, where no listener must change the game.
    if (intent.kind !== "learn") this.#reportGame();
    for (const [type, detail] of events) this.#outlets.emit(type, detail);
  }

  #reportGame() {
    const { game } = this;
    if (!game || isSameGame(game, this.#knownGame)) return;
    this.#knownGame = game;
    this.isReporting = true;
    this.#outlets.emit("gamechange", { game: structuredClone(game) });
    this.isReporting = false;
  }
}
