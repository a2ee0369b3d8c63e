// Sets up what is missing, compiles the engine, and writes dist/.
import { say } from "../setup/shell.js";
import { setUpBuild } from "../setup/tools.js";
import { compileEngine } from "./engine.js";

export async function buildAll() {
  setUpBuild();
  await compileEngine();
  say("Writing dist/");
  // Imported late, because it needs the packages that were installed just now.
  const { bundle } = await import("./bundle.js");
  const { compileWords } = await import("./words.js");
  await compileWords();
  await bundle();
}
