// The published declarations, cut from the ones that the source is checked against.

/**
 * What wasm-bindgen generated, without its loader, the internal exports, and the types that only they use.
 * @param {string} generated
 * @param {string} figureOptions
 */
export function engineTypes(generated, figureOptions) {
  const declarations = generated
    .slice(0, generated.indexOf("export type InitInput"))
    .split(/\n(?=\/\*\*)|\n\n/);
  const init =
    "/** Loads the engine. Await it once, before any other call. */\nexport default function init(): Promise<unknown>;\n";
  const isPublic = (/** @type {string} */ block) =>
    /^export function/m.test(block) && !block.includes("@internal");
  const reached = new Set(declarations.filter(isPublic));
  // The element's declarations take `Game` from here.
  for (const block of reached.add(declarationOf("Game", declarations)))
    for (const name of block.replace(/\/\*.*?\*\//gs, "").match(/\b[A-Z]\w+/g) ?? [])
      reached.add(declarationOf(name, declarations));
  return [
    ...declarations.filter((block) => block && reached.has(block)),
    figureOptions,
    "/** A standalone SVG. */\nexport function figure(board: Board, options?: FigureOptions): string;",
    init,
  ].join("\n\n");
}

/** Empty for a type of JavaScript's own. @param {string} name @param {string[]} declarations */
function declarationOf(name, declarations) {
  const start = new RegExp(`^export (type|interface) ${name}\\b`, "m");
  return declarations.find((block) => start.test(block)) ?? "";
}

/** @param {string} source */
export function elementTypes(source) {
  return source.slice(source.indexOf("import")).replaceAll('"#wasm"', '"./engine.js"');
}
