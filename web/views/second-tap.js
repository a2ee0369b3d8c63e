// A second tap lands on whatever took the first one's place. This makes it do nothing.

const CONTROLS = "button, a, label, summary, dialog, [data-light], [data-once]";
/** For a finger. A mouse's double click is as the system counts it. */
const DOUBLE_TAP = { ms: 400, px: 24 };

/** @typedef {{ x: number, y: number, time: number }} Spot */

/**
 * A control that stays as it was can be tapped again at once, unless it has `data-once`.
 * @param {HTMLElement} root
 * @param {{ read: () => Spot | undefined, write: (spot: Spot) => void }} [lastLink] Carries a tap on a link to the next page.
 */
export function ignoreSecondTaps(root, lastLink) {
  /** @type {(Spot & { control?: Element, words?: string | null }) | undefined} */
  let first = lastLink?.read();
  let isMouse = true;

  /** @param {MouseEvent} tap */
  const isSlip = (tap) => {
    if (!first) return false;
    const [{ x, y, time, control, words }, now] = [first, spotOf(tap)];
    const isSecond = isMouse
      ? tap.detail > 1
      : now.time - time < DOUBLE_TAP.ms && Math.hypot(now.x - x, now.y - y) < DOUBLE_TAP.px;
    // A label passes its click on to its field, in the same instant.
    if (!isSecond || (!isMouse && now.time === time)) return false;
    if (!control) return true;
    if (control === controlOf(tap))
      return control.textContent !== words || control.hasAttribute("data-once");
    const tree = /** @type {Partial<DocumentOrShadowRoot>} */ (control.getRootNode());
    return !control.contains(tree.elementFromPoint?.(x, y) ?? null);
  };
  /** @param {MouseEvent} tap */
  const judge = (tap) => {
    // A click from the keyboard has no detail.
    if (tap.detail === 0) return;
    if (isSlip(tap)) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else if (tap.type === "click") {
      const control = controlOf(tap);
      first = control && { control, words: control.textContent, ...spotOf(tap) };
      if (control?.matches("a")) lastLink?.write(spotOf(tap));
    }
  };
  const notePointer = (/** @type {PointerEvent} */ { pointerType }) => {
    isMouse = pointerType === "mouse";
  };
  root.addEventListener("pointerdown", notePointer, { capture: true });
  // Going down is what moves the focus and selects text.
  root.addEventListener("mousedown", judge, { capture: true });
  root.addEventListener("click", judge, { capture: true });
}

/** @param {MouseEvent} tap */
function spotOf({ clientX, clientY, timeStamp }) {
  return { x: clientX, y: clientY, time: performance.timeOrigin + timeStamp };
}

/** @param {Event} event */
function controlOf(event) {
  const path = /** @type {Partial<Element>[]} */ (event.composedPath());
  return /** @type {Element | undefined} */ (path.find((node) => node.matches?.(CONTROLS)));
}
