// Gives a shadow root its styles, which all the elements of a document share.

/**
 * By their text. A sheet can be adopted only in the document that made it.
 * @type {WeakMap<Document, Map<string, CSSStyleSheet>>}
 */
const sheetsByDocument = new WeakMap();

/** @param {HTMLElement} host @param {string[]} texts */
export function adoptStyles({ ownerDocument, shadowRoot }, texts) {
  const window = ownerDocument.defaultView;
  if (!window || !shadowRoot) return;
  const sheets = sheetsByDocument.get(ownerDocument) ?? new Map();
  sheetsByDocument.set(ownerDocument, sheets);
  for (const text of texts.filter((text) => !sheets.has(text))) {
    sheets.set(text, new window.CSSStyleSheet());
    sheets.get(text).replaceSync(text);
  }
  shadowRoot.adoptedStyleSheets = texts.map((text) => sheets.get(text));
}
