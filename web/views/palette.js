// The colours of canvases and pictures, which a host's custom properties can change.
import { html } from "./dom.js";

/**
 * @typedef {object} Palette
 * @property {string[]} states The lamp of each state, from dark. The digit on it says the same.
 * @property {string[]} halos By state, what keeps a digit legible on a colour that the host chose.
 * @property {string} case
 * @property {string} press
 * @property {string} witness
 */

const HIGHER_STATES = ["#ff8a70", "#7fdc8f", "#7cc4ff", "#d9a6ff", "#ff9ed2", "#c9e265", "#f2f2f2"];
const CLEAR = "#00000000";

/** @param {(property: string, fallback: string) => string} colour @returns {Palette} */
function paletteOf(colour) {
  return {
    states: [
      colour("--lights-out-key", "#2b3042"),
      colour("--lights-out-lamp", "#ffc043"),
      ...HIGHER_STATES,
    ],
    halos: [colour("--key-halo", CLEAR), colour("--lamp-halo", CLEAR)],
    case: colour("--lights-out-case", "#171a26"),
    press: colour("--lights-out-mark", "#4fe0e8"),
    witness: "#ff6b9d",
  };
}

export const DEFAULT_PALETTE = paletteOf((_, fallback) => fallback);

/** For SVG in a page, which then follows the properties as they change. */
export const LIVE_PALETTE = paletteOf((property, fallback) => `var(${property}, ${fallback})`);

/**
 * The colours now in force inside an element, in hex: for canvases and files.
 * @param {Element} element
 */
export function paletteIn(element) {
  const probe = element.appendChild(html("span", { hidden: true }));
  probe.style.setProperty("forced-color-adjust", "none");
  const palette = paletteOf((property, fallback) => {
    // Mixing has the browser convert any syntax to sRGB. Reading a pixel back would too, but
    // privacy settings scramble that.
    probe.style.color = `color-mix(in srgb, var(${property}, ${fallback}) 100%, transparent)`;
    return hexOf(getComputedStyle(probe).color);
  });
  probe.remove();
  return palette;
}

/** @param {Palette} one @param {Palette} other */
export function isSamePalette(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * For lights too small to show both a state and a mark: the marks alone, if there are any.
 * @param {import("./picture.js").Picture} picture
 * @param {number} states
 * @param {Palette} palette
 */
export function oneColourEach({ cells, marks, marking = "press" }, states, palette) {
  if (!marks || marking === "hint") return { values: cells, colours: palette.states };
  return {
    values:
      marking === "tally" ? Uint8Array.from(marks, (times) => Math.min(times, states - 1)) : marks,
    colours:
      states > 2
        ? palette.states
        : [palette.case, palette[marking === "witness" ? marking : "press"]],
  };
}

/**
 * Red, green, blue and alpha, from 0 to 255.
 * @param {string} computed As `color(srgb r g b / a)`, or as `rgba(r, g, b, a)`.
 */
export function channelsOf(computed) {
  const [red, green, blue, alpha = 1] = (computed.match(/none|-?\d[\d.e+-]*/g) ?? []).map(Number);
  const scale = computed.startsWith("rgb") ? 1 : 255;
  return Uint8ClampedArray.of(red * scale, green * scale, blue * scale, alpha * 255);
}

/** @param {string} computed */
function hexOf(computed) {
  const bytes = channelsOf(computed);
  const shown = bytes[3] === 255 ? bytes.subarray(0, 3) : bytes;
  return `#${Array.from(shown, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
