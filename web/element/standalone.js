// dist/lights-out.standalone.js: the element with the wasm inside, for tools that move or inline scripts.
import "../engine/packed-wasm.js";
import "./lights-out.js";
