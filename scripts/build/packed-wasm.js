// The wasm as the single files hold it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";

/**
 * Gzipped, in base 64. Zopfli packs 6% tighter than Node but takes seconds, so its result is kept.
 * @param {string} file
 */
export async function packedWasm(file) {
  const [wasm, kept] = [readFileSync(file), `${file}.gz`];
  if (!existsSync(kept) || !gunzipSync(readFileSync(kept)).equals(wasm))
    writeFileSync(kept, await gzipAsync(wasm, { numiterations: 1 }));
  return readFileSync(kept, "base64");
}
