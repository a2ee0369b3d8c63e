// Words about what just happened, which show wherever the page is scrolled to.
import { button, iconButton } from "../views/controls.js";
import { html } from "../views/dom.js";

const SHOWN_MS = 3500;

/** A screen reader announces changes only in a region that was there before. */
const region = document.body.appendChild(html("div", { class: "toasts", "aria-live": "polite" }));
/** @type {{ news: string, restore: () => void }[]} The latest is last, and is the one on offer. */
let undos = [];
/** @type {HTMLElement | undefined} */
let offer;

/**
 * For a moment.
 * @param {string} news
 */
export function toast(news) {
  const line = region.appendChild(html("div", { class: "toast" }, news));
  setTimeout(() => line.remove(), SHOWN_MS);
}

/**
 * Until it is dismissed.
 * @param {string} news
 * @param {HTMLElement} [action]
 * @param {() => void} [onDismiss]
 */
export function notify(news, action, onDismiss) {
  const dismiss = iconButton("Dismiss", "close", () => {
    line.remove();
    onDismiss?.();
  });
  const line = html("div", { class: "toast" }, html("span", {}, news), action, dismiss);
  return region.appendChild(line);
}

/**
 * Says what was discarded, and offers to bring it back.
 * @param {string} news
 * @param {() => void} restore
 */
export function offerUndo(news, restore) {
  undos.push({ news, restore });
  showOffer();
}

function showOffer() {
  offer?.remove();
  const last = undos.at(-1);
  const undo = () => {
    undos.pop()?.restore();
    showOffer();
  };
  const forget = () => {
    undos = [];
  };
  offer = last && notify(last.news, button("Undo", undo, { icon: "undo" }), forget);
}
