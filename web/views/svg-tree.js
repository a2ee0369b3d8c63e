// SVG as plain data, so that one drawing can become elements in a page, or text anywhere.
import { svg } from "./dom.js";

/**
 * @typedef {Record<string, string | number | false | undefined>} Attributes
 * @typedef {{ tag: keyof SVGElementTagNameMap, attributes: Attributes, children: (Shape | string)[] }} Shape
 */

/** XML cannot hold these, even escaped. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/**
 * @param {Shape["tag"]} tag
 * @param {Attributes} attributes
 * @param {(Shape | string | false | undefined)[]} children
 * @returns {Shape}
 */
export function shape(tag, attributes, ...children) {
  return { tag, attributes, children: children.flatMap((child) => child || []) };
}

/** @param {Shape} tree @returns {SVGElement} */
export function asElement({ tag, attributes, children }) {
  const nodes = children.map((child) => (typeof child === "string" ? child : asElement(child)));
  return svg(tag, attributes, ...nodes);
}

/** @param {Shape} tree @returns {string} */
export function asText({ tag, attributes, children }) {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === false || value === undefined ? "" : ` ${name}="${escaped(value)}"`,
  );
  const inner = children.map((child) =>
    typeof child === "string" ? escaped(child) : asText(child),
  );
  return `<${tag}${written.join("")}${inner.length > 0 ? `>${inner.join("")}</${tag}>` : "/>"}`;
}

/** As XML text. @param {unknown} value */
export function escaped(value) {
  return String(value)
    .replace(UNWRITABLE, " ")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
