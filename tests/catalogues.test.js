// The catalogues agree with one another, and with the code.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { test } from "node:test";
import { cataloguesToLoad } from "../scripts/build/page-needs.js";
import { argumentsOf, readLanguage } from "../scripts/build/words.js";
import { keysIn, wordsOfLateScreens } from "../scripts/build/words-used.js";
import { root } from "../scripts/setup/shell.js";
import { LANGUAGES } from "../web/words/languages.js";
import { bundledCatalogue } from "./support/catalogues.js";

const english = readLanguage("en");
const tagsIn = (message) => [...new Set(message.match(/<\/?(dfn|math|a)>/g))].sort();
const namesIn = (message) => Object.keys(argumentsOf(message)).sort();

for (const code of Object.keys(LANGUAGES).slice(1))
  test(`${code} has every message, with the same arguments and markup`, () => {
    const own = readLanguage(code);
    assert.deepEqual(Object.keys(own).sort(), Object.keys(english).sort());
    const faults = Object.entries(english).flatMap(([key, message]) => {
      const [theirs, ours] = [own[key], message].map((each) =>
        String([namesIn(each), tagsIn(each)]),
      );
      return own[key] && theirs === ours ? [] : [`${key}: ${theirs}, not ${ours}`];
    });
    assert.deepEqual(faults, []);
  });

test("every message is used, and every one that a page's HTML names is there", () => {
  const code = readdirSync(join(root, "web"), { recursive: true })
    .filter((file) => /\.(js|html)$/.test(file))
    .map((file) => readFileSync(join(root, "web", file), "utf8"))
    .join("\n");
  const families = [...code.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map(([, start]) => start);
  // The engine names its errors.
  const isUsed = (key) =>
    code.includes(`"${key}"`) || ["errors.", ...families].some((start) => key.startsWith(start));
  assert.deepEqual(
    Object.keys(english).filter((key) => !isUsed(key)),
    [],
  );
  for (const [, key] of code.matchAll(/data-message="([^"]+)"/g)) assert(key in english, key);
});

test("the build finds a key that is spelt out, and every key of a family", () => {
  const keys = ["play.hint", "play.tool.new", "play.tool.undo", "solver.a", "site.b"];
  const code = `t(x ? "play.hint" : y), t(\`play.tool.\${name}\`), site.b, "solver.html"`;
  assert.deepEqual(keysIn(code, keys), keys.slice(0, 3));
});

test("no key is put together in a way that hides its catalogue from the build", () => {
  const sources = readdirSync(join(root, "web"), { recursive: true })
    .filter((file) => file.endsWith(".js"))
    .map((file) => [file, readFileSync(join(root, "web", file), "utf8")]);
  const hidesKey = (code) =>
    [...code.matchAll(/\bt\(\s*`\$\{(\w*)/g)].some(
      ([, name]) => !new RegExp(`const ${name} = .*["\`][a-z]+\\.`).test(code),
    );
  assert(hidesKey(`t(\`\${part}.title\`)`));
  assert.deepEqual(
    sources.flatMap(([file, code]) => (hidesKey(code) ? [file] : [])),
    [],
  );
});

test("a page loads every catalogue that it can reach, but those that a late screen fetches itself", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "lights-out-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const scripts = {};
  const script = (name, catalogues, lazy = [], entryPoint = undefined) => {
    const path = relative(root, join(folder, name));
    const keys = catalogues.map((each) => Object.keys(english).find((key) => key.startsWith(each)));
    writeFileSync(join(root, path), JSON.stringify(keys));
    scripts[path] = { entryPoint, imports: lazy.map((path) => ({ path, kind: "dynamic-import" })) };
    return path;
  };
  const editor = "web/element/edit/edit-screen.js";
  assert.deepEqual(wordsOfLateScreens().get(editor), ["solver"]);
  const screen = script("screen", ["solver"], [script("photo", ["solver", "sheet"])], editor);
  const page = script("page", ["game"], [screen, script("lesson", ["learn"])]);
  assert.deepEqual(cataloguesToLoad('<p data-message="site.tryAgain">', [page], scripts), [
    "game",
    "learn",
    "sheet",
    "site",
  ]);
});

test("the package's engine holds no words but a figure's and its loader's", () => {
  const held = keysIn(readFileSync(join(root, "dist/engine.js"), "utf8"), Object.keys(english));
  assert(held.includes("board.load.missing") && held.includes("board.figure.badMarks"));
  assert.deepEqual(
    held.filter((key) => !key.startsWith("board.") || key === "board.zoomIn"),
    [],
  );
});

test("a missing or empty message falls back to English, with English plurals", async () => {
  const source = {
    one: "{n, plural, one {# press} other {# presses}}",
    two: "Two",
    name: "Hi {name}",
  };
  const code = await bundledCatalogue("zh", { two: "", name: "你好 {name}" }, source);
  const { default: words } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  assert.deepEqual(
    [words.one({ n: 1 }), words.two(), words.name({ name: "Sam" }), words.name({ name: "سام" })],
    ["1 press", "Two", "你好 Sam", "你好 \u2068سام\u2069"],
  );
});
