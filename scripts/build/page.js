// Adds to a page's source what every page of the site has.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../setup/shell.js";
import { fingerprint } from "./offline.js";

const START = "assets/start.js";
/** It cannot be in a file, since it is for when files do not arrive. */
const SHOW_FAILURE =
  "document.querySelector('main').replaceChildren(document.getElementById('cannot-start').content)";

/**
 * @param {string} source
 * @param {import("esbuild").Metafile} scripts
 * @param {{ href: string, integrity: string }} wasm
 */
export function finishedPage(source, scripts, { href, integrity }) {
  /** @param {string} name */
  const common = (name) => readFileSync(join(root, "web/site", name), "utf8").trim();
  return source
    .replace(/<script type="module" src="([^"]+)">/, (_, script) =>
      // Everything is named in the head, so that no request waits on another.
      [
        common("head.html"),
        `<link rel="modulepreload" id="page-script" href="${script}">`,
        ...chunksOf([START, script], scripts).map(
          (chunk) => `<link rel="modulepreload" href="${chunk}">`,
        ),
        `<link rel="preload" href="${href}" as="fetch" integrity="${integrity}" crossorigin>`,
        `<script type="module" src="${START}" onerror="${SHOW_FAILURE}">`,
      ].join("\n"),
    )
    .replace("<main>", `${common("cannot-start.html")}\n<main>`)
    .replace(
      // A chunk's name holds its own hash, and the scripts import it by that name alone.
      /(?<=")assets\/(?!chunk-)[\w-]+\.(js|css)(?=")/g,
      (path) => `${path}?v=${fingerprint(join(root, "dist", path)).revision}`,
    );
}

/**
 * All that some scripts import before they can run.
 * @param {string[]} entries
 * @param {import("esbuild").Metafile} scripts
 */
function chunksOf(entries, { outputs }) {
  const needed = new Set(entries.map((script) => `dist/${script}`));
  for (const file of needed) {
    for (const { path, kind } of outputs[file].imports)
      if (kind === "import-statement") needed.add(path);
  }
  return [...needed].slice(entries.length).map((file) => `assets/${basename(file)}`);
}
