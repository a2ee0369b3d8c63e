// Loads the one engine that every board on a page shares.
import instantiate from "#wasm";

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
  if (typeof WebAssembly === "undefined") {
    throw new Error("Lights Out needs WebAssembly, which is turned off in this browser.");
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
      ? "This page forbids WebAssembly. Add 'wasm-unsafe-eval' to script-src in its Content Security Policy."
      : "lights-out.wasm is damaged, or this browser is too old to run it. Upload the file again, or update the browser.";
    throw new Error(fix, { cause });
  }
}

async function readFile() {
  if (/^(data|blob):/.test(import.meta.url))
    throw new Error(
      "lights-out.js has been copied into this page, away from its wasm. Use lights-out.standalone.js, which has that inside.",
    );
  const url = new URL(WASM_PATH, import.meta.url);
  try {
    // Node cannot fetch a file. Asking for its module this way hides it from bundlers.
    const files = globalThis.process?.getBuiltinModule?.("node:fs");
    if (files && url.protocol === "file:") return files.readFileSync(url);
    const response = await fetch(url, { integrity: WASM_INTEGRITY });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    const fix = "Check that the file is there, and that connect-src and CORS allow it.";
    throw new Error(`Lights Out could not load ${url}. ${fix}`, { cause });
  }
}
