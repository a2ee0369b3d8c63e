// Loads the one engine that every board on a page shares.

import instantiate from "#wasm";
import { inThisLanguage, t } from "../words/words.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

let hasLoaded = false;
let announce = () => {};

/**
 * Resolves at the first load that works, whoever asked for it and however many failed before.
 * @type {Promise<void>}
 */
export const loaded = new Promise((resolve) => {
  announce = resolve;
});

export const isLoaded = () => hasLoaded;

/** @type {() => Promise<BufferSource>} */
let readBytes = readFile;

/**
 * For the single file, which carries its wasm inside.
 * @param {typeof readBytes} source
 */
export function loadFrom(source) {
  readBytes = source;
}

/** Resolves to the compiled module, which workers reuse. After a failure it tries afresh. */
export default function init() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load() {
  const say = inThisLanguage(t);
  if (typeof WebAssembly === "undefined") {
    throw new Error(say("board.load.turnedOff"));
  }
  // Compiling from bytes works whatever type the host serves them as.
  const bytes = await readBytes();
  try {
    const module = await WebAssembly.compile(bytes);
    await instantiate({ module_or_path: module });
    hasLoaded = true;
    announce();
    return module;
  } catch (cause) {
    const fix = WebAssembly.validate(bytes)
      ? say("board.load.forbidden", { keyword: "'wasm-unsafe-eval'" })
      : say("board.load.damaged");
    throw new Error(fix, { cause });
  }
}

async function readFile() {
  const say = inThisLanguage(t);
  if (/^(data|blob):/.test(import.meta.url)) throw new Error(say("board.load.copied"));
  const url = new URL(WASM_PATH, import.meta.url);
  try {
    // Node cannot fetch a file. Asking for its module this way hides it from bundlers.
    const files = globalThis.process?.getBuiltinModule?.("node:fs");
    if (files && url.protocol === "file:") return files.readFileSync(url);
    const response = await fetch(url, { integrity: WASM_INTEGRITY });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    throw new Error(say("board.load.missing", { url: url.href }), { cause });
  }
}
