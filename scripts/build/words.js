// Compiles the catalogues in web/words/ to modules in build/words/, with types for their keys.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { parse } from "@messageformat/parser";
import { isolate } from "../../web/words/isolate.js";
import { LANGUAGES, localeOf } from "../../web/words/languages.js";
import { root } from "../setup/shell.js";
import { catalogueOf, keysUsedBy } from "./words-used.js";

/** @typedef {Record<string, string>} Source Messages by key. */

/** The engine words its errors in English itself, so its crate holds that file. */
const ENGLISH_ERRORS = join(root, "crates/core/src/error/errors.json");

export async function compileWords() {
  rmSync(join(root, "build/words"), { recursive: true, force: true });
  const [english, codes] = [readLanguage("en"), Object.keys(LANGUAGES)];
  const keys = Object.keys(english);
  const [ofEngine, ofElement, ofPlayer] = await Promise.all(
    ["package-engine.js", "pages/frame/frame.js", "pages/activity/packaged.js"].map((entry) =>
      keysUsedBy(`web/${entry}`, keys),
    ),
  );
  for (const code of codes) {
    const own = readLanguage(code);
    // The engine's errors are in English already.
    const isNeeded = (/** @type {string} */ key) => code !== "en" || catalogueOf(key) !== "errors";
    /** @param {string} name @param {string[]} wanted */
    const compile = (name, wanted) =>
      write(`${name}.js`, moduleOf(code, wanted.filter(isNeeded), own, english));
    for (const name of new Set(keys.map(catalogueOf)))
      compile(
        `site/${name}-words.${code}`,
        keys.filter((key) => catalogueOf(key) === name),
      );
    compile(`element/${code}`, ofElement);
    compile(`player/${code}`, ofPlayer);
    if (code === "en") compile("engine/en", ofEngine);
  }
  // These put languages into a bundle, or a way to fetch each.
  const loaders = codes.slice(1).map((code) => `${code}: () => import("./lights-out.${code}.js")`);
  write("for-engine.js", adding("engine", ["en"]));
  write("inside.js", adding("element", codes));
  write("beside.js", `${adding("element", ["en"])}\nwords.offerLanguages({ ${loaders} });`);
  for (const code of codes) write(`only-${code}.js`, adding("player", [code]));
  // For the tests, which run the site's modules with no page.
  write("whole/en.js", moduleOf("en", keys, english, english));
  write("messages.d.ts", typesOf(english));
}

/** @param {string} folder In build/words/. @param {string[]} codes */
function adding(folder, codes) {
  const lines = codes.map(
    (code) =>
      `import ${code} from "./${folder}/${code}.js"; words.addLanguage("${code}", ${code});`,
  );
  const words = JSON.stringify(join(root, "web/words/words.js"));
  return [`import * as words from ${words};`, ...lines].join("\n");
}

/** A key is its file's name, a dot, and its name in that file. @param {string} code @returns {Source} */
export function readLanguage(code) {
  const folder = join(root, "web/words", code);
  const files = existsSync(folder)
    ? readdirSync(folder)
        .filter((file) => file.endsWith(".json"))
        .map((file) => join(folder, file))
    : [];
  if (code === "en") files.push(ENGLISH_ERRORS);
  const entries = files.flatMap((file) =>
    Object.entries(JSON.parse(readFileSync(file, "utf8"))).map(([name, message]) => [
      `${basename(file, ".json")}.${name}`,
      message,
    ]),
  );
  return Object.fromEntries(entries);
}

/**
 * The type of each argument, by its name.
 * @param {string} message
 * @returns {Record<string, string>}
 */
export function argumentsOf(message) {
  /** @type {Record<string, string>} */
  const found = {};
  /** @param {ReturnType<typeof parse>[number] | import("@messageformat/parser").Octothorpe} token */
  const visit = (token) => {
    if (token.type === "argument") found[token.arg] ??= "string | number";
    else if (token.type === "select") found[token.arg] = "string | boolean";
    else if ("arg" in token) found[token.arg] = "number";
    if ("cases" in token) for (const { tokens } of token.cases) tokens.forEach(visit);
  };
  parse(message).forEach(visit);
  return found;
}

/**
 * A message that is missing, or empty as Weblate leaves it, is the English one, with English plurals.
 * @param {string} code
 * @param {string[]} keys
 * @param {Source} own
 * @param {Source} english
 */
export function moduleOf(code, keys, own, english) {
  const module = join(root, "web/words/isolate.js");
  const customFormatters = { isolate: { formatter: isolate, id: "isolate", module } };
  const locales = [localeOf(code), localeOf("en")];
  /** @type {Record<string, Source>} */
  const byLocale = Object.fromEntries(locales.map((locale) => [locale, {}]));
  const format = new MessageFormat(locales, { customFormatters });
  for (const key of keys) {
    try {
      if (own[key]) format.compile(own[key]);
      byLocale[locales[own[key] ? 0 : 1]][key] = withIsolatedText(own[key] || english[key]);
    } catch (cause) {
      throw new Error(`The message ${key} in web/words/${code}/ is wrong. ${cause}`, { cause });
    }
  }
  const compiled = compileModule(format, byLocale).replace(/^export default/m, "const byLocale =");
  return `${compiled};\nexport default Object.assign({}, ...Object.values(byLocale));\n`;
}

/** @param {string} message */
function withIsolatedText(message) {
  /** @param {any[]} tokens @returns {number[]} */
  const placesIn = (tokens) =>
    tokens.flatMap(({ type, ctx, cases = [] }) =>
      type === "argument"
        ? message.indexOf("}", ctx.offset)
        : cases.flatMap((/** @type {any} */ each) => placesIn(each.tokens)),
    );
  return placesIn(parse(message)).reduceRight(
    (text, place) => `${text.slice(0, place)}, isolate${text.slice(place)}`,
    message,
  );
}

/** @param {Source} english */
function typesOf(english) {
  const lines = Object.entries(english).map(([key, message]) => {
    const values = Object.entries(argumentsOf(message)).map(([name, type]) => `${name}: ${type}`);
    return `  ${JSON.stringify(key)}: [${values.length > 0 ? `values: { ${values.join("; ")} }` : ""}];`;
  });
  return `export interface Messages {\n${lines.join("\n")}\n}\n`;
}

/** @param {string} name @param {string} text */
function write(name, text) {
  const file = join(root, "build/words", name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  if (/^[\w-]+\.js$/.test(name)) writeFileSync(file.replace(/js$/, "d.ts"), "export {};\n");
}
