// `npm test`: sets up what is missing and runs every check, each as soon as what it needs is there.
// `npm run test:quick -- game solver` runs no browser, but for the files of tests/ that it names.
// `npm run test:wasm` runs only `wasm-pack test`, in Chrome and Firefox.
import { parseArgs } from "node:util";
import { setUpBrowsers, setUpGeckodriver } from "./setup/browsers.js";
import { say, stop } from "./setup/shell.js";
import { spareTimeStep, step } from "./setup/steps.js";
import { setUpBuild, setUpLinters, setUpRust, setUpWasmTests } from "./setup/tools.js";
import { compileExportTests, testExports } from "./test/exports.js";
import { chooseFiles, needsBrowser, needsFirefox, testFiles } from "./test/files.js";

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" }, wasm: { type: "boolean" } },
  allowPositionals: true,
});
// Debug information takes long to write and to link, and a failed test names its line without it.
process.env.CARGO_PROFILE_DEV_DEBUG ??= "false";
process.env.RUSTDOCFLAGS = "--deny warnings";

const results = await Promise.allSettled(values.wasm ? wasmChecks() : allChecks());
const failures = results.flatMap((result) =>
  result.status === "rejected" ? [result.reason.message] : [],
);
if (failures.length > 0) stop([...new Set(failures)].join("\n✗ "));
say(`Everything passed, in ${Math.round(process.uptime())} s.`);

function wasmChecks() {
  setUpRust();
  const needs = [setUpBrowsers(), setUpGeckodriver().then(setUpWasmTests), compileExportTests()];
  return [...needs, Promise.all(needs).then(testExports)];
}

function allChecks() {
  const files = chooseFiles(positionals, values);
  setUpBuild();
  setUpLinters();
  const browsers = files.some(needsBrowser) ? setUpBrowsers() : undefined;
  const geckodriver = files.some(needsFirefox) ? setUpGeckodriver() : undefined;
  const built = step("node scripts/build.js");
  const checks = [
    step("cargo fmt --all --check"),
    step("biome ci --error-on-warnings"),
    built.then(() => step("tsc")),
    Promise.all([built, browsers, geckodriver]).then(() => testFiles(files)),
  ];
  if (values.quick) return [...checks, built.then(checkCrates)];
  const tools = Promise.resolve(geckodriver).then(setUpWasmTests);
  const crates = built.then(compileExportTests).then(checkCrates);
  return [...checks, tools, crates, Promise.all([crates, tools, browsers]).then(testExports)];
}

/** One after another, because they share Cargo's folder. */
async function checkCrates() {
  for (const command of [
    "cargo clippy --workspace --exclude lights-out-wasm --all-targets -- -D warnings",
    "cargo clippy -p lights-out-wasm --all-targets --target wasm32-unknown-unknown -- -D warnings",
    "cargo test -p lights-out-core -p lights-out-game -p lights-out-picture",
    "cargo doc --no-deps -p lights-out-core -p lights-out-game -p lights-out-picture",
  ])
    await spareTimeStep(command);
}
