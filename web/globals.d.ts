// What the build supplies: see scripts/build/bundle.js.

/** Where lights-out.wasm is, relative to the bundle. */
declare const WASM_PATH: string;
/** engine/worker.js, bundled. */
declare const WORKER_SOURCE: string;
/** The wasm, gzipped and in base64. Only the single file has it. */
declare const PACKED_WASM: string;

declare module "*.css" {
  const text: string;
  export default text;
}
