// A host may set just one of the background and the text. The other must then be legible with it.
import { html } from "../views/dom.js";
import { channelsOf } from "../views/palette.js";

export class HostColours {
  /** Its colours are the host's two. They change by a transition, which can be heard. */
  #probe;

  /** @param {HTMLElement} root @param {() => void} onChange */
  constructor(root, onChange) {
    this.#probe = html("span", { class: "host-colours", ontransitionend: onChange });
    root.after(this.#probe);
  }

  /** The theme that suits the one colour that is set. */
  get theme() {
    const { color, backgroundColor } = getComputedStyle(this.#probe);
    const [text, background] = [color, backgroundColor].map(isLight);
    if ((text === undefined) === (background === undefined)) return undefined;
    return (background ?? !text) ? "light" : "dark";
  }
}

/**
 * Nothing, for a colour that mostly shows what is behind it.
 * @param {string} computed
 */
function isLight(computed) {
  const [red, green, blue, alpha] = channelsOf(computed);
  const luminance = [red, green, blue].map((channel) => (channel / 255) ** 2.2);
  // Black and white have the same contrast with a luminance of 0.18.
  const isAboveMiddle =
    0.2126 * luminance[0] + 0.7152 * luminance[1] + 0.0722 * luminance[2] > 0.18;
  return computed && alpha > 127 ? isAboveMiddle : undefined;
}
