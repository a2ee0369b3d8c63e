// The oldest browsers cannot run here, so what web/ uses is checked against MDN's data for them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { root } from "../scripts/setup/shell.js";
import { featuresOfScript, featuresOfStyles, isSupported } from "./support/web-features.js";

/** A browser that ignores these still plays. */
const COSMETIC = [
  "css.at-rules.page",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.font-family",
  "css.properties.forced-color-adjust",
  "css.properties.scrollbar-width",
  "css.properties.text-size-adjust",
  "css.properties.text-wrap",
  "css.selectors.-webkit-inner-spin-button",
  // esbuild adds the prefixed form that Safari needs.
  "css.properties.-webkit-mask-composite",
  "css.properties.align-content.safe",
  "css.properties.mask-",
  "css.properties.print-color-adjust",
  "css.properties.scrollbar-color",
  "css.properties.user-select",
  "css.properties.zoom",
];

/** Names that the code checks for before use, or that are its own and only match the platform's. */
const NOT_NEEDED = [
  "api.Navigator.install",
  "api.Navigator.share",
  "api.Navigator.vibrate",
  "api.Window.fullScreen",
  "api.Window.maximize",
  "javascript.builtins.ArrayBuffer.detached",
  "javascript.builtins.AsyncDisposableStack.adopt",
  "javascript.builtins.AsyncDisposableStack.use",
  "javascript.builtins.Iterator.take",
  "javascript.builtins.Iterator.zip",
];

/** rustc's defaults for wasm32, and the SIMD that .cargo/config.toml adds. */
const WASM_FEATURES = [
  "BigInt-to-i64-integration",
  "bulk-memory-operations",
  "fixed-width-SIMD",
  "multi-value",
  "non-trapping-float-to-int-conversions",
  "reference-types",
  "sign-extension-operations",
];

const read = (file) => readFileSync(join(root, file), "utf8");
const target = JSON.parse(read("scripts/build/bundle.js").match(/target: (\[.+\])/)[1]);
const floor = Object.fromEntries(
  target.map((name) => name.match(/(\D+)(.+)/)).map(([, browser, age]) => [browser, Number(age)]),
);

/** Every such file in web/, as esbuild rewrites it for the floor. */
function shipped(loader) {
  return readdirSync(join(root, "web"), { recursive: true })
    .filter((file) => file.endsWith(`.${loader}`))
    .map((file) => transformSync(read(join("web", file)), { loader, target, minify: true }).code)
    .join("\n");
}

const tooNewInStyles = (css, floor) =>
  featuresOfStyles(css).filter(
    (path) => !isSupported(path, floor) && !COSMETIC.some((name) => path.startsWith(name)),
  );
const tooNewInScript = (script, floor) =>
  featuresOfScript(script)
    .filter((paths) => !paths.some((path) => isSupported(path, floor)))
    .map(([path]) => path)
    .filter((path) => !NOT_NEEDED.includes(path));

test("the README states the floor that the build targets", () => {
  const stated = `Chrome ${floor.chrome}, Firefox ${floor.firefox}, Safari ${floor.safari}`;
  assert(read("README.md").replaceAll("\n", " ").includes(stated), stated);
});

test("the styles, the scripts and the wasm need nothing newer than the floor", () => {
  assert.deepEqual(tooNewInStyles(shipped("css"), floor), []);
  assert.deepEqual(tooNewInScript(shipped("js") + read("build/wasm/engine.js"), floor), []);
  assert.deepEqual(
    WASM_FEATURES.filter((name) => !isSupported(`webassembly.${name}`, floor)),
    [],
  );
});

test("the check finds what an older browser lacks", () => {
  const css = "a:has(b) { width: 1cqw; color: color-mix(in srgb, red, blue); & c { top: 0 } }";
  assert.deepEqual(tooNewInStyles(css, { firefox: 109 }), [
    "css.selectors.has",
    "css.types.length.container_query_length_units",
    "css.types.color.color-mix",
    "css.selectors.nesting",
  ]);
  const script = "key.ariaDisabled; list.toSorted().map(f); URL.parse(text)";
  assert.deepEqual(tooNewInScript(script, { firefox: 113 }), [
    "api.Element.ariaDisabled",
    "javascript.builtins.Array.toSorted",
    "api.URL.parse_static",
  ]);
});
