// The languages that have been loaded, each as a function that gives its messages.
import { codeOf, directionOf, localeOf } from "./languages.js";

/**
 * @import { Code } from "./languages.js"
 * @typedef {Translate["catalogue"]} Catalogue
 */

/** Signs and numbers joined by an operator, such as 2×3 or R₁ ← R₂, which always run left to right. */
const TERM = "[(\\[]?\u2068?[(\\[]?[A-Za-z\\d₀-₉⁰-⁹²³¹]+[)\\]]?\u2069?[)\\]]?";
const FORMULA = new RegExp(`${TERM}(?: ?[×=+−←↔|·/] ?${TERM})+`, "g");

/** @type {Map<Code, Translate>} */
const translators = new Map();
/** @type {Partial<Record<Code, () => Promise<{ default: Catalogue }>>>} */
let loaders = {};
/** @type {((part: string) => Promise<unknown>) | undefined} */
let loadPart;

/** That of the first language to be added. It never changes after that. @type {Translate} */
export let pageTranslator;

/** Adds a language, or more messages to it. @param {Code} code @param {Catalogue} messages */
export function addLanguage(code, messages) {
  const t = translators.get(code) ?? newTranslator(code);
  Object.assign(t.catalogue, messages);
  translators.set(code, t);
  pageTranslator ??= t;
}

/** @param {Code} code @returns {Translate} */
function newTranslator(code) {
  /** @type {Catalogue} */
  const catalogue = {};
  const direction = directionOf(code);
  const t = (/** @type {string} */ key, /** @type {unknown} */ values = undefined) => {
    const text = catalogue[key](values);
    return direction === "rtl" ? text.replace(FORMULA, "\u2066$&\u2069") : text;
  };
  return Object.assign(t, { code, locale: localeOf(code), direction, catalogue });
}

/** The page's own, unless this one is loaded. @param {string | null} tag */
export const translatorFor = (tag) => translators.get(codeOf(tag) ?? "en") ?? pageTranslator;

/** @param {typeof loaders} others Those that can be fetched when they are asked for. */
export function offerLanguages(others) {
  loaders = others;
}

/** One that cannot be had is no error. @param {string | null} tag */
export async function loadLanguage(tag) {
  const code = codeOf(tag);
  if (!code || translators.has(code)) return;
  const module = await loaders[code]?.().catch(() => undefined);
  if (module) addLanguage(code, module.default);
}

/** For the site, which fetches its catalogues one by one. @param {typeof loadPart} load */
export function offerWords(load) {
  loadPart = load;
}

/** Resolves once these catalogues are there, such as `solver`. @param {string[]} parts */
export const loadWords = (...parts) => Promise.all(parts.map((part) => loadPart?.(part)));
