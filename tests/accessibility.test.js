// Playing with a browser's aids. screens.test.js runs axe on every screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/browser.js";
import { click, lights, playShortest, says } from "./support/player.js";

test("in forced colours, lit and dark lights look different and can be played", async (t) => {
  const page = await open(t, "?board=11/10", { forcedColors: "active" });
  const looks = (light) =>
    lights(page)
      .nth(light)
      .locator(".cap")
      .evaluate((cap) => {
        const lamp = getComputedStyle(cap, "::before");
        return lamp.opacity === "1" ? lamp.backgroundColor : getComputedStyle(cap).backgroundColor;
      });
  assert.deepEqual([await looks(0), await looks(3)], ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
  await playShortest(page, "2x2");
  await says(page, /Lights out!/);
});

test("at 200% zoom both puzzles can be played with no sideways scrolling", async (t) => {
  for (const puzzle of ["5x5", "cube"]) {
    const page = await open(t, `?puzzle=${puzzle}&length=4`, {
      viewport: { width: 640, height: 360 },
      deviceScaleFactor: 2,
    });
    if (puzzle === "cube") await click(page, "Unfold");
    await playShortest(page, puzzle);
    await says(page, /Lights out!/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 640);
  }
});
