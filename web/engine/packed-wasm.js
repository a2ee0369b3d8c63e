// For a file that stands alone: the engine is loaded from the copy inside it.
import { loadFrom } from "./load.js";

loadFrom(() => {
  const packed = Uint8Array.from(atob(PACKED_WASM), (character) => character.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
});
