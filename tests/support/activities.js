// What pupils and teachers do with an activity.
import { readFileSync } from "node:fs";
import { activityOf, sealActivity } from "../../web/teach/activity/format.js";
import { click } from "./player.js";

export const SAMPLE = JSON.parse(
  readFileSync(new URL("../cases/activity-1.json", import.meta.url)),
);

export const SAMPLE_2 = JSON.parse(
  readFileSync(new URL("../cases/activity-2.json", import.meta.url)),
);

/** An activity as a link holds it. Its tasks are on an impossible 2×3 board, unless they name another. */
export const linkOf = (...tasks) =>
  sealActivity(
    activityOf(
      "",
      tasks.map((task) => ({ puzzle: "2x3", board: "100/000", ...task })),
    ),
  );

export async function carryOnAs(scope, name) {
  for (const each of [`Carry on as ${name}`, "Yes, carry on"]) await click(scope, each);
}

export async function startAs(scope, name) {
  await scope.getByLabel("Your name or ID").fill(name);
  await click(scope, "Start");
}

export async function giveNumber(scope, number) {
  await scope.getByLabel("Your answer").fill(number);
  await scope.getByLabel("Your answer").press("Enter");
}

export async function markCodes(page, text) {
  await page.getByLabel("Paste the codes").fill(text);
  await click(page, "Mark");
  await page.getByRole("table").waitFor();
}

export const chooseFiles = (page, files) =>
  page.locator("[type=file]").setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    })),
  );
