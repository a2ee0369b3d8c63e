// A teacher's device with no browser, and a class's codes for it.
import "./tab.js";
import { readFileSync } from "node:fs";
import { initSync } from "#wasm";
import { codeFor } from "../../web/teach/activity/code.js";

initSync({ module: readFileSync(new URL("../../build/wasm/engine_bg.wasm", import.meta.url)) });

/** Its activity has a Rank task with one try, whose answer is 4, and two Text tasks. */
export const WEEK = JSON.parse(
  readFileSync(new URL("../cases/activity-marking-1.json", import.meta.url)),
);

/** With no `work`, it is a code of the first release. */
export function handIn({ name = "Ada", work, changed, number, tries, text = "" }) {
  const answers = [number ? { number, tries } : null];
  return codeFor({ activity: WEEK.id, name, work, changed, answers, written: ["", text] }, 2);
}

/** Starts storage afresh, with these records. */
export function device(records = {}) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
    removeItem: (key) => delete storage[key],
  });
  for (const [key, value] of Object.entries(records)) storage[key] = JSON.stringify(value);
  Object.defineProperties(globalThis, {
    localStorage: { value: storage, configurable: true },
    navigator: { value: {}, configurable: true },
  });
}
