// When the control in use goes, the keyboard is not sent back to the top of the page.

const STOPS = "lights-out, button, a[href], input, textarea, summary, [tabindex='0']";

/** @param {Element} element */
const isOnShow = (element) => element.getClientRects().length > 0;

/**
 * The focus moves to the nearest control that is left.
 * @param {HTMLElement} root
 */
export function keepFocusIn(root) {
  /** @param {Event} event */
  const watch = (event) => {
    const path = event.composedPath().filter((node) => node instanceof HTMLElement);
    const used = path.find((node) => node.matches(":focus"));
    // The control's own listeners come first, and may place the focus better.
    if (used) setTimeout(() => isDropped(used) && rescue(path));
  };
  for (const type of ["click", "keydown", "change"])
    root.addEventListener(type, watch, { capture: true });
}

/** @param {HTMLElement} used */
function isDropped(used) {
  const { activeElement, body } = used.ownerDocument;
  return !isOnShow(used) && (activeElement === body || used.matches(":focus"));
}

/** @param {HTMLElement[]} path From the control outwards. */
function rescue(path) {
  for (const around of path.filter(isOnShow)) {
    const inside = /** @type {HTMLElement[]} */ ([...around.querySelectorAll(STOPS)]);
    const stop = around.matches("lights-out")
      ? around
      : inside.find((stop) => isOnShow(stop) && !stop.matches("button[tabindex='-1']"));
    if (stop) return stop.focus({ preventScroll: true });
  }
}
