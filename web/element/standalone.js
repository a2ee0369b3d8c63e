// dist/lights-out.standalone.js: the element with the wasm and every language inside, for tools that move or inline scripts.
import "../engine/packed-wasm.js";
import "#words/inside.js";
import "./define.js";
