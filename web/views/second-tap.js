// A second tap lands on whatever took the first one's place. This makes it do nothing.

const CONTROLS = "button, a, label, summary, [data-light]";
/** For a finger. A mouse's double click is as the system counts it. */
const DOUBLE_TAP = { ms: 400, px: 24 };

/**
 * A control that stays as it was can be tapped again at once, unless it has `data-once`.
 * @param {HTMLElement} root
 */
export function ignoreSecondTaps(root) {
  /** @type {{ control: Element, words: string | null, tap: MouseEvent } | undefined} */
  let first;
  let isMouse = true;

  /** @param {MouseEvent} tap */
  const isSlip = (tap) => {
    if (!first) return false;
    const { clientX: x, clientY: y, timeStamp } = first.tap;
    const isSecond = isMouse
      ? tap.detail > 1
      : tap.timeStamp - timeStamp < DOUBLE_TAP.ms &&
        Math.hypot(tap.clientX - x, tap.clientY - y) < DOUBLE_TAP.px;
    // A label passes its click on to its field, in the same instant.
    if (!isSecond || tap.timeStamp === timeStamp) return false;
    const { control, words } = first;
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
      first = control && { control, words: control.textContent, tap };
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

/** @param {Event} event */
function controlOf(event) {
  const path = /** @type {Partial<Element>[]} */ (event.composedPath());
  return /** @type {Element | undefined} */ (path.find((node) => node.matches?.(CONTROLS)));
}
