import { catchBack } from "./history.js";

/**
 * Makes the browser's Back close Explain, and stay on the page.
 * @param {import("../element/element.js").LightsOutElement} element
 */
export function closeExplainOnBack(element) {
  /** @type {(() => void) | undefined} */
  let release;
  element.addEventListener("explaintoggle", (event) => {
    const { open } = /** @type {CustomEvent} */ (event).detail;
    release?.();
    release = open ? catchBack(() => element.closeExplain(), { outranksForward: true }) : undefined;
  });
}
