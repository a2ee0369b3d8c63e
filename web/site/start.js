// The first script of every page. It loads the visitor's language, and only then runs the page's own.
import { LANGUAGES } from "../words/languages.js";
import { t } from "../words/page.js";
import { addLanguage } from "../words/words.js";
import { wantedLanguage } from "./language-choice.js";

const failure = /** @type {HTMLTemplateElement} */ (document.getElementById("cannot-start"))
  .content;
const script = /** @type {HTMLLinkElement} */ (document.getElementById("page-script")).href;

start().catch((error) => {
  document.querySelector("main")?.replaceChildren(failure);
  console.error(error);
});

async function start() {
  // With no network, only a language that has been used before is there.
  for (const code of new Set([wantedLanguage(), ...Object.keys(LANGUAGES)])) {
    const module = await import(CATALOGUE_PATHS[code]).catch(() => undefined);
    if (!module) continue;
    addLanguage(/** @type {keyof typeof LANGUAGES} */ (code), module.default);
    break;
  }
  const { code, direction, catalogue } = t;
  Object.assign(document.documentElement, { lang: code, dir: direction });
  for (const root of [document, failure])
    for (const element of root.querySelectorAll("[data-message]"))
      element.textContent = catalogue[element.getAttribute("data-message") ?? ""](undefined);
  await import(script);
}
