// What a brush asks for, in place of the answer.
import { button, ONCE } from "../../views/controls.js";
import { html, setChildren, update } from "../../views/dom.js";

export class Prompt {
  #words = html("p", { "aria-live": "polite" });
  #buttons = html("div", { class: "row" });
  /** @type {Record<string, () => void>} */
  #ways = {};
  element = html("div", { class: "prompt" }, this.#words, this.#buttons);

  /** @param {import("./editing.js").Request} [request] */
  draw({ words, ways, waitsForTap } = { words: "", ways: {} }) {
    const [labels, earlier] = [Object.keys(ways), Object.keys(this.#ways)];
    this.#ways = ways;
    this.element.hidden = !words;
    if (this.#words.textContent !== words) this.#words.textContent = words;
    // Buttons that stay must keep the focus.
    if (String(labels) === String(earlier)) return;
    const buttons = labels.map((label) => button(label, () => this.#ways[label]()));
    for (const main of waitsForTap ? [] : buttons.slice(-1))
      update(main, { class: "button primary", ...ONCE });
    setChildren(this.#buttons, ...buttons);
  }
}
