// The parts of a page where a teacher fills in a form beside its preview.
import { setAddress, view } from "../site/history.js";
import { currentLink } from "../site/links.js";
import { theme } from "../site/page.js";
import { tabStore } from "../site/storage.js";
import { undoable } from "../site/toast.js";
import { html } from "../views/dom.js";
import { t } from "../words/page.js";

/**
 * An unfinished form, which outlasts a reload, Back, and leaving the page for a while.
 * @template {Record<string, string>} Values
 * @param {string} name
 * @param {Values} defaults
 */
export function formDraft(name, defaults) {
  /** @type {import("../site/storage.js").Stored<Values>} */
  const record = tabStore.record(`draft/${name}`, () => true);
  const [own, latest] = [view.read().draft, record.read()];
  const linked = [...currentLink()].filter(([field]) => Object.hasOwn(defaults, field));
  const isFromLink = !own && linked.length > 0;
  // A link that gives only the puzzle changes only that. Any other gives the whole form.
  const keepsLatest = linked.every(([field]) => field === "puzzle");
  /** @type {Values} */
  const opened = {
    ...defaults,
    ...(own ?? { ...(keepsLatest && latest), ...Object.fromEntries(linked) }),
  };
  const differs = latest && Object.keys(opened).some((field) => opened[field] !== latest[field]);

  /** @param {Values} draft It stays out of the address, which browsers print on a pupil's sheet. */
  const keep = (draft) => {
    setAddress("replace", theme ? { theme } : {}, { ...view.read(), draft });
    record.write(draft);
  };
  /** @param {(values: Values) => void} restore */
  const undoBy = (restore) => {
    const offerUndo = undoable(restore);
    if (isFromLink && differs) offerUndo(t("teach.linkChangedForm"), latest);
    return offerUndo;
  };
  return { opened, keep, undoBy };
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

/** @param {import("../element/settings.js").Tool} tool */
export const toolName = (tool) => t(`teach.tool.${tool}`);

/** Short enough to read out, and too many for a pupil to try. */
export function randomSeed() {
  return String(Math.floor(Math.random() * 1_000_000));
}
