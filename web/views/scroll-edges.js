// An edge fades where there is more to scroll to beyond it.
import { update } from "./dom.js";

/** @param {HTMLElement} element It scrolls its one child. */
export function fadeScrolledEdges(element) {
  const note = () => {
    const { scrollLeft: left, scrollTop: top } = element;
    const right = element.scrollWidth - element.clientWidth - left;
    const bottom = element.scrollHeight - element.clientHeight - top;
    element.classList.toggle("scrolls", left + right > 1 || top + bottom > 1);
    for (const [side, more] of Object.entries({ left, right, top, bottom }))
      update(element, { [`--more-${side}`]: more > 1 ? 1 : 0 });
  };
  element.addEventListener("scroll", note);
  const watcher = new ResizeObserver(note);
  for (const each of [element, ...element.children]) watcher.observe(each);
}
