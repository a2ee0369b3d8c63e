// Adds to a page's source what every page of the site has.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../setup/shell.js";
import { fingerprint } from "./offline.js";
import { cataloguesToLoad, scriptsToPreload } from "./page-needs.js";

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
  const page = source.replace("<main>", `${common("cannot-start.html")}\n<main>`);
  return page
    .replace(/<script type="module" src="([^"]+)">/, (_, script) => {
      const entries = [START, script].map((file) => `dist/${file}`);
      const words = cataloguesToLoad(page, entries, scripts.outputs).join(" ");
      // Everything is named in the head, so that no request waits on another.
      return [
        common("head.html"),
        `<link rel="preload" href="${href}" as="fetch" integrity="${integrity}" crossorigin>`,
        `<link rel="modulepreload" id="page-script" href="${script}" data-words="${words}">`,
        ...scriptsToPreload(entries, scripts.outputs).map(
          (file) => `<link rel="modulepreload" href="assets/${basename(file)}">`,
        ),
        `<script type="module" src="${START}" onerror="${SHOW_FAILURE}">`,
      ].join("\n");
    })
    .replace(
      // A chunk's name holds its own hash, and the scripts import it by that name alone.
      /(?<=")assets\/[a-z]+\.(js|css)(?=")/g,
      (path) => `${path}?v=${fingerprint(join(root, "dist", path)).revision}`,
    );
}
