// For a bundle that has no page to give it a language.
import english from "#words/element/en.js";
import { addLanguage } from "./words.js";

addLanguage("en", english);
