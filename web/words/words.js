// Gives messages in the language in force: the page's, or that of the element whose code is running.
import { codeOf, directionOf, localeOf } from "./languages.js";

/**
 * @import { Messages } from "#words/messages.js"
 * @import { Code } from "./languages.js"
 * @typedef {Record<string, (values: any) => string>} Catalogue
 * @typedef {{ code: Code, locale: string, direction: string, catalogue: Catalogue }} Language
 */

/** Signs and numbers joined by an operator, such as 2×3 or R₁ ← R₂, which always run left to right. */
const TERM = "[(\\[]?\u2068?[(\\[]?[A-Za-z\\d₀-₉⁰-⁹²³¹]+[)\\]]?\u2069?[)\\]]?";
const FORMULA = new RegExp(`${TERM}(?: ?[×=+−←↔|·/] ?${TERM})+`, "g");

/** @type {Map<Code, Language>} */
const loaded = new Map();
/** @type {Partial<Record<Code, () => Promise<{ default: Catalogue }>>>} */
let loaders = {};
/** @type {Language} */
let current;

/**
 * The first that is added is the page's own.
 * @param {Code} code
 * @param {Catalogue} catalogue
 */
export function addLanguage(code, catalogue) {
  const added = { code, catalogue, locale: localeOf(code), direction: directionOf(code) };
  loaded.set(code, added);
  current ??= added;
}

/** @param {typeof loaders} others Those that can be fetched when they are asked for. */
export function offerLanguages(others) {
  loaders = others;
}

/** One that cannot be had is no error. @param {string | null} tag */
export async function loadLanguage(tag) {
  const code = codeOf(tag);
  const module = code && !loaded.has(code) && (await loaders[code]?.().catch(() => undefined));
  if (code && module && !loaded.has(code)) addLanguage(code, module.default);
}

/** The page's own, unless this one is loaded. @param {string | null} tag */
export function languageFor(tag) {
  return loaded.get(codeOf(tag) ?? "en") ?? [...loaded.values()][0];
}

export const language = () => current;

/** @template T @param {Language} spoken @param {() => T} act */
export function speaking(spoken, act) {
  const outer = current;
  current = spoken;
  try {
    return act();
  } finally {
    current = outer;
  }
}

/**
 * For a listener, a timer or a promise, which runs when another element's language may be in force.
 * @template {(...values: any[]) => any} F
 * @param {F} act
 */
export function inThisLanguage(act) {
  const spoken = current;
  return /** @type {F} */ ((...values) => speaking(spoken, () => act(...values)));
}

/**
 * @template {keyof Messages} Key
 * @param {Key} key
 * @param {Messages[Key]} values
 */
export function t(key, ...values) {
  const text = current.catalogue[key](values[0]);
  return current.direction === "rtl" ? text.replace(FORMULA, "\u2066$&\u2069") : text;
}
