// Fits the board to the height that its frame has, and says what height it would like.

/**
 * The board is measured in its own layout. If the frame is, or is made, that tall, it stays in that
 * layout. Otherwise it fills the frame, until the frame or the screen on show changes.
 * @param {import("../../element/element.js").LightsOutElement} element
 * @param {boolean} canFill The solver is a long form, which scrolls.
 * @param {(height: number) => void} report
 */
export function fitFrame(element, canFill, report) {
  const root = document.documentElement;
  /** @type {ResizeObserver | undefined} */
  let observer;
  const measure = () => {
    observer?.disconnect();
    element.removeAttribute("fill");
    // A new observer is called after the board's own, which arrange the Cube.
    observer = new ResizeObserver(() => {
      const height = Math.ceil(element.getBoundingClientRect().height);
      report(height);
      if (!canFill || height === innerHeight) return;
      observer?.disconnect();
      element.setAttribute("fill", "");
    });
    observer.observe(element);
  };
  root.classList.toggle("fitted", canFill);
  addEventListener("resize", measure);
  element.addEventListener("explaintoggle", measure);
  element.ready.then(measure);
  measure();
}
