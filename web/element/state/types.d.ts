// All that an element holds, and all that can be asked of it. `change.js` makes each next state.
import type * as Engine from "#wasm";
import type { Look } from "../../views/looks.js";
import type { Code } from "../../words/languages.js";
import type { Followed, Photo } from "../edit/editing.js";
import type { WalkThrough } from "../explain/walk-through.js";
import type { FigureSettings } from "../figure/figure-settings.js";
import type { MatrixWork } from "../game-data.js";
import type { Director } from "../play/direction.js";
import type { Display, Settings } from "../settings.js";

export interface State {
  asked: Asked;
  /** False from when the page sets something until that is read. It often sets several things at once. */
  isSettled: boolean;
  language: Code;
  /** The look, the tools and the like. */
  display?: Display;
  /** The mode's own screen, and then those that are open over it. */
  screens: ScreenState[];
  /** How many there have been, which gives each its `id`. */
  screensOpened: number;
  game?: Game;
  /** Why nothing is on show. */
  failure?: unknown;
}

/** A state that has a screen open. */
export type Open = State & { game: Game; display: Display };

/** What the page has set. The properties outweigh the attributes that were set before them. */
export interface Asked {
  attributes: Settings;
  board?: Engine.Board;
  game?: Engine.Game;
  director?: Director;
  wantsNewGame: boolean;
  /** `puzzle` was set after the properties, which stand only if they are on that puzzle. */
  hasLaterPuzzle?: boolean;
  /** The page set them in answer to a change, so they are no step of their own for Undo. */
  isAmendment?: boolean;
}

/** The one game, whichever screens are open on it. */
export interface Game {
  start: Engine.Edited;
  /** The engine's account of the presses: in play, and while the solver follows an answer. */
  play?: Engine.GameState;
  /** Each press of the answer that is being followed. */
  following?: number[];
  /** In a figure: the author's moves so far, and then the reader's. */
  moves?: number[];
  /** What New deals. */
  difficulty?: Engine.Difficulty;
  /** The player has said that the board is impossible. */
  isDoubted?: boolean;
  matrixWork: MatrixWork;
  /** The workbench has given help. */
  helped?: boolean;
  /** The picture that the board was read from. */
  photo?: Photo;
}

/** What a change replaced, for Undo. */
export interface Earlier {
  game: Partial<Game>;
  look?: Look;
}

export interface Screens {
  play: {
    /** The page's own board, which is never replaced for good. */
    fixed?: Engine.Board;
    /** The par of new boards. */
    length?: number;
    /** What the solver held when it opened this game. */
    editing?: Game;
  };
  review: { step: number };
  edit: {
    earlier: Earlier[];
    /** That of the last change. Changes in one gesture are undone together. */
    gesture?: unknown;
    /** A tap takes a light one state back. */
    stepsBack?: boolean;
    /** What led to a game that looks different. */
    followed?: Followed;
  };
  explain: { walk: WalkThrough; step: number };
  matrix: { earlier: Earlier[] };
  figure: FigureSettings;
}

export type ScreenOf<Kind extends keyof Screens> = Screens[Kind] & { kind: Kind; id: number };
export type ScreenState = { [Kind in keyof Screens]: ScreenOf<Kind> }[keyof Screens];

/** What the page does to the element. The page is not told of what follows. */
export type PageIntent =
  | { kind: "attribute"; name: string; value: string | null; isSettingUp: boolean }
  | { kind: "properties"; board?: Engine.Board; game?: Engine.Game; isAmendment?: boolean }
  | { kind: "same-game"; game: Engine.Game }
  | { kind: "director"; director: Director }
  | { kind: "settle"; language: Code };

/** What the reader does, or a search finds. A screen ignores those that are not for it. */
export type ReaderIntent =
  | { kind: "press"; button: number; isPlayback?: boolean }
  | { kind: "undo" | "redo" | "restart" | "hint" | "solve" | "close" }
  | { kind: "choose"; choice: { look?: Look; large?: "cube" | "net" } }
  | { kind: "explain" | "workbench" | "review" | "play-this" | "back-to-editor" }
  // In play
  | { kind: "new"; difficulty?: Engine.Difficulty }
  | { kind: "first-board" | "play-again" | "doubt" }
  | { kind: "learn"; finding: Engine.Intent }
  // In Explain and Review
  | { kind: "step"; step: number; isHelp?: boolean }
  | { kind: "method"; method: Engine.Method }
  // In the solver
  | {
      kind: "edit";
      board: Engine.Edited;
      photo?: Photo;
      gesture?: unknown;
      how?: Engine.Edit["kind"];
    }
  | { kind: "photo"; photo: Photo }
  | { kind: "follow"; route: number[] }
  | { kind: "stop-following" | "game-differs" | "reverse-taps" }
  // On the workbench
  | { kind: "operate"; operation: Engine.RowOperation }
  | { kind: "paint"; light: number };

export type Intent = PageIntent | ReaderIntent;

/** Why a screen is being drawn. */
export interface Cause {
  intent?: Intent;
  /** The button, if a press was made. */
  pressed?: number;
  /** The last screen that was open over the game or the solver has gone. */
  hasClosed?: boolean;
}

/** The next state, or nothing if the intent is not for that screen or cannot be done. */
export type Rules<Kind extends keyof Screens> = (
  state: Open,
  screen: ScreenOf<Kind>,
  intent: ReaderIntent,
) => Open | undefined;
