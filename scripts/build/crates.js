// The Rust code that is linked into the wasm, for the licence notices.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, runForOutput } from "../setup/shell.js";
import { WASM_TARGET } from "../setup/tools.js";
import { holdersIn } from "./notices.js";

/** @import { Part } from "./notices.js" */

/** Kept until the engine is compiled again, so that a warm build runs no Cargo. */
export const LIST_OF_CRATES = join(root, "build/wasm/crates.json");

/**
 * Cargo does not list these. They are from the toolchain's share/doc/rust/COPYRIGHT-library.html.
 * @type {Part[]}
 */
const STANDARD_LIBRARY = [
  ["Rust's standard library", "MIT", "Copyright (c) The Rust Project Developers"],
  ["Rust's Unicode tables", "Unicode-3.0", "Copyright © 1991-2024 Unicode, Inc."],
  ["dlmalloc", "MIT", "Copyright (c) 2014 Alex Crichton"],
  ["hashbrown", "MIT", "Copyright (c) 2016 Amanieu d'Antras"],
  ["rustc-demangle", "MIT", "Copyright (c) 2014 Alex Crichton"],
].map(([name, licence, holder]) => ({ name, licence, holders: [holder] }));

/** @returns {Part[]} */
export function partsOfWasm() {
  if (!existsSync(LIST_OF_CRATES)) writeFileSync(LIST_OF_CRATES, JSON.stringify(linkedCrates()));
  return [...STANDARD_LIBRARY, ...JSON.parse(readFileSync(LIST_OF_CRATES, "utf8"))];
}

/** @returns {Part[]} */
function linkedCrates() {
  /** @param {string} command */
  const cargo = (command) => runForOutput("cargo", ...command.split(" "));
  // The metadata alone would count what only macros, build scripts and tests use.
  const linked = cargo(
    `tree --package lights-out-wasm --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none --color never`,
  ).match(/^\S+ v\S+/gm);
  /** @type {{ packages: any[], workspace_members: string[] }} */
  const { packages, workspace_members: ours } = JSON.parse(
    cargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`),
  );
  return packages
    .filter(
      ({ id, name, version }) => !ours.includes(id) && linked?.includes(`${name} v${version}`),
    )
    .map(({ name, license, manifest_path, authors }) => ({
      name,
      licence: license,
      holders: holdersIn(dirname(manifest_path), authors),
    }));
}
