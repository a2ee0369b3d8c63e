// What a page of the site must have before it starts, read off the scripts that were built.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../setup/shell.js";
import { readLanguage } from "./words.js";
import { catalogueOf, keysIn, wordsOfLateScreens } from "./words-used.js";

/** @typedef {import("esbuild").Metafile["outputs"]} Scripts By their paths from the project's root. */

const KEYS = Object.keys(readLanguage("en"));
const LATE_SCREENS = wordsOfLateScreens();

/**
 * The scripts that these import before they can run, and the ways in to the late screens that the page asks for by name.
 * @param {string[]} entries
 * @param {Scripts} scripts
 */
export function scriptsToPreload(entries, scripts) {
  const own = withoutLateScreens(entries, scripts);
  // Such a screen's code is in a chunk, and its own file only points there.
  const waysIn = Object.keys(scripts)
    .filter((file) => LATE_SCREENS.has(scripts[file].entryPoint))
    .filter((screen) =>
      own.some((file) => `${scripts[screen].entryPoint}` in scripts[file].inputs),
    );
  const atOnce = reached(entries, scripts, ({ kind }) => kind === "import-statement");
  return [...atOnce.slice(entries.length), ...waysIn];
}

/**
 * Every catalogue that a page or any script that it may import can ask for. Only what a late screen
 * fetches for itself is left out, so a message cannot be missing.
 * @param {string} page Its HTML.
 * @param {string[]} entries
 * @param {Scripts} scripts
 */
export function cataloguesToLoad(page, entries, scripts) {
  const usedBy = (/** @type {string[]} */ files) =>
    withoutLateScreens(files, scripts).flatMap(cataloguesInScript);
  const leftByScreens = reached(entries, scripts, () => true).flatMap((file) => {
    const fetched = LATE_SCREENS.get(scripts[file].entryPoint);
    return fetched ? usedBy([file]).filter((name) => !fetched.includes(name)) : [];
  });
  return [...new Set([...cataloguesIn(page), ...usedBy(entries), ...leftByScreens])].sort();
}

/** @param {string} code */
const cataloguesIn = (code) => [...new Set(keysIn(code, KEYS).map(catalogueOf))];

/** Pages share most of their scripts. @type {Record<string, string[]>} */
const found = {};

/** @param {string} file */
function cataloguesInScript(file) {
  found[file] ??= cataloguesIn(readFileSync(join(root, file), "utf8"));
  return found[file];
}

/** @param {string[]} files @param {Scripts} scripts */
function withoutLateScreens(files, scripts) {
  return reached(files, scripts, ({ path }) => !LATE_SCREENS.has(scripts[path].entryPoint));
}

/**
 * These files, and then all that they lead to.
 * @param {string[]} files
 * @param {Scripts} scripts
 * @param {(imported: { path: string, kind: string }) => boolean} isFollowed
 */
function reached(files, scripts, isFollowed) {
  const all = new Set(files);
  for (const file of all)
    for (const imported of scripts[file].imports) if (isFollowed(imported)) all.add(imported.path);
  return [...all];
}
