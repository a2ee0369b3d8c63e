// Fits the board to the height that its frame has, and says what height it would like.

/** A host that follows the messages may add a margin, or lose a border. */
const SLACK = 60;

/**
 * The board is measured in its own layout. If the frame is, or is made, that tall, it stays in that
 * layout. Otherwise it fills the frame, until the frame or the screen on show changes.
 * @param {import("../../element/element.js").LightsOutElement} element
 * @param {() => boolean} canFill The solver is a long form, which scrolls.
 * @param {(height: number) => void} report
 * @returns {() => void} Measures again.
 */
export function fitFrame(element, canFill, report) {
  const root = document.documentElement;
  /** @type {ResizeObserver | undefined} */
  let observer;
  let wanted = Number.POSITIVE_INFINITY;
  let isFollowed = false;
  const measure = () => {
    observer?.disconnect();
    element.removeAttribute("fill");
    root.classList.toggle("fitted", canFill());
    // A new observer is called after the board's own, which arrange the Cube.
    observer = new ResizeObserver(() => {
      wanted = Math.ceil(element.getBoundingClientRect().height);
      report(wanted);
      if (!canFill() || isFollowed || wanted === innerHeight) return;
      observer?.disconnect();
      element.setAttribute("fill", "");
    });
    observer.observe(element);
  };
  let width = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth === width) isFollowed = Math.abs(innerHeight - wanted) <= SLACK;
    width = innerWidth;
    measure();
  });
  element.addEventListener("explaintoggle", measure);
  element.ready.then(measure);
  measure();
  return measure;
}
