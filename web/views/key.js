// One light or switch, as it looks and as it is announced.
import { html, prefersStillness, setChildren, svg, update } from "./dom.js";
import { symbolOf } from "./looks.js";
import { DEFAULT_PALETTE } from "./palette.js";
import { isLocked, keyOf, labelOn, markOn, turnsOf } from "./picture.js";
import { keyName } from "./words.js";

/**
 * @import { Description } from "#wasm"
 * @import { Picture } from "./picture.js"
 */

/**
 * @param {"button" | "div"} tag
 * @param {number} light
 * @param {import("./dom.js").Attributes} attributes
 */
export function createKey(tag, light, attributes = {}) {
  return html(
    tag,
    { class: "key", "data-light": light, ...attributes },
    html("span", { class: "cap" }),
  );
}

/** @param {EventTarget | null} target */
export function lightOf(target) {
  const key = /** @type {Element | null} */ (target)?.closest("[data-light]");
  return key ? Number(key.getAttribute("data-light")) : undefined;
}

/**
 * @param {HTMLElement} element
 * @param {number} key
 * @param {Picture} picture
 * @param {Description} puzzle
 */
export function drawKey(element, key, picture, puzzle) {
  const { cells, goal, marking, look, holes, focus, pressed } = picture;
  const { states } = puzzle;
  const mark = markOn(puzzle, picture, key);
  /** @type {Partial<Record<string, string | false>>} */
  const badges = { link: states > 2 ? `+${mark}` : "flips", suspect: "?", hint: false };
  const badge = badges[marking ?? "press"] ?? (states > 2 && `×${mark}`);
  update(element, {
    "data-mark": mark > 0 && (marking ?? "press"),
    "data-times": mark > 0 && marking !== "tally" && (turnsOf(picture, key) || badge),
    "data-tally": mark > 0 && marking === "tally" && mark,
    "data-spent": picture.spent?.includes(key - keyOf(puzzle, 0)),
    "data-fading": picture.fading?.includes(key - keyOf(puzzle, 0)),
    "data-locked": isLocked(puzzle, picture, key),
    "data-focus": focus?.includes(key),
  });
  if (key >= puzzle.lights) return;

  const state = cells[key];
  const hasChanged = element.dataset.state !== String(state);
  if (hasChanged && pressed !== undefined) ripple(element, key === keyOf(puzzle, pressed));
  if (hasChanged && state > 1) element.style.setProperty("--glow", DEFAULT_PALETTE.states[state]);
  if (hasChanged && state === 1) element.style.removeProperty("--glow");
  if (hasChanged || element.dataset.look !== look) {
    const number = picture.labels === "numbers" && html("small", { "data-digit": key + 1 });
    setChildren(/** @type {Element} */ (element.firstChild), face(look, state, states), number);
  }
  update(element, {
    part: state ? "light lit" : "light",
    "data-state": state,
    "data-look": look,
    "data-goal": goal?.[key] || undefined,
    "data-hole": holes?.includes(key),
  });
}

/** @param {number} key @param {Picture} picture @param {Description} puzzle */
export function spokenKey(key, picture, puzzle) {
  const { cells, goal, marking, holes, focus } = picture;
  const { states } = puzzle;
  const isLight = key < puzzle.lights;
  const state = isLight && states > 2 && `state ${cells[key]}`;
  const mark = markOn(puzzle, picture, key);
  const pressed = mark > 1 ? `pressed ${mark} times` : "pressed once";
  const markWords = {
    hint: "hint: press this",
    press: states > 2 || mark > 1 ? `press ${mark === 1 ? "once" : `${mark} times`}` : "press this",
    trail: pressed,
    tally: pressed,
    witness: states > 2 ? `marked ${mark}` : "marked",
    suspect: "may be wrong",
    link: states > 2 ? `advanced by ${mark}` : "flipped",
  };
  const notes = [
    isLight && labelOn(picture, key) && `light ${labelOn(picture, key)}`,
    picture.highlight?.has(key) && "highlighted",
    holes?.includes(key) ? "hole" : state,
    isLight && goal && `goal ${states > 2 ? goal[key] : goal[key] ? "lit" : "dark"}`,
    focus?.includes(key) && (marking === "link" ? "chosen" : "outlined"),
    isLocked(puzzle, picture, key) && "not a button",
    mark && markWords[marking ?? "press"],
    turnsOf(picture, key) && `turn ${turnsOf(picture, key)}`,
  ];
  return {
    // VoiceOver may not read the description, so the state is in the name as well.
    "aria-label": [keyName(puzzle.puzzle, key), state].filter(Boolean).join(", "),
    "aria-pressed": isLight && states === 2 && String(cells[key] > 0),
    "aria-description": notes.filter(Boolean).join(", ") || undefined,
  };
}

/** @param {Picture["look"]} look @param {number} state @param {number} states */
function face(look, state, states) {
  const symbol = symbolOf(look, state, states);
  if (!symbol) return states > 2 && state > 0 && html("span", { "data-digit": state });
  return svg(
    "svg",
    { viewBox: "6 6 88 88", "--turn": `${symbol.turn}deg` },
    svg("path", { d: symbol.d }),
  );
}

/** @param {HTMLElement} key @param {boolean} isCentre */
function ripple(key, isCentre) {
  if (prefersStillness()) return;
  const scale = isCentre ? [0.86, 1.03, 1] : [1, 1.09, 1];
  key.firstElementChild?.animate(
    { scale },
    { duration: 280, delay: isCentre ? 0 : 50, easing: "ease-out" },
  );
}
