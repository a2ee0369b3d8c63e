// Gives a shadow root its styles, which all the elements of a document share.

/**
 * A sheet can be adopted only in the document that made it.
 * @type {WeakMap<Document, CSSStyleSheet>}
 */
const sheets = new WeakMap();

/** @param {HTMLElement} host @param {string} styles */
export function adoptStyles({ ownerDocument, shadowRoot }, styles) {
  const window = ownerDocument.defaultView;
  if (!window || !shadowRoot) return;
  const sheet = sheets.get(ownerDocument) ?? new window.CSSStyleSheet();
  if (!sheets.has(ownerDocument)) sheet.replaceSync(styles);
  sheets.set(ownerDocument, sheet);
  shadowRoot.adoptedStyleSheets = [sheet];
}
