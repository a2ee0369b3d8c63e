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
  const attributes = { rows, readonly: true, class: "to-copy", dir: "ltr", "aria-label": label };
  /** @type {HTMLTextAreaElement} */
  const box = html("textarea", { ...attributes, onfocus: () => box.select() }, text);
  return box;
}

/**
 * @param {Translate} t
 * @param {string} label
 * @param {() => string} text
 * @param {Parameters<typeof reportingButton>[3]} [options]
 */
export function copyButton(t, label, text, options) {
  const copyAndReport = async () =>
    (await copy(text()))
      ? t("board.copied")
      : html("label", {}, t("board.copyByHand"), textToCopy(t("board.textToCopy"), text()));
  return reportingButton(t, label, copyAndReport, options);
}
