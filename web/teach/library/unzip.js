import { unzipSync } from "fflate";

/**
 * The files that the filter lets through. A damaged zip, which can fail in any way, has none.
 * @param {Uint8Array} zip
 * @param {import("fflate").UnzipFileFilter} filter
 * @returns {Record<string, Uint8Array>}
 */
export function filesInZip(zip, filter) {
  try {
    return unzipSync(zip, { filter });
  } catch {
    return {};
  }
}
