// What pupils and teachers do with an activity.
import { readFileSync } from "node:fs";
import { click } from "./player.js";

export const SAMPLE = JSON.parse(
  readFileSync(new URL("../cases/activity-1.json", import.meta.url)),
);

export const SAMPLE_2 = JSON.parse(
  readFileSync(new URL("../cases/activity-2.json", import.meta.url)),
);

export async function startAs(scope, name) {
  await scope.getByLabel("Your name or ID").fill(name);
  await click(scope, "Start");
}

export async function giveNumber(scope, number) {
  await scope.getByRole("textbox").fill(number);
  await scope.getByRole("textbox").press("Enter");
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
