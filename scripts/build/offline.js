// Gives a finished site a service worker that lists all its files.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { filesIn, root } from "../setup/shell.js";

const WORKER = "service-worker.js";
/** The npm package's scripts and types. */
const UNUSED_BY_PAGES = /^(engine|lights-out)\.(\w+\.)?[jt]s$/;

/**
 * `revision` goes in an address, to get past HTTP caches. `integrity` refuses any other content.
 * @param {string[]} files
 */
export function fingerprint(...files) {
  const bytes = Buffer.concat(files.map((file) => readFileSync(file)));
  const digest = createHash("sha256").update(bytes).digest();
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
  /** @type {Record<string, typeof RELEASE_FILES>} */
  const groups = {};
  for (const url of filesIn(site)) {
    if (url === WORKER || UNUSED_BY_PAGES.test(url)) continue;
    groups[groupOf(url)] ??= [];
    groups[groupOf(url)].push({ url, ...fingerprint(join(site, url)) });
  }
  const { everyone, ...optional } = groups;
  await esbuild.build({
    ...options,
    bundle: true,
    entryPoints: [join(root, "web/site", WORKER)],
    define: {
      RELEASE_FILES: JSON.stringify(everyone),
      OPTIONAL_FILES: JSON.stringify(optional),
      "process.env.NODE_ENV": '"production"',
    },
    outfile: join(site, WORKER),
  });
}

/**
 * Who keeps a file: `everyone`, those who use a language such as `de`, or `teach` and `teach-de`.
 * The teachers' files each have a copy of the engine inside.
 * @param {string} url
 */
function groupOf(url) {
  if (["lights-out.html", "example.html"].includes(url)) return "teach";
  const [, name, code] = url.match(/^assets\/([\w-]+)\.(\w+)\.\w+$/) ?? [];
  return name === "packaged" ? `teach-${code}` : (code ?? "everyone");
}
