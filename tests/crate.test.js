// What `cargo package` would publish of lights-out-core.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, runForOutput } from "../scripts/setup/shell.js";

test("the packaged crate has its README, its sentences and the project's licence", () => {
  const command = "package --list --allow-dirty --quiet --package lights-out-core";
  const files = runForOutput("cargo", ...command.split(" ")).split(/\s+/);
  for (const file of ["README.md", "LICENSE", "src/error/build.rs", "src/error/errors.json"])
    assert(files.includes(file), file);
  const read = (path) => readFileSync(join(root, path), "utf8");
  assert.equal(read("crates/core/LICENSE"), read("LICENSE"));
});
