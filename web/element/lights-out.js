// dist/lights-out.js: the element in English. Each other language is one more file beside it.
import "#words/beside.js";

export { LightsOutElement } from "./define.js";
