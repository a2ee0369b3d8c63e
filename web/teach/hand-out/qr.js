// A link as a QR code, to be scanned from a screen or a sheet of paper.
import { encode } from "uqr";
import { svg } from "../../views/dom.js";

/** In squares. Scanners need this much white around the code. */
const QUIET_ZONE = 4;

/**
 * Throws if the link is too long for one.
 * @param {string} link
 */
export function qrCode(link) {
  const { size, data } = encoded(link);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": "QR code of the link",
      "shape-rendering": "crispEdges",
    },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: squares.join(""), fill: "#000" }),
  );
}

/** @param {string} link */
function encoded(link) {
  try {
    return encode(link, { border: QUIET_ZONE });
  } catch (cause) {
    throw new Error("This link is too long for a QR code. Send the link or a file instead.", {
      cause,
    });
  }
}
