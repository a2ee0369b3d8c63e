/** Less than this is a shaky tap. A finger shakes more than a mouse. */
const THRESHOLD_PX = { mouse: 6, finger: 10 };

/**
 * Reports a drag on an element, and swallows the click that ends it: a drag is never a press.
 * @param {HTMLElement} element
 * @param {(move: { right: number, down: number, start: PointerEvent, event: PointerEvent }) => void} onMove
 * @param {(event: PointerEvent) => void} [onEnd]
 */
export function watchDrags(element, onMove, onEnd) {
  /** @type {{ start: PointerEvent, last: PointerEvent } | undefined} */
  let drag;
  let hasMoved = false;

  element.addEventListener("pointerdown", (event) => {
    // A second finger ends the drag.
    end(event);
    drag = event.isPrimary && event.button === 0 ? { start: event, last: event } : undefined;
    hasMoved = false;
  });
  element.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary || event.buttons === 0) return;
    const [right, down] = [event.clientX - drag.last.clientX, event.clientY - drag.last.clientY];
    const least = THRESHOLD_PX[event.pointerType === "mouse" ? "mouse" : "finger"];
    if (!hasMoved && Math.hypot(right, down) < least) return;
    if (!hasMoved && scrolls(element, event, Math.abs(down) > Math.abs(right))) {
      drag = undefined;
      return;
    }
    hasMoved = true;
    element.setPointerCapture(event.pointerId);
    drag.last = event;
    onMove({ right, down, start: drag.start, event });
  });
  /** @param {PointerEvent} event */
  const end = (event) => {
    if (drag && hasMoved) onEnd?.(event);
    drag = undefined;
  };
  element.addEventListener("pointerup", end);
  element.addEventListener("pointercancel", end);
  element.addEventListener(
    "click",
    (event) => {
      // A click from the keyboard has no detail, and never ends a drag.
      if (hasMoved && event.detail > 0) event.stopPropagation();
    },
    { capture: true },
  );
}

/**
 * The browser takes a swipe over only after a few events.
 * @param {Element} element
 * @param {PointerEvent} event
 * @param {boolean} isUpright
 */
function scrolls(element, { pointerType }, isUpright) {
  const allowed = getComputedStyle(element).touchAction;
  return (
    pointerType !== "mouse" && (allowed === "auto" || (isUpright && allowed.includes("pan-y")))
  );
}
