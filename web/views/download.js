import { html } from "./dom.js";

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  // The browser reads the blob after the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} name @param {SVGElement} picture */
export function downloadSvg(name, picture) {
  download(
    name,
    new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" }),
  );
}
