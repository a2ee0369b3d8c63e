// Installs the tools that a build or the tests need, if they are missing. None needs privileges.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { addToPath, locate, outputOf, root, run, say, stop } from "./shell.js";
import { spareTimeStep } from "./steps.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const WASM_PACK_VERSION = "0.15.1";
/** The tools run for seconds, and take minutes to compile. */
const QUICK_TO_COMPILE = [
  "--debug",
  "--config=profile.dev.debug=false",
  "--config=profile.dev.debug-assertions=false",
  "--config=profile.dev.overflow-checks=false",
];

/** Shared by every clone, and keyed by version. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "lights-out");

export function setUpBuild() {
  setUpRust();
  installPackages();
}

export function setUpRust() {
  if (!locate("cargo")) stop("Rust is missing. Install it from https://rustup.rs and try again.");
  checkRustVersion();
  addWasmTarget();
}

/** `wasm-pack test`, and the test runner that it starts. */
export async function setUpWasmTests() {
  if (!locate("wasm-pack")) await cargoInstall("wasm-pack", WASM_PACK_VERSION, "--locked");
  // The tool must match the crate exactly. Its own lock file does not resolve.
  const bindgen = read("Cargo.toml").match(/^wasm-bindgen = "=(.+)"/m)?.[1] ?? "";
  if (outputOf("wasm-bindgen", "--version") === `wasm-bindgen ${bindgen}`) return;
  // wasm-pack looks for the runner beside `wasm-bindgen`. It needs no TLS, which is a default feature.
  const parts = ["--bin=wasm-bindgen", "--bin=wasm-bindgen-test-runner", "--no-default-features"];
  await cargoInstall("wasm-bindgen-cli", bindgen, ...parts);
}

export function setUpLinters() {
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (!outputOf("cargo", command, "--version")) rustup("component", "add", component);
  }
}

/**
 * Puts a tool on PATH.
 * @param {string} crate
 * @param {string} version
 * @param {string[]} flags
 */
export async function cargoInstall(crate, version, ...flags) {
  const home = homeOf(crate, version);
  if (!existsSync(join(home, "bin"))) {
    say(`Compiling ${crate} ${version} into ${home}. This takes a few minutes, once.`);
    const command = `cargo install ${crate} --version ${version}`;
    await spareTimeStep(command, "--root", home, ...QUICK_TO_COMPILE, ...flags);
  }
  addToPath(home, "bin");
}

/**
 * Where `cargoInstall` puts a program that is named after its crate.
 * @param {string} crate
 * @param {string} version
 */
export function installedProgram(crate, version) {
  return join(homeOf(crate, version), "bin", crate);
}

/** @param {string} crate @param {string} version */
function homeOf(crate, version) {
  return join(cache, `${crate}-${version}`);
}

/** Cargo's own complaint lists crates, and an older Cargo cannot read the manifest at all. */
function checkRustVersion() {
  const needed = read("Cargo.toml").match(/^rust-version = "(.+)"/m)?.[1] ?? "";
  const found = outputOf("rustc", "--version").match(/\d+\.\d+\.\d+/)?.[0];
  if (!found) stop("Rust has no toolchain yet. Run: rustup default stable");
  if (found.localeCompare(needed, "en", { numeric: true }) < 0) {
    stop(`This needs Rust ${needed} or later, and found ${found}. Run: rustup update`);
  }
}

function addWasmTarget() {
  const library = outputOf("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  if (!existsSync(library)) rustup("target", "add", WASM_TARGET);
}

/** @param {string[]} args */
function rustup(...args) {
  const command = `rustup ${args.join(" ")}`;
  if (!locate("rustup")) stop(`Install rustup from https://rustup.rs, then run: ${command}`);
  say(`Running ${command}`);
  run("rustup", ...args);
}

function installPackages() {
  /** @param {[string, unknown]} dependency */
  const isInstalled = ([name, version]) => {
    const manifest = join("node_modules", name, "package.json");
    return existsSync(join(root, manifest)) && JSON.parse(read(manifest)).version === version;
  };
  if (!Object.entries(JSON.parse(read("package.json")).devDependencies).every(isInstalled)) {
    say("Installing npm packages");
    // Without --ignore-scripts this would start a second build, through "prepare".
    run(
      "npm",
      "ci",
      "--ignore-scripts",
      "--include=dev",
      "--no-audit",
      "--no-fund",
      "--dry-run=false",
    );
  }
  addToPath(root, "node_modules", ".bin");
}

/** @param {string} file */
function read(file) {
  return readFileSync(join(root, file), "utf8");
}
