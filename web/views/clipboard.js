// Copying text, which a browser or a frame may forbid.
import { html } from "./dom.js";
import { reportingButton } from "./reporting-button.js";

/**
 * Resolves to whether it worked.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * A box whose text is selected when it gets the focus.
 * @param {string} label
 * @param {string} text
 */
export function textToCopy(label, text, rows = 3) {
  const attributes = { rows, readonly: true, class: "to-copy", "aria-label": label };
  /** @type {HTMLTextAreaElement} */
  const box = html("textarea", { ...attributes, onfocus: () => box.select() }, text);
  return box;
}

/**
 * @param {string} label
 * @param {() => string} text
 * @param {Parameters<typeof reportingButton>[2]} [options]
 */
export function copyButton(label, text, options) {
  const act = async () => {
    if (await copy(text())) return "Copied.";
    const box = textToCopy("Text to copy", text());
    return html("label", {}, "This page may not copy. Copy this by hand:", box);
  };
  return reportingButton(label, act, options);
}
