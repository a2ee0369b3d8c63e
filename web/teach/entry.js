import { button } from "../views/controls.js";
import { html, update } from "../views/dom.js";

/**
 * A field and its button. It is no form, because a sandboxed frame may not submit one.
 * @param {HTMLInputElement} input
 * @param {string} label
 * @param {(text: string) => void} onEnter
 */
export function entry(input, label, onEnter) {
  const enter = () => input.reportValidity() && onEnter(input.value);
  update(input, {
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // The same key must not also press whatever takes the focus next.
      event.preventDefault();
      enter();
    },
  });
  return html("div", { class: "entry" }, input, button(label, enter, { class: "button primary" }));
}
