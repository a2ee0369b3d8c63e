// The catalogues agree with one another, and with the code.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { argumentsOf, readLanguage } from "../scripts/build/words.js";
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
