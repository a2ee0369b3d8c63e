export interface FigureOptions {
  /** A count for each button, as `solve` gives in `presses`. */
  marks?: Uint8Array | number[];
  /** The lights that stand out. */
  highlight?: number[];
  /** Numbers from 1, or a text for each light. */
  labels?: "numbers" | string[];
  look?: "digits" | "shapes" | "arrows";
  /** For a cube: 0 is its net, 1 is the solid, and between them it is partly folded. */
  fold?: number;
  /** Black and white, where shaded is lit. */
  print?: boolean;
}
