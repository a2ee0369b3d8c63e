// What every page of the site starts with: its theme, its header, the engine and offline play.

import { keepFindingsIn } from "../engine/findings.js";
import init from "../engine/load.js";
import { button, trouble } from "../views/controls.js";
import { html } from "../views/dom.js";
import { keepFocusIn } from "../views/focus.js";
import { ignoreSecondTaps } from "../views/second-tap.js";
import { t } from "../words/page.js";
import { tellOfCutPastes } from "./cut-pastes.js";
import { languageButton } from "./language-button.js";
import { currentLink, linkTo } from "./links.js";
import { keepOffline, keepTeachersFiles } from "./offline.js";
import { store, tabStore } from "./storage.js";

const PAGES = /** @type {const} */ ([
  ["play", "./"],
  ["solver", "solver.html"],
  ["learn", "learn.html"],
  ["teach", "embed.html"],
]);

export const theme = currentLink().get("theme") ?? undefined;

if (theme) document.documentElement.dataset.theme = theme;
keepOffline();
ignoreSecondTaps(
  document.documentElement,
  tabStore.record("tap", () => true),
);
keepFocusIn(document.documentElement);
tellOfCutPastes();
keepFindingsIn(tabStore.record("findings", ({ boards }) => Array.isArray(boards)));

/**
 * For every page but the pupil's, which has a heading and a warning of its own.
 * @param {(typeof PAGES)[number][0]} current
 */
export function addHeader(current) {
  if (current === "teach") keepTeachersFiles();
  const links = PAGES.map(([name, page]) =>
    html(
      "a",
      { href: linkTo(page, {}), "aria-current": name === current && "page" },
      t(`site.page.${name}`),
    ),
  );
  const logo = html(
    "span",
    { class: "logo" },
    html("img", { src: "assets/icon.svg", alt: "" }),
    html("span", {}, "Lights Out"),
  );
  const nav = html("nav", { "aria-label": t("site.navigation") }, ...links, languageButton());
  document.body.prepend(html("header", {}, logo, nav));
  store.whenUnsaved(() =>
    document.body.prepend(html("p", { class: "not-saving", role: "alert" }, t("site.notSaving"))),
  );
}

/**
 * An element that the page's HTML is known to have.
 * @param {string} selector
 */
export function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * For pages that need the engine before they have a board.
 * @param {() => void | Promise<void>} start
 */
export async function withEngine(start) {
  try {
    await init(t);
    await start();
  } catch (error) {
    const retry = button(t("site.tryAgain"), () => location.reload());
    part("main").append(trouble(t, error, retry));
  }
}
