// Shipped as dist/lights-out.d.ts.
import type { Board } from "#wasm";

export interface LightsOutEvents {
  press: CustomEvent<{ button: number; board: Board }>;
  /** `par` is the fewest presses known for the starting board, and `shortest` says it is proved. */
  solved: CustomEvent<{ presses: number; par: number; shortest: boolean; helped: boolean }>;
}

export declare class LightsOutElement extends HTMLElement {
  /** The present position, once the engine has loaded. Setting it starts a game from there. */
  get board(): Board | undefined;
  set board(board: Board);
  /** Settles when the board, or its error, is on show. */
  readonly ready: Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "lights-out": LightsOutElement;
  }
  // The events bubble, so any ancestor can hear them.
  interface GlobalEventHandlersEventMap extends LightsOutEvents {}
}
