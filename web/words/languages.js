// The languages that are shipped. Each has a folder of catalogues beside this file.

/** Each by its own name. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  zh: "简体中文",
  ar: "العربية",
};

/** @typedef {keyof typeof LANGUAGES} Code */

/** @param {string} code */
export const directionOf = (code) => (code === "ar" ? "rtl" : "ltr");

/**
 * For `Intl`. English is British, and Arabic has the digits that its boards and matrices have.
 * @param {string} code
 */
export const localeOf = (code) => ({ en: "en-GB", ar: "ar-u-nu-latn" })[code] ?? code;

/**
 * The shipped language that a tag such as `de-AT` names, if any.
 * @param {string | null | undefined} tag
 */
export function codeOf(tag) {
  const [code] = String(tag).trim().toLowerCase().split(/[-_]/);
  return Object.hasOwn(LANGUAGES, code) ? /** @type {Code} */ (code) : undefined;
}
