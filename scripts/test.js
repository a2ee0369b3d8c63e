// `npm test`: sets up what is missing, then runs every check, the quickest first.
// `npm run test:quick -- game solver` runs no browser, but for the files of tests/ that it names.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { buildAll } from "./build/all.js";
import { pathOf, setUpBrowsers } from "./setup/browsers.js";
import { root, run, say, stop } from "./setup/shell.js";
import { setUpBuild, setUpLinters, setUpWasmTests } from "./setup/tools.js";

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" } },
  allowPositionals: true,
});
const all = readdirSync(join(root, "tests")).filter((file) => file.endsWith(".test.js"));
const named = positionals.map((name) => `${basename(name, ".test.js")}.test.js`);
for (const file of named) if (!all.includes(file)) stop(`There is no tests/${file}.`);
const tests = all.filter((file) => !values.quick || named.includes(file) || !needsBrowser(file));

setUpBuild();
// Before the slow steps, because it may stop to ask for privileges.
if (tests.some(needsBrowser)) setUpBrowsers();
setUpLinters();
await buildAll();

check("cargo fmt --all --check");
check("biome ci --error-on-warnings");
check("tsc");
check("cargo clippy -p lights-out-core -p lights-out-bindings --all-targets -- -D warnings");
check(
  "cargo clippy -p lights-out-wasm --all-targets --target wasm32-unknown-unknown -- -D warnings",
);
check("cargo test -p lights-out-core");
if (!values.quick) testExportsInBrowsers();
check("node --test --test-reporter=spec", ...tests.map((file) => join("tests", file)));

/** @param {string} command @param {string[]} args */
function check(command, ...args) {
  say(command);
  const [program, ...words] = command.split(" ");
  run(program, ...words, ...args);
}

/** @param {string} file */
function needsBrowser(file) {
  return /support\/(browser|webdriver)\.js/.test(readFileSync(join(root, "tests", file), "utf8"));
}

function testExportsInBrowsers() {
  setUpWasmTests();
  // The drivers are told which browsers were found, in case those are not on PATH.
  const capabilities = JSON.parse(readFileSync(join(root, "crates/wasm/webdriver.json"), "utf8"));
  capabilities["goog:chromeOptions"].binary = pathOf("CHROME");
  capabilities["moz:firefoxOptions"] = { binary: pathOf("FIREFOX") };
  process.env.WASM_BINDGEN_TEST_WEBDRIVER_JSON = join(root, "build/webdriver.json");
  writeFileSync(process.env.WASM_BINDGEN_TEST_WEBDRIVER_JSON, JSON.stringify(capabilities));
  const wasmTest = "wasm-pack test --headless --mode no-install";
  check(`${wasmTest} --chrome --chromedriver`, pathOf("CHROMEDRIVER"), "crates/wasm");
  check(`${wasmTest} --firefox --geckodriver`, pathOf("GECKODRIVER"), "crates/wasm");
}
