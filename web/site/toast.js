// Words about what just happened, which show wherever the page is scrolled to.

import { button, iconButton } from "../views/controls.js";
import { html } from "../views/dom.js";
import { t } from "../words/page.js";
import { view } from "./history.js";

const SHOWN_MS = 3500;

/** A screen reader announces changes only in a region that was there before. */
const region = document.body.appendChild(html("div", { class: "toasts", "aria-live": "polite" }));

/**
 * For a moment.
 * @param {string} news
 */
export function toast(news) {
  const line = region.appendChild(html("div", { class: "toast" }, news));
  setTimeout(() => line.remove(), SHOWN_MS);
}

/**
 * A page's Undo for what it discards. The offer lasts until it is dismissed, and over a reload.
 * @template Discarded Plain data.
 * @param {(discarded: Discarded) => void} restore
 * @returns {(news: string, discarded: Discarded) => void} Makes the offer.
 */
export function undoable(restore) {
  /** @returns {{ news: string, discarded: Discarded }[]} The latest is last, and is on offer. */
  const undos = () => view.read().undos ?? [];
  const offer = html("div", { class: "toast" });
  /** @param {ReturnType<typeof undos>} next */
  function show(next) {
    view.write({ undos: next });
    const last = next.at(-1);
    if (!last) return offer.remove();
    const undo = () => {
      show(next.slice(0, -1));
      restore(last.discarded);
    };
    offer.replaceChildren(
      html("span", {}, last.news),
      button(t("site.undo"), undo, { icon: "undo" }),
      iconButton(t("site.dismiss"), "close", () => show([])),
    );
    region.append(offer);
  }
  show(undos());
  return (news, discarded) => show([...undos(), { news, discarded }]);
}
