// Which messages some code can ask for.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { root } from "../setup/shell.js";

const STAGE = "web/element/stage.js";

/** @param {string} key */
export const catalogueOf = (key) => key.split(".")[0];

/**
 * Code spells out a key, or at least its start up to the first dot, as in `play.tool.${name}`.
 * @param {string} code
 * @param {string[]} keys
 */
export function keysIn(code, keys) {
  const starts = [...new Set(code.match(/(?<=["`])[a-z]+\.[\w.-]*/g))];
  return keys.filter((key) => starts.some((start) => key.startsWith(start)));
}

/** @param {string} entry Of a script that is bundled whole. @param {string[]} keys */
export async function keysUsedBy(entry, keys) {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    external: ["#words/*"],
    loader: { ".css": "empty" },
  });
  return keysIn(outputFiles[0].text, keys);
}

/**
 * The catalogues that each of the element's late screens fetches for itself, by the screen's source.
 * @returns {Map<string | undefined, string[]>}
 */
export function wordsOfLateScreens() {
  const stage = readFileSync(join(root, STAGE), "utf8");
  const screens = [...stage.matchAll(/words: (\[[^\]]*\]),\s+code: [^"]+import\("\.\/([^"]+)"\)/g)];
  return new Map(screens.map(([, words, file]) => [`web/element/${file}`, JSON.parse(words)]));
}
