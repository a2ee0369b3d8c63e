// A button that shows beside itself what came of it.
import { button, ONCE } from "./controls.js";
import { html, setChildren } from "./dom.js";
import { messageOf } from "./words.js";

const SHOWN_MS = 4000;

/**
 * @param {Translate} t
 * @param {string} label
 * @param {() => Promise<string | HTMLElement> | undefined} act Words that it returns show for a moment.
 * @param {{ note?: string, class?: string }} [options] The note is there the rest of the time.
 */
export function reportingButton(t, label, act, { note = "", ...attributes } = {}) {
  const news = html("div", { class: "note", "aria-live": "polite" }, note);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const run = async () => {
    clearTimeout(timer);
    try {
      const outcome = (await act()) ?? note;
      setChildren(news, outcome);
      if (typeof outcome === "string") timer = setTimeout(setChildren, SHOWN_MS, news, note);
      else outcome.focus();
    } catch (error) {
      setChildren(news, html("span", { class: "failure" }, messageOf(t, error)));
    }
  };
  const action = button(label, run, { ...ONCE, ...attributes });
  return { action, element: html("div", { class: "reporting" }, action, news) };
}
