// One light or switch, as it looks and as it is announced.
import { html, prefersStillness, setChildren, svg, update } from "./dom.js";
import { symbolOf } from "./looks.js";
import { DEFAULT_PALETTE } from "./palette.js";
import { isLocked, keyOf, labelOn, markOn, turnsOf } from "./picture.js";
import { keyName, withCommas } from "./words.js";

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
 * @param {Translate} t
 * @param {HTMLElement} element
 * @param {number} key
 * @param {Picture} picture
 * @param {Description} puzzle
 */
export function drawKey(t, element, key, picture, puzzle) {
  const { cells, goal, marking, look, holes, focus, pressed } = picture;
  const { states } = puzzle;
  const mark = markOn(puzzle, picture, key);
  /** @type {Partial<Record<string, string | false>>} */
  const badges = {
    link: states > 2 ? `+${mark}` : t("board.flipsBadge"),
    suspect: "?",
    hint: false,
  };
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

/** @param {Translate} t @param {number} key @param {Picture} picture @param {Description} puzzle */
export function spokenKey(t, key, picture, puzzle) {
  const { cells, goal, marking, holes, focus, coached } = picture;
  const { states } = puzzle;
  const isLight = key < puzzle.lights;
  const state = isLight && states > 2 && t("board.keyNote.state", { state: cells[key] });
  const [label, turns] = [isLight && labelOn(picture, key), turnsOf(picture, key)];
  const mark = markOn(puzzle, picture, key);
  const notes = [
    label && t("board.keyNote.label", { label }),
    picture.highlight?.has(key) && t("board.keyNote.highlighted"),
    holes?.includes(key) ? t("board.keyNote.hole") : state,
    isLight && goal && goalWords(t, goal[key], states),
    focus?.includes(key) &&
      t(marking === "link" ? "board.keyNote.chosen" : "board.keyNote.outlined"),
    coached !== undefined && keyOf(puzzle, coached) === key && t("board.keyNote.hand"),
    isLocked(puzzle, picture, key) && t("board.keyNote.locked"),
    mark > 0 && markWords(t, marking, mark, states),
    turns && t("board.keyNote.turn", { turns }),
  ];
  return {
    // VoiceOver may not read the description, so the state is in the name as well.
    "aria-label": withCommas(t, [keyName(t, puzzle.puzzle, key), state]),
    "aria-pressed": isLight && states === 2 && String(cells[key] > 0),
    "aria-description": withCommas(t, notes) || undefined,
  };
}

/** @param {Translate} t @param {number} state @param {number} states */
function goalWords(t, state, states) {
  if (states > 2) return t("board.keyNote.goalState", { state });
  return t(state ? "board.keyNote.goalLit" : "board.keyNote.goalDark");
}

/** @param {Translate} t @param {Picture["marking"]} marking @param {number} mark @param {number} states */
function markWords(t, marking, mark, states) {
  switch (marking) {
    case "hint":
    case "suspect":
      return t(`board.keyNote.${marking}`);
    case "trail":
    case "tally":
      return t("board.keyNote.pressed", { times: mark });
    case "witness":
      return states > 2 ? t("board.keyNote.markedWith", { mark }) : t("board.keyNote.marked");
    case "link":
      return states > 2 ? t("board.keyNote.advanced", { steps: mark }) : t("board.keyNote.flipped");
    default:
      return states > 2 || mark > 1
        ? t("board.keyNote.pressTimes", { times: mark })
        : t("board.keyNote.press");
  }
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
