// What the site's own pages add to a game. It is no part of the element's public interface.
import type { GameState } from "#wasm";
import type { Picture } from "../../views/picture.js";

export interface Direction {
  /** In place of the goal and the rule. */
  line?: string;
  /** Drawn on the board, while no other help is. */
  picture?: Partial<Picture>;
  /** Stands under the line. */
  legend?: Element;
  /** Why a win is not perfect, whatever its presses. */
  flaw?: string;
  /** The board is only for trying things: no par, proof or win shows, and `line` stays. */
  hidesVerdict?: boolean;
  /** Review is offered, though Solve is not. */
  reviews?: boolean;
  /** The game is lost, and this is on its card. */
  defeat?: { title: string; facts: string };
}

/** It is asked at every draw. */
export type Director = (state: GameState) => Direction;
