// Loads the one engine that every board on a page shares.

import instantiate from "#wasm";

/** @type {Promise<void> | undefined} */
let loading;
/** Workers reuse it. @type {WebAssembly.Module | undefined} */
export let compiled;
let announce = () => {};

/**
 * Resolves at the first load that works, whoever asked for it and however many failed before.
 * @type {Promise<void>}
 */
export const loaded = new Promise((resolve) => {
  announce = resolve;
});

export const isLoaded = () => compiled !== undefined;

/** @type {(t: Translate) => Promise<BufferSource>} */
let readBytes = readFile;

/**
 * For the single file, which carries its wasm inside.
 * @param {typeof readBytes} source
 */
export function loadFrom(source) {
  readBytes = source;
}

/** After a failure it tries afresh. @param {Translate} t @returns {Promise<unknown>} */
export default function init(t) {
  loading ??= load(t).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @param {Translate} t */
async function load(t) {
  if (typeof WebAssembly === "undefined") {
    throw new Error(t("board.load.turnedOff"));
  }
  // Compiling from bytes works whatever type the host serves them as.
  const bytes = await readBytes(t);
  try {
    const module = await WebAssembly.compile(bytes);
    await instantiate({ module_or_path: module });
    compiled = module;
    announce();
  } catch (cause) {
    const fix = WebAssembly.validate(bytes)
      ? t("board.load.forbidden", { keyword: "'wasm-unsafe-eval'" })
      : t("board.load.damaged");
    throw new Error(fix, { cause });
  }
}

/** @param {Translate} t */
async function readFile(t) {
  if (/^(data|blob):/.test(import.meta.url)) throw new Error(t("board.load.copied"));
  const url = new URL(WASM_PATH, import.meta.url);
  try {
    // Node cannot fetch a file. Asking for its module this way hides it from bundlers.
    const files = globalThis.process?.getBuiltinModule?.("node:fs");
    if (files && url.protocol === "file:") return files.readFileSync(url);
    const response = await fetch(url, { integrity: WASM_INTEGRITY });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    throw new Error(t("board.load.missing", { url: url.href }), { cause });
  }
}
