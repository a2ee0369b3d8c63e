// Measures one row, and prints it.
import { pathToFileURL } from "node:url";
import { root } from "../setup/shell.js";
import { ROWS } from "./rows.js";
import { duration } from "./timing.js";

/** @type {import("./rows.js").Engine} */
const engine = await import(pathToFileURL(`${root}/dist/engine.js`).href);
await engine.default();

const row = ROWS[Number(process.argv[2])];
const { time, baseline, note = "" } = row.measure(engine);
const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);

/** @param {number} ratio */
const share = (ratio) => {
  const rounded = Number((ratio < 0.1 ? 1 / ratio : ratio).toPrecision(2)).toLocaleString("en");
  return ratio < 0.1 ? `1/${rounded}` : rounded;
};
const cells = [
  row.work,
  duration(time),
  `${row.against}: ${duration(baseline)}`,
  share(time / baseline),
  `≤ ${share(row.target)}`,
  time / baseline <= row.target && megabytes <= 1000 ? "yes" : "NO",
  `${megabytes} MB`,
  note,
];
console.log(`| ${cells.join(" | ")} |`);
