// The parts of a page where a teacher fills in a form beside its preview.
import { setAddress, view } from "../site/history.js";
import { currentLink } from "../site/links.js";
import { theme } from "../site/page.js";
import { tabStore } from "../site/storage.js";
import { html } from "../views/dom.js";

/**
 * An unfinished form, which outlasts a reload, Back, and leaving the page for a while.
 * @template {Record<string, string>} Values
 * @param {string} name
 * @param {Values} defaults
 */
export function formDraft(name, defaults) {
  const latest = tabStore.record(`draft/${name}`, () => true);
  const linked = [...currentLink()].filter(([field]) => Object.hasOwn(defaults, field));
  /** @type {Values} This history entry's, or else the link's, or else the tab's latest. */
  const opened = {
    ...defaults,
    ...(view.read().draft ?? (linked.length > 0 ? Object.fromEntries(linked) : latest.read())),
  };
  /** @param {Values} draft It stays out of the address, which browsers print on a pupil's sheet. */
  const keep = (draft) => {
    setAddress("replace", theme ? { theme } : {}, { draft });
    latest.write(draft);
  };
  return { opened, keep };
}

/** @param {string} title @param {import("../views/dom.js").Child[]} content */
export function stage(title, ...content) {
  return html("section", { class: "stage" }, html("h2", {}, title), ...content);
}

/**
 * Shows the name of a control that already has one for screen readers.
 * @param {HTMLElement} control
 */
export function titled(control) {
  const name = html("span", { "aria-hidden": "true" }, control.getAttribute("aria-label") ?? "");
  return html("div", { class: "field" }, name, control);
}

/** Short enough to read out, and too many for a pupil to try. */
export function randomSeed() {
  return String(Math.floor(Math.random() * 1_000_000));
}
