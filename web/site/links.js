// Links hold the same names as the element's attributes.

import { Refusal, unless } from "../engine/refusal.js";
import { t } from "../words/page.js";

/** Hosts refuse longer addresses, but they never see a fragment. */
const LONGEST_QUERY = 4000;
/** Browsers refuse longer ones. */
const LONGEST_FRAGMENT = 1_000_000;

/** A long link is all fragment, and a mail program may add a query of its own to it. */
export function currentLink() {
  const fragment = location.hash.includes("=") ? location.hash.slice(1) : "";
  const link = new URLSearchParams(location.search);
  for (const [name, value] of new URLSearchParams(fragment)) link.set(name, value);
  return link;
}

/**
 * A language in the present address goes with the visitor from page to page.
 * @param {string} page
 * @param {URLSearchParams | Record<string, string>} parameters
 */
export function linkTo(page, parameters) {
  const [link, lang] = [new URLSearchParams(parameters), currentLink().get("lang")];
  if (lang && !link.has("lang")) link.set("lang", lang);
  // These three are legal in a query, and keep a board readable.
  const query = String(link).replace(/%(2F|3A|2C)/g, decodeURIComponent);
  if (query.length > LONGEST_FRAGMENT) throw new Refusal(t("site.tooLargeForLink"));
  const url = new URL(page, location.href);
  url[query.length > LONGEST_QUERY ? "hash" : "search"] = query;
  return url.href;
}

/** For a friend, who has a language of their own. @param {string} link */
export function withoutLanguage(link) {
  return link.replace(/([?#&])lang=[^&#]*&?/, "$1").replace(/[?#&]$/, "");
}

/** Whether it works on this computer alone. @param {string} link */
export function isLocal(link) {
  return ["127.0.0.1", "localhost", "[::1]"].includes(new URL(link).hostname);
}

/**
 * `npm start -- --host` tells its own computer, in a cookie, the address that others must use.
 * @param {string} link
 */
export function shareable(link) {
  const url = new URL(link);
  const cookies = isLocal(link) ? unless(DOMException, () => document.cookie) : "";
  url.hostname = cookies?.match(`lights-out-room-${url.port}=([^;]+)`)?.[1] ?? url.hostname;
  return url.href;
}
