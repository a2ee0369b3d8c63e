// Compiles the engine to WebAssembly, and writes it with its bindings to build/wasm/.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, root, run, runForOutput, runInBackground, say } from "../setup/shell.js";
import { WASM_TARGET } from "../setup/tools.js";
import { LIST_OF_CRATES } from "./crates.js";

const ENGINE = ["--package", "lights-out-wasm", "--release", "--target", WASM_TARGET];
const BINDINGS = ["--package", "lights-out-bindings", "--profile", "bindings"];
/** The hash of the sources that build/wasm/ was made from. */
const STAMP = join(root, "build/wasm/sources.sha256");

export async function compileEngine() {
  const sources = hashOfSources();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources) return;
  for (const file of [STAMP, LIST_OF_CRATES]) rmSync(file, { force: true });
  say("Compiling the engine to WebAssembly");
  // Optimising the engine keeps only one core busy, so the others compile crates/bindings.
  const bindingsCompiled = runInBackground("cargo", "build", "--quiet", ...BINDINGS);
  run("cargo", "build", ...ENGINE);
  await bindingsCompiled;
  const compiled = join(targetFolder(), WASM_TARGET, "release", "lights_out_wasm.wasm");
  run("cargo", "run", ...BINDINGS, "--", compiled, "build/wasm");
  writeFileSync(STAMP, sources);
}

function hashOfSources() {
  const inCrates = filesIn(join(root, "crates"))
    .filter((name) => /^\w+\/(src\/|Cargo\.toml)/.test(name))
    .map((name) => `crates/${name}`);
  const hash = createHash("sha256");
  for (const name of [...inCrates, "Cargo.toml", "Cargo.lock", ".cargo/config.toml"])
    hash.update(name).update(readFileSync(join(root, name)));
  return hash.digest("hex");
}

/** CARGO_TARGET_DIR or a Cargo configuration file may have moved it. */
function targetFolder() {
  const metadata = runForOutput("cargo", "metadata", "--no-deps", "--format-version", "1");
  return JSON.parse(metadata).target_directory;
}
