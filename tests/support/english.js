// For the site's modules in Node, which have no page to give them a language.
import catalogue from "#words/whole/en.js";
import { addLanguage } from "../../web/words/words.js";

addLanguage("en", catalogue);

export { t as english } from "../../web/words/page.js";
