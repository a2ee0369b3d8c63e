// Gives a finished site a service worker that lists all its files.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { LANGUAGES } from "../../web/words/languages.js";
import { filesIn, root } from "../setup/shell.js";

const WORKER = "service-worker.js";
const UNUSED_BY_PAGES = /\.d\.ts$|^lights-out\.\w+\.js$/;

/**
 * `revision` goes in an address, to get past HTTP caches. `integrity` refuses any other content.
 * @param {string} file
 */
export function fingerprint(file) {
  const digest = createHash("sha256").update(readFileSync(file)).digest();
  return {
    revision: digest.toString("hex", 0, 8),
    integrity: `sha256-${digest.toString("base64")}`,
  };
}

/**
 * Comes last, because the worker refuses a file that changes afterwards.
 * @param {string} site A folder.
 * @param {esbuild.BuildOptions} [options]
 */
export async function writeServiceWorker(site, options) {
  const files = filesIn(site)
    .filter((name) => name !== WORKER && !UNUSED_BY_PAGES.test(name))
    .map((url) => ({ url, ...fingerprint(join(site, url)) }));
  /** @param {string | undefined} code */
  const filesOf = (code) =>
    files.filter(({ url }) => url.match(/^assets\/\w+\.(\w+)\.\w+$/)?.[1] === code);
  const byLanguage = Object.fromEntries(
    Object.keys(LANGUAGES).map((code) => [code, filesOf(code)]),
  );
  await esbuild.build({
    ...options,
    bundle: true,
    entryPoints: [join(root, "web/site", WORKER)],
    define: {
      RELEASE_FILES: JSON.stringify(filesOf(undefined)),
      LANGUAGE_FILES: JSON.stringify(byLanguage),
      "process.env.NODE_ENV": '"production"',
    },
    outfile: join(site, WORKER),
  });
}
