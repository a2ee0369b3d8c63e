// A page has one language, so its own code takes `t` from here. Views and the element are handed theirs.
export { pageTranslator as t } from "./words.js";
