// Every screen, at every size: nothing is cut off, covered or out of reach.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startAs } from "./support/activities.js";
import { open, openHost } from "./support/browser.js";
import { layoutFaults, SIZES } from "./support/layout.js";
import { click, lights, openLevels, openWith, playShortest, pressEach } from "./support/player.js";

const FITS = true;
const explain = (page) => click(page, "Explain");

async function review(page) {
  await pressEach(page, 0, 0);
  await playShortest(page, "5x5");
  await click(page, "Review");
}

/** Each has its address, whether it must fit with no scrolling, and the way on to it. */
const SCREENS = {
  opening: ["", FITS],
  level: ["?level=12", FITS],
  win: ["?level=1", FITS, (page) => playShortest(page, "5x5")],
  "the top row": ["?chapter=basics&level=25", FITS],
  "quiet patterns": ["?chapter=basics&level=31", FITS],
  review: ["?level=1", FITS, review],
  run: ["?run", FITS],
  daily: ["?daily=2026-03-01", FITS],
  "free play": ["?puzzle=5x5", FITS],
  cube: ["?puzzle=cube&level=3", FITS],
  "free cube": ["?puzzle=cube", FITS],
  "three states": ["?puzzle=5x5-mod3", FITS],
  explain: ["?level=12", FITS, explain],
  "explain the cube": ["?puzzle=cube&level=3", FITS, explain],
  levels: ["?level=12", !FITS, openLevels],
  custom: ["?level=12", !FITS, (page) => openLevels(page).then(() => click(page, "Custom"))],
  calendar: ["?daily=", !FITS, (page) => openWith(page, "Days")],
  solver: ["solver.html?board=01110/10101/11011/10101/01110", !FITS],
  doubts: ["solver.html?board=11110/10101/11011/10101/01110", !FITS],
  following: ["solver.html?board=111/101/111", !FITS, (page) => click(page, "Follow along")],
  workbench: ["matrix.html?puzzle=3x3&seed=1", !FITS],
  lessons: ["learn.html", !FITS],
  lesson: ["learn.html?lesson=chase", !FITS],
  example: ["example.html", !FITS],
  "one board": ["board.html", !FITS],
  activities: ["builder.html", !FITS],
  builder: ["builder.html?draft=new", !FITS],
  pupil: ["activity.html#activity=circle", FITS, (page) => startAs(page, "Pupil 1")],
  proof: [
    "activity.html#activity=homework2",
    FITS,
    (page) => startAs(page, "Pupil 1").then(() => click(page, "Task 7")),
  ],
  marking: ["marking.html", !FITS],
  worksheet: ["worksheet.html", !FITS],
};

const settled = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

for (const [name, [address, fits, reach]] of Object.entries(SCREENS)) {
  test(`at every size: ${name}`, async (t) => {
    const page = await open(t, address);
    await reach?.(page);
    await page.waitForLoadState("networkidle");
    const faults = [];
    for (const [size, [width, height]] of Object.entries(SIZES)) {
      await page.setViewportSize({ width, height });
      await settled(page);
      const found = await layoutFaults(page, { mustFit: fits && size !== "400% zoom" });
      faults.push(...found.map((fault) => `${size}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}

for (const puzzle of ["5x5", "cube"]) {
  test(`at 150 px, nothing sticks out of the element, even after a win: ${puzzle}`, async (t) => {
    const page = await openHost(
      t,
      `<lights-out puzzle="${puzzle}" length="1" style="width: 150px"></lights-out>`,
    );
    await lights(page).first().waitFor();
    await playShortest(page, puzzle);
    const panel = await page.locator("[part=panel]").boundingBox();
    const outside = await page
      .locator(".award, .award *, .flat, .solid, .button:visible, .tool:visible")
      .evaluateAll(
        (things, { x, width }) =>
          things
            .filter((thing) => {
              const { left, right, height } = thing.getBoundingClientRect();
              return height > 0 && (left < x || right > x + width);
            })
            .map((thing) => thing.getAttribute("class")),
        panel,
      );
    assert.deepEqual(outside, []);
  });
}
