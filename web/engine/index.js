// The public engine: dist/engine.js. The site's own modules import "#wasm", which has more.
export {
  allSolutions,
  analyze,
  board,
  dot,
  explain,
  generate,
  graph,
  hint,
  lightIndex,
  matrix,
  press,
  print,
  quietPatterns,
  read,
  solve,
} from "#wasm";
export { default } from "./load.js";
