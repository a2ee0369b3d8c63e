// The element, as a page makes one.
import "../element/define.js";
import { html } from "../views/dom.js";
import { t } from "../words/page.js";

/** @param {HTMLElement} element */
export function asBoard(element) {
  return /** @type {import("../element/element.js").LightsOutElement} */ (element);
}

/** @param {import("../views/dom.js").Attributes} attributes */
export function lightsOut(attributes = {}) {
  const { theme } = document.documentElement.dataset;
  return asBoard(html(/** @type {"div"} */ ("lights-out"), { theme, lang: t.code, ...attributes }));
}
