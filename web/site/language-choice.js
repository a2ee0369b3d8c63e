// The site's language: the link's, or else the visitor's last choice, or else the browser's.
import { codeOf } from "../words/languages.js";
import { currentLink } from "./links.js";
import { store } from "./storage.js";

/** @type {import("./storage.js").Stored<{ code: string }>} */
export const lastChoice = store.record("language", ({ code }) => codeOf(code));

export function wantedLanguage() {
  const linked = currentLink().get("lang");
  const tags = linked ? [linked] : [lastChoice.read()?.code, ...navigator.languages];
  return tags.map(codeOf).find(Boolean) ?? "en";
}
