// HTML to take away. The browser writes it, so a teacher's words can only ever be text.

import { Refusal } from "../../engine/refusal.js";
import { update } from "../../views/dom.js";
import { t } from "../../words/page.js";

/**
 * In a document with no window, an element loads and runs nothing.
 * @param {string} tag
 * @param {import("../../views/dom.js").Attributes} attributes
 */
export function tagCode(tag, attributes) {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  update(element, attributes);
  return element.outerHTML;
}

/** @param {string} src @param {string} title @param {number} height */
export function iframeCode(src, title, height) {
  const allow = "clipboard-write; fullscreen";
  return tagCode("iframe", { src, title, width: "100%", height, frameborder: 0, allow });
}

/**
 * One of the site's files that stand alone, with attributes set on one of its elements.
 * @param {string} file
 * @param {string} title
 * @param {string} selector
 * @param {import("../../views/dom.js").Attributes} attributes
 */
export async function offlineCopy(file, title, selector, attributes) {
  const response = await fetch(file).catch(() => undefined);
  if (!response?.ok) throw new Refusal(t("teach.handOut.fileNotMade"));
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  page.title = title;
  update(page.documentElement, { lang: t.code, dir: t.direction });
  update(/** @type {HTMLElement} */ (page.querySelector(selector)), attributes);
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}
