export interface FigureOptions {
  /** A count for each button, as `solve` gives in `presses`. */
  marks?: Uint8Array | number[];
  /** The lights that stand out. */
  highlight?: number[];
  /** Numbers from 1, or a text for each light. */
  labels?: "numbers" | string[];
  look?: "digits" | "shapes" | "arrows";
  /** Black and white, where shaded is lit. */
  print?: boolean;
}
