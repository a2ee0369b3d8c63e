// The published declarations, cut from the ones that the source is checked against.

/**
 * What wasm-bindgen generated, without the internal exports and its own loader.
 * @param {string} generated
 * @param {string} figureOptions
 */
export function engineTypes(generated, figureOptions) {
  const declarations = generated
    .slice(0, generated.indexOf("export type InitInput"))
    .split(/\n(?=\/\*\*)|\n\n/);
  const init =
    "/** Loads the engine. Await it once, before any other call. */\nexport default function init(): Promise<unknown>;\n";
  return [
    ...declarations.filter((block) => block.trim() && !block.includes("@internal")),
    figureOptions,
    "/** A standalone SVG. */\nexport function figure(board: Board, options?: FigureOptions): string;",
    init,
  ].join("\n\n");
}

/** @param {string} source */
export function elementTypes(source) {
  return source.slice(source.indexOf("import")).replaceAll('"#wasm"', '"./engine.js"');
}
