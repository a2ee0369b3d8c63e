// Compiles the catalogues in web/words/ to modules in build/words/, with types for their keys.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { parse } from "@messageformat/parser";
import { isolate } from "../../web/words/isolate.js";
import { LANGUAGES, localeOf } from "../../web/words/languages.js";
import { root } from "../setup/shell.js";

/** @typedef {Record<string, string>} Source Messages by key. */

/** The catalogues that the element needs. The site needs them all. */
const ELEMENT_PARTS = ["board", "play", "solver", "explain", "workbench", "errors"];

export function compileWords() {
  const english = readLanguage("en");
  const isOfElement = (/** @type {string} */ key) => ELEMENT_PARTS.includes(key.split(".")[0]);
  for (const code of Object.keys(LANGUAGES)) {
    const own = readLanguage(code);
    const keys = Object.keys(english);
    write(`site/${code}.js`, moduleOf(code, keys, own, english));
    write(`element/${code}.js`, moduleOf(code, keys.filter(isOfElement), own, english));
  }
  const words = JSON.stringify(join(root, "web/words/words.js"));
  const codes = Object.keys(LANGUAGES);
  /** @param {string} folder @param {string} code */
  const adding = (folder, code) =>
    `import ${code} from "./${folder}/${code}.js"; addLanguage("${code}", ${code});`;
  const adder = `import { addLanguage } from ${words};`;
  const loaders = codes.slice(1).map((code) => `${code}: () => import("./lights-out.${code}.js")`);
  // These put languages into a bundle: all of the element's, a way to fetch each, or one of the site's.
  write("inside.js", [adder, ...codes.map((code) => adding("element", code))].join("\n"));
  write("beside.js", `import { offerLanguages } from ${words}; offerLanguages({ ${loaders} });`);
  for (const code of codes) write(`only-${code}.js`, adder + adding("site", code));
  write("messages.d.ts", typesOf(english));
}

/** A key is its file's name, a dot, and its name in that file. @param {string} code @returns {Source} */
export function readLanguage(code) {
  const folder = join(root, "web/words", code);
  const files = existsSync(folder)
    ? readdirSync(folder).filter((file) => file.endsWith(".json"))
    : [];
  const entries = files.flatMap((file) =>
    Object.entries(JSON.parse(readFileSync(join(folder, file), "utf8"))).map(([name, message]) => [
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
  if (name.endsWith(".js"))
    writeFileSync(
      file.replace(/js$/, "d.ts"),
      "declare const catalogue: Record<string, (values: any) => string>;\nexport default catalogue;\n",
    );
}
