// The ways to show a state: as a digit, as a colour with a shape, or as an arrow that turns.

export const LOOKS = /** @type {const} */ (["digits", "shapes", "arrows"]);

/** @typedef {(typeof LOOKS)[number]} Look */

/** From state 1. All are paths in a square of 100. */
const SHAPES = [
  "M31 50a19 19 0 1 0 38 0a19 19 0 1 0-38 0",
  "M50 28 73 68H27z",
  "M33 33h34v34H33z",
  "m50 26 7 16 18 2-14 11 5 18-16-10-16 10 5-18-14-11 18-2z",
  "M43 29h14v14h14v14H57v14H43V57H29V43h14z",
  "M50 72 27 32h46z",
  "M28 42h44v16H28z",
  "M28 60a22 22 0 0 1 44 0z",
];
const SHAPE_IDS = /** @type {const} */ ([
  "dot",
  "triangle",
  "square",
  "star",
  "cross",
  "wedge",
  "bar",
  "dome",
]);
const QUARTER_TURNS = /** @type {const} */ (["up", "right", "down", "left"]);
const ARROW = "M50 22 72 50H57v26H43V50H28z";

/**
 * A state in words, as it is shown.
 * @param {Translate} t
 * @param {Look | undefined} look
 * @param {number} state
 * @param {number} states
 */
export function stateName(t, look, state, states) {
  if (isOnOrOff(look, state, states)) return t(state ? "board.state.on" : "board.state.off");
  if (look === "shapes") return t(`board.shape.${SHAPE_IDS[state - 1]}`);
  if (look !== "arrows") return String(state);
  const turn = state / states;
  const way = QUARTER_TURNS[4 * turn];
  return way
    ? t(`board.arrow.${way}`)
    : t("board.arrow.turned", { degrees: Math.round(360 * turn) });
}

/**
 * Whether a state has no other name than "on" or "off".
 * @param {Look | undefined} look
 * @param {number} state
 * @param {number} states
 */
export function isOnOrOff(look, state, states) {
  return look === "shapes" ? state === 0 : look !== "arrows" && states === 2;
}

/**
 * Nothing where a digit, or the lamp alone, shows the state. Arrows turn clockwise from up.
 * @param {Look | undefined} look
 * @param {number} state
 * @param {number} states
 */
export function symbolOf(look, state, states) {
  if (look === "arrows") return { d: ARROW, turn: (360 * state) / states };
  return look === "shapes" && state > 0 ? { d: SHAPES[state - 1], turn: 0 } : undefined;
}
