// Every screen in English: its layout at every size, and what axe finds in either theme.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { LAPTOP, open, PHONE } from "./support/browser.js";
import { faultsAtSizes, SIZES } from "./support/layout.js";
import { faultsOn, visitsFor } from "./support/screens.js";

async function axeFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = [];
  for (const [colorScheme, viewport] of Object.entries({ dark: PHONE, light: LAPTOP })) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    // Describing every node that passes, and sending that here, is most of axe's work.
    const found = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    });
    faults.push(...found.map((fault) => `${colorScheme}: ${fault}`));
  }
  return faults;
}

for (const { address, screens, title } of visitsFor("sizes", "axe")) {
  test(`nothing is cut off, covered or inaccessible: ${title}`, async (t) => {
    const page = await open(t, address);
    const check = async ({ has }) => [
      ...(has("axe") ? await axeFaults(page) : []),
      ...(has("sizes") ? await faultsAtSizes(page, Object.keys(SIZES), has("fits")) : []),
    ];
    assert.deepEqual(await faultsOn(page, screens, check), []);
  });
}
