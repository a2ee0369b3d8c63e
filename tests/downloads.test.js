// What a release offers, used as someone without a clone would use it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { packDownloads } from "../scripts/downloads/pack.js";
import { open } from "./support/browser.js";
import { playShortest, says } from "./support/player.js";
import { serve } from "./support/server.js";

const scratch = mkdtempSync(join(tmpdir(), "lights-out-"));
after(() => rmSync(scratch, { recursive: true }));
const downloads = join(scratch, "downloads");
packDownloads(downloads);

test("the unzipped site and the single file play", async (t) => {
  const folder = join(scratch, "site");
  const files = unzipSync(readFileSync(join(downloads, "lights-out-site.zip")));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  assert.match(readFileSync(join(folder, "licences.txt"), "utf8"), /MIT licence/);
  const singleFile = pathToFileURL(join(downloads, "lights-out.html")).href;
  for (const address of [(await serve({ folder })).url, singleFile]) {
    const page = await open(t, `${address}?puzzle=5x5&length=3&seed=1`);
    await playShortest(page, "5x5");
    await says(page, /Solved in 3 presses/);
  }
});

test("the tarball installs, and its engine runs", () => {
  const project = join(scratch, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), `{ "type": "module" }`);
  writeFileSync(
    join(project, "main.js"),
    `import init, { analyze } from "lights-out/engine";
    await init();
    console.log(String(analyze("cube").solutions));`,
  );
  const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8" });
  const tarball = readdirSync(downloads).find((name) => name.endsWith(".tgz"));
  run("npm", "install", "--no-audit", join(downloads, tarball));
  assert.equal(run("node", "main.js").trim(), "64");
  const engine = readFileSync(join(project, "node_modules/lights-out/dist/engine.js"), "utf8");
  assert.match(engine, /MIT licence.*Rust's standard library/s);
});
