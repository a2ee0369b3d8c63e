// The compiled catalogues pass every text that they are given through this.
import { directionOf } from "./languages.js";

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;

/**
 * Keeps a name in one script from reordering the words of another around it.
 * @param {unknown} value
 * @param {string} locale
 */
export function isolate(value, locale) {
  const isMixed = directionOf(locale.slice(0, 2)) === "rtl" || RIGHT_TO_LEFT.test(String(value));
  return isMixed ? `\u2068${value}\u2069` : String(value);
}
