// Packs dist/ in the three forms that need no Rust: the site, the single file and the package.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { filesIn, root, run } from "../setup/shell.js";

const dist = join(root, "dist");

/** @param {string} folder Is emptied first. */
export function packDownloads(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "lights-out-site.zip"), zippedSite());
  cpSync(join(dist, "lights-out.html"), join(folder, "lights-out.html"));
  packTarball(folder);
}

function zippedSite() {
  const files = filesIn(dist).map((name) => [name, readFileSync(join(dist, name))]);
  return zipSync(Object.fromEntries(files));
}

/**
 * Packs a copy that has no scripts, because "prepare" would build dist/ again.
 * @param {string} folder
 */
function packTarball(folder) {
  const copy = join(folder, "package");
  for (const name of ["dist", "LICENSE", "README.md"]) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest, null, 2));
  run("npm", "pack", copy, "--pack-destination", folder, "--loglevel=error");
  rmSync(copy, { recursive: true });
}
