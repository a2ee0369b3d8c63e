// What every page of the site starts with: its theme, its header, the engine and offline play.
import { keepFindingsIn } from "../engine/findings.js";
import init from "../engine/load.js";
import { button, trouble } from "../views/controls.js";
import { html } from "../views/dom.js";
import { keepFocusIn } from "../views/focus.js";
import { ignoreSecondTaps } from "../views/second-tap.js";
import { currentLink } from "./links.js";
import { keepOffline } from "./offline.js";
import { store, tabStore } from "./storage.js";

const PAGES = { Play: "./", Solver: "solver.html", Learn: "learn.html", Teach: "embed.html" };

export const theme = currentLink().get("theme") ?? undefined;

if (theme) document.documentElement.dataset.theme = theme;
keepOffline();
ignoreSecondTaps(
  document.documentElement,
  tabStore.record("tap", () => true),
);
keepFocusIn(document.documentElement);
keepFindingsIn(tabStore.record("findings", ({ boards }) => Array.isArray(boards)));

const NOT_SAVING =
  "This browser is not saving your work. It will be gone when you leave this page.";

/**
 * For every page but the pupil's, which has a heading and a warning of its own.
 * @param {keyof typeof PAGES} current
 */
export function addHeader(current) {
  const links = Object.entries(PAGES).map(([name, href]) =>
    html("a", { href, "aria-current": name === current && "page" }, name),
  );
  const logo = html(
    "span",
    { class: "logo" },
    html("img", { src: "assets/icon.svg", alt: "" }),
    html("span", {}, "Lights Out"),
  );
  document.body.prepend(html("header", {}, logo, html("nav", { "aria-label": "Site" }, ...links)));
  store.whenUnsaved(() =>
    document.body.prepend(html("p", { class: "not-saving", role: "alert" }, NOT_SAVING)),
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
    await init();
    await start();
  } catch (error) {
    const retry = button("Try again", () => location.reload());
    part("main").append(trouble(error, retry));
  }
}
