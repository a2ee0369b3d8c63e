// Finding and running other programs.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, join, resolve, sep } from "node:path";
import { filesNamed, invocation } from "./platform.js";

/** @import { StdioOptions } from "node:child_process" */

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
  runOrStop(program, args, "inherit");
}

/**
 * As `run`, but other work can go on meanwhile.
 * @param {string} program
 * @param {string[]} args
 */
export async function runInBackground(program, ...args) {
  const [status] = await once(start(program, args, "inherit"), "exit");
  stopUnlessZero(status, program, args);
}

/** @param {string} program @param {string[]} args @param {StdioOptions} stdio */
export function start(program, args, stdio) {
  return spawn(...command(program, args, stdio));
}

/**
 * As `run`, but returns what the program prints on stdout.
 * @param {string} program
 * @param {string[]} args
 */
export function runForOutput(program, ...args) {
  return runOrStop(program, args, ["inherit", "pipe", "inherit"]).stdout.trim();
}

/**
 * Empty if the program is missing.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, ...args) {
  return execute(program, args, "pipe").stdout?.trim() ?? "";
}

/**
 * The first of these names that is on PATH, or is a path that exists.
 * @param {string[]} names
 */
export function locate(...names) {
  return locateAll(...names).at(0);
}

/** @param {string[]} names */
export function locateAll(...names) {
  return names.flatMap((name) => filesNamed(name, process)).filter(existsSync);
}

/**
 * Every file below a folder, in order, by its path from there with forward slashes.
 * @param {string} folder
 */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"))
    .sort();
}

/** @param {string[]} folder */
export function addToPath(...folder) {
  process.env.PATH = `${join(...folder)}${delimiter}${process.env.PATH}`;
}

/** @param {string} program @param {string[]} args @param {StdioOptions} stdio */
function runOrStop(program, args, stdio) {
  const result = execute(program, args, stdio);
  stopUnlessZero(result.status, program, args);
  return result;
}

/** @param {number | null} status @param {string} program @param {string[]} args */
function stopUnlessZero(status, program, args) {
  if (status !== 0) stop(`This failed: ${program} ${args.join(" ")}`);
}

/** @param {string} program @param {string[]} args @param {StdioOptions} stdio */
function execute(program, args, stdio) {
  return spawnSync(...command(program, args, stdio));
}

/** @param {string} program @param {string[]} words @param {StdioOptions} stdio */
function command(program, words, stdio) {
  const { file, args, shell } = invocation(locate(program) ?? program, words, process);
  return /** @type {const} */ ([
    file,
    args,
    { cwd: root, encoding: "utf8", maxBuffer: Infinity, shell, stdio },
  ]);
}
