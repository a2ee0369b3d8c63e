// Copying text, which a browser or a frame may forbid.
import { inThisLanguage, t } from "../words/words.js";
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
 * @param {string} label
 * @param {() => string} text
 * @param {Parameters<typeof reportingButton>[2]} [options]
 */
export function copyButton(label, text, options) {
  const report = inThisLanguage((/** @type {boolean} */ hasCopied) =>
    hasCopied
      ? t("board.copied")
      : html("label", {}, t("board.copyByHand"), textToCopy(t("board.textToCopy"), text())),
  );
  return reportingButton(label, async () => report(await copy(text())), options);
}
