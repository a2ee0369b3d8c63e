// What the parts of the editor share.
import type { Board, Description, Edit, Edited } from "#wasm";
import type { Look } from "../../views/looks.js";
import type { Picture } from "../../views/picture.js";

/** What a tap on the board does. */
export type Tool = "lights" | "holes" | "goal" | "teach" | "rule" | "follow" | "corners";

/** A picture that has been read, as data that JSON can hold. */
export interface SavedPicture {
  image: string;
  corners: [number, number][];
  doubtful: number[];
  order: number[];
}

export interface Request {
  words: string;
  /** By label. The last is the obvious next step, unless a tap on the board is. */
  ways: Record<string, () => void>;
  waitsForTap?: boolean;
}

export interface Brush {
  tool: Tool;
  /** With a puzzle, if the board is drawn as another, and a stand-in, if it is not drawn at all. */
  show(): { puzzle?: string; picture: Picture; standIn?: HTMLElement };
  touch(key: number): void;
  drag?(from: number, onto: number, stroke: { state?: number }): void;
  /** In place of the answer. */
  prompt?(): Request;
  /** In place of the verdict: a headline, and the rest. */
  news?(): string[];
}

export interface Draft {
  board: Edited;
  puzzle: Description;
  tool: Tool;
  look: Look | undefined;
  /** How far a tap advances a light: one state on, or one back. */
  stride: number;
  /** Lights that could hardly be read from a picture. */
  unsure: number[];
}

export interface Editor {
  draft(): Draft;
  /**
   * Changes in one gesture are undone together. An error is shown after `near`. An unrelated board
   * loses the picture.
   */
  change(
    next: Edit | (() => Edited),
    options?: { near?: Element; gesture?: unknown; isUnrelated?: boolean },
  ): void;
  /** The board with these lights on the layer that is on show: its own, or its goal's. */
  painted(lights: Uint8Array): Board;
  /** With no brush, taps paint the lights again. */
  use(brush?: Brush): void;
  /** Shows what a brush has changed in itself. */
  redraw(): void;
  /** Says something under the answer, until the board changes. */
  remark(words: string): void;
  chooseLook(look: Look | undefined): void;
  complain(error: unknown, near?: Element): void;
}
