// Sets up what is missing, compiles the engine, and writes dist/.
import { run, say } from "../setup/shell.js";
import { setUpBuild } from "../setup/tools.js";

export async function buildAll() {
  setUpBuild();
  say("Compiling the engine to WebAssembly");
  // Skipping wasm-opt keeps the output the same whether or not a machine has it.
  const flags = "--target web --mode no-install --no-pack --no-opt --out-name engine";
  run("wasm-pack", "build", "crates/wasm", "--out-dir", "../../build/wasm", ...flags.split(" "));
  say("Writing dist/");
  // Imported late, because it needs the packages that were installed just now.
  const { bundle } = await import("./bundle.js");
  await bundle();
}
