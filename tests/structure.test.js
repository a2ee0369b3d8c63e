// The shape that docs/architecture.md describes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import { root } from "../scripts/setup/shell.js";

const LAYERS = ["words", "engine", "views", "element", "site", "teach", "pages"];

/** Each file's path inside the folder, and its code. */
function sources(folder, pattern) {
  const files = readdirSync(join(root, folder), { recursive: true }).filter((file) =>
    pattern.test(file),
  );
  assert(files.length > 0);
  return files.map((file) => [file, readFileSync(join(root, folder, file), "utf8")]);
}

const matches = (code, pattern) => [...code.matchAll(pattern)].map(([, found]) => found);

function assertNoCycle(edges) {
  const done = new Set();
  const visit = (name, path) => {
    assert(!path.includes(name), [...path, name].join(" → "));
    if (done.has(name)) return;
    for (const [from, to] of edges) if (from === name && to !== name) visit(to, [...path, name]);
    done.add(name);
  };
  assert(edges.length > 0);
  for (const [from] of edges) visit(from, []);
}

/** Static and dynamic imports, of code, of types and of styles. */
function importsIn(file, code) {
  const paths = matches(code, /\b(?:from|import)\s*\(?\s*["`](\.[^"`]+)["`]/g);
  return paths.map((path) => [file, relative(".", join(dirname(file), path))]);
}

const layer = (file) => LAYERS.indexOf(file.split("/")[0]);
const folder = (file) => file.split("/").slice(0, -1).slice(0, 2).join("/");
const breaksLayers = ([from, to]) =>
  layer(to) > layer(from) || (to.startsWith("pages/") && folder(to) !== folder(from));

const withoutComments = (code) => code.replace(/\/\*.*?\*\//gs, "");
const web = sources("web", /\.(js|css)$/);
const imports = web.flatMap(([file, code]) => importsIn(file, withoutComments(code)));

test("in web/, imports point up the layers, and no page imports from another", () => {
  assert.deepEqual(
    web.flatMap(([file]) => (layer(file) < 0 ? [file] : [])),
    ["package-engine.js"],
  );
  const layered = web.filter(([file]) => layer(file) >= 0);
  assert.deepEqual(
    layered.flatMap(([file, code]) => importsIn(file, code)).filter(breaksLayers),
    [],
  );
});

test("in web/, no two modules import each other, nor two folders", () => {
  assertNoCycle(imports);
  assertNoCycle(
    imports
      .map((ends) => ends.map(folder))
      .filter((ends) => ends.every((name) => name.includes("/"))),
  );
});

test("the check sees a dynamic import, and one of a type", () => {
  const code =
    'import("../notes/a.js"); /** @type {import("../board/b.js").B} */ import("./own/c.js")';
  const found = importsIn("pages/builder/builder.js", code).filter(breaksLayers);
  assert.deepEqual(
    found.map(([, to]) => to),
    ["pages/notes/a.js", "pages/board/b.js"],
  );
});

test("the history, storage, the clipboard and choosing a file each have one owner", () => {
  for (const [use, owner] of [
    [/\bhistory(\.(state|\w+State|go|back|forward)\b|\[)|"popstate"/, "site/history.js"],
    [/\b(local|session)Storage\b/, "site/storage.js"],
    [/navigator\.clipboard/, "views/clipboard.js"],
    [/type: "file"/, "views/file-chooser.js"],
  ])
    assert.deepEqual(
      web.flatMap(([file, code]) => (use.test(code) ? [file] : [])),
      [owner],
    );
});

test("views and the element are handed their language, and no page watches an element's attributes", () => {
  const usersOf = (pattern) => web.flatMap(([file, code]) => (pattern.test(code) ? [file] : []));
  const withPageLanguage = usersOf(/words\/page\.js|pageTranslator/);
  assert(withPageLanguage.includes("site/page.js"));
  assert.deepEqual(
    withPageLanguage.filter((file) => /^(engine|views|element)\//.test(file)),
    [],
  );
  assert.deepEqual(usersOf(/MutationObserver/), []);
});

test("in the core, no two modules import each other", () => {
  const files = sources("crates/core/src", /\.rs$/).map(([file, code]) => [
    file.replace(/(\/mod)?\.rs$/, ""),
    code.replace(/\/\/.*/g, ""),
  ]);
  const owners = new Map();
  for (const [, module, names] of new Map(files).get("lib").matchAll(/pub use (\w+)::([^;]+);/g))
    for (const name of names.match(/\w+/g)) owners.set(name, module);

  const top = (path) => path.split("/")[0];
  const crosswise = files.flatMap(([path, code]) =>
    matches(code, /crate::(\{[^}]+|\w+)/g).flatMap((names) =>
      names.match(/\w+/g).map((name) => [top(path), owners.get(name) ?? name]),
    ),
  );
  assertNoCycle(crosswise);

  // Within a folder, anything from `super` that is not a sibling file is the folder's own module.
  const isFile = (path) => files.some(([other]) => other === path);
  const inside = files
    .filter(([path]) => path.includes("/"))
    .flatMap(([path, code]) => [
      [dirname(path), path],
      ...matches(code, /super::(\{[^}]+|\w+)/g)
        .flatMap((names) => names.match(/\w+/g))
        .map((name) => [
          path,
          isFile(`${dirname(path)}/${name}`) ? `${dirname(path)}/${name}` : dirname(path),
        ]),
    ]);
  assertNoCycle(inside);
});
