// Finding and running other programs.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");

/**
 * Goes to stderr, because `npm pack` prints the tarball's name on stdout.
 * @param {string} news
 */
export function say(news) {
  console.error(`\n▸ ${news}`);
}

/** @param {string} reason @returns {never} */
export function stop(reason) {
  console.error(`\n✗ ${reason}`);
  process.exit(1);
}

/**
 * Runs in the project's root, and stops on failure.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  const { status } = spawnSync(program, args, { cwd: root, stdio: "inherit" });
  if (status !== 0) stop(`This failed: ${program} ${args.join(" ")}`);
}

/**
 * Empty if the program is missing.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, ...args) {
  return spawnSync(program, args, { cwd: root, encoding: "utf8" }).stdout?.trim() ?? "";
}

/**
 * The first of these names that is on PATH, or is a path that exists.
 * @param {string[]} names
 */
export function locate(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
}

/** @param {string[]} folder */
export function addToPath(...folder) {
  process.env.PATH = `${join(...folder)}${delimiter}${process.env.PATH}`;
}
