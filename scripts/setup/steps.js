// Commands that run side by side. Each one's output is held back, and shown whole if it fails.
import { once } from "node:events";
import { constants, getPriority, setPriority } from "node:os";
import { say, start } from "./shell.js";

/**
 * Rejects if the command fails.
 * @param {string} command Its words are split at spaces.
 * @param {string[]} args
 */
export function step(command, ...args) {
  return finish(begin(command, args));
}

/**
 * As `step`, but it gives way to the others, such as tests that wait for a browser.
 * @param {string} command
 * @param {string[]} args
 */
export function spareTimeStep(command, ...args) {
  const begun = begin(command, args);
  const lower = Math.min(getPriority() + 10, constants.priority.PRIORITY_LOW);
  if (begun.child.pid) setPriority(begun.child.pid, lower);
  return finish(begun);
}

/** @param {string} command @param {string[]} args */
function begin(command, args) {
  const [program, ...words] = command.split(" ");
  return { command, child: start(program, [...words, ...args], ["ignore", "pipe", "pipe"]) };
}

/** @param {ReturnType<typeof begin>} begun */
async function finish({ command, child }) {
  const started = performance.now();
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  const [status] = await once(child, "close");
  if (status !== 0) {
    console.error(`\n✗ ${command}\n${output}`);
    throw new Error(`This failed: ${command}`);
  }
  const counts = [...output.matchAll(/^test result: ok\. (\d+) passed/gm)];
  const passed = counts.reduce((sum, [, count]) => sum + Number(count), 0);
  const seconds = Math.round((performance.now() - started) / 1000);
  say(`${command}: ${counts.length > 0 ? `${passed} passed` : "done"} in ${seconds} s`);
}
