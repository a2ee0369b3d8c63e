// Shipped as dist/lights-out.d.ts.
import type { Board, Game } from "#wasm";

export type { Board, Game };

/** Data that JSON can hold. Its other fields are the element's own. */
export interface SavedPicture {
  /** A data URL. */
  image: string;
}

export interface LightsOutEvents {
  press: CustomEvent<{ button: number; board: Board }>;
  /** `par` is the fewest presses known for the starting board, and `shortest` says it is proved. */
  solved: CustomEvent<{ presses: number; par: number; shortest: boolean; helped: boolean }>;
  gamechange: CustomEvent<{ game: Game }>;
  /** Explain or Review has opened over the game or the solver, or has closed. */
  explaintoggle: CustomEvent<{ open: boolean }>;
  /** The solver's `picture` has changed. */
  picturechange: CustomEvent<Record<string, never>>;
  /** The reader has chosen another `look`, or which of a cube and its net is `large`. */
  displaychange: CustomEvent<{ look: LightsOutProps["look"]; large: "cube" | "net" }>;
  /** With `ask`: the player has chosen "Impossible", or has won. */
  answered: CustomEvent<{ right: boolean }>;
}

export declare class LightsOutElement extends HTMLElement {
  /** The present position, once the engine has loaded. Setting it starts a game from there. */
  get board(): Board | undefined;
  set board(board: Board | string | null | undefined);
  /** The whole game, as data that can be stored. Setting it resumes that game. */
  get game(): Game | undefined;
  set game(game: Game | null | undefined);
  /** The picture under the solver's board. Set a file to read it, or what this gave to put it back. */
  get picture(): SavedPicture | undefined;
  set picture(picture: Blob | SavedPicture | undefined);
  /** Settles when the board, or its error, is on show. */
  readonly ready: Promise<void>;
  /** This and the next four do what the reader's own tap does, whatever `tools` shows. */
  press(button: number): void;
  undo(): void;
  redo(): void;
  restart(): void;
  hint(): void;
  /** Gives the board the focus. */
  focus(options?: FocusOptions): void;
  /** Closes Explain or Review, if it is open over the game or the solver. */
  closeExplain(): void;
}

/** The attributes and properties, as a framework's templates take them. */
export interface LightsOutProps {
  puzzle?: string;
  board?: Board | string;
  game?: Game;
  goal?: string;
  lit?: string;
  length?: number | string;
  seed?: number | string;
  tools?: string;
  mode?: "play" | "edit" | "explain" | "matrix" | "figure";
  method?: import("#wasm").Method;
  theme?: "light" | "dark";
  look?: "digits" | "shapes" | "arrows";
  label?: string;
  lang?: string;
  fill?: boolean;
  folded?: boolean;
  coach?: boolean;
  ask?: "possible";
  trail?: boolean;
  large?: "cube" | "net";
  marks?: string;
  highlight?: string;
  labels?: string;
  moves?: string;
  step?: number | string;
  pressable?: boolean;
  fold?: number | string;
}

type Listener<Name extends keyof LightsOutEvents> = (event: LightsOutEvents[Name]) => void;
type ReactListeners = { [Name in keyof LightsOutEvents as `on${Name}`]?: Listener<Name> };
type VueListeners = { [Name in keyof LightsOutEvents as `on${Capitalize<Name>}`]?: Listener<Name> };

declare global {
  interface HTMLElementTagNameMap {
    "lights-out": LightsOutElement;
  }
  // The events bubble, so any ancestor can hear them.
  interface GlobalEventHandlersEventMap extends LightsOutEvents {}
}

// biome-ignore-start lint/suspicious/noTsIgnore: these are errors only where the framework is absent
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      "lights-out": DetailedHTMLProps<HTMLAttributes<LightsOutElement>, LightsOutElement> &
        LightsOutProps &
        ReactListeners;
    }
  }
}

// @ts-ignore
type VueProps = import("vue").HTMLAttributes & LightsOutProps & VueListeners;
// @ts-ignore
type VueReserved = import("vue").ReservedProps;

declare module "vue" {
  interface GlobalComponents {
    "lights-out": new () => { $props: VueProps };
  }
}

declare module "vue/jsx-runtime" {
  namespace JSX {
    interface IntrinsicElements {
      "lights-out": VueProps & VueReserved;
    }
  }
}
// biome-ignore-end lint/suspicious/noTsIgnore: as above
