// Chooses and runs the files of tests/.
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { finished } from "node:stream/promises";
import { run } from "node:test";
import { spec } from "node:test/reporters";
import { root, stop } from "../setup/shell.js";

/** These start first, so that none is left running alone at the end. */
const LONGEST = ["screens", "languages", "package", "clumsy"].map(fileNamed);

/** @param {string} name */
function fileNamed(name) {
  return join(root, "tests", `${basename(name, ".test.js")}.test.js`);
}

/**
 * @param {string[]} names With `quick`, the only files that may use a browser.
 * @param {{ quick?: boolean }} options
 */
export function chooseFiles(names, { quick }) {
  const all = readdirSync(join(root, "tests"))
    .filter((name) => name.endsWith(".test.js"))
    .map(fileNamed);
  const named = names.map(fileNamed);
  for (const file of named) if (!all.includes(file)) stop(`There is no tests/${basename(file)}.`);
  const chosen = all.filter((file) => !quick || named.includes(file) || !needsBrowser(file));
  const rank = (/** @type {string} */ file) =>
    LONGEST.includes(file) ? 0 : needsBrowser(file) ? 1 : 2;
  return chosen.sort((one, other) => rank(one) - rank(other));
}

/** @param {string} file */
export const needsBrowser = (file) =>
  /support\/(browser|webdriver)\.js/.test(readFileSync(file, "utf8"));

/** @param {string} file */
export const needsFirefox = (file) => readFileSync(file, "utf8").includes("startFirefox");

/**
 * `node --test` would put the files in alphabetical order.
 * @param {string[]} files
 */
export async function testFiles(files) {
  // A browser test waits for a frame or a timer about a third of the time.
  const tests = run({ files, concurrency: Math.ceil(1.5 * availableParallelism()) });
  /** @type {Set<string>} */
  const failed = new Set();
  tests.on("test:fail", ({ file, name }) => failed.add(`tests/${basename(file ?? name)}`));
  const report = tests.compose(new spec());
  report.pipe(process.stdout);
  await finished(report);
  if (failed.size > 0) throw new Error(`Tests failed in ${[...failed].join(", ")}`);
}
