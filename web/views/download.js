import { html } from "./dom.js";

/**
 * Someone's words, as a file's name without its ending.
 * @param {string} words
 */
export function fileName(words) {
  const parts = words.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return parts?.join("-").slice(0, 60) ?? "lights-out";
}

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  // The browser reads the blob after the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} name @param {string} text */
export function downloadSvg(name, text) {
  download(name, new Blob([text], { type: "image/svg+xml" }));
}
