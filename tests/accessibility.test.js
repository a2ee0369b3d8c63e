import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { markCodes, SAMPLE, startAs } from "./support/activities.js";
import { open, PHONE } from "./support/browser.js";
import { button, click, IMPOSSIBLE, lights, playShortest, says } from "./support/player.js";

const clicking =
  (...names) =>
  async (page) => {
    for (const name of names) await click(page, name);
  };
const waitingFor = (selector) => (page) => page.locator(selector).first().waitFor();
const unfolding = async (page) => {
  for (const fold of ["Tools, title and more", "Code for your page"])
    await page.getByText(fold).click();
};
const asPupil =
  (...names) =>
  async (page) => {
    await startAs(page, "Pupil 1");
    await clicking(...names)(page);
  };
const lesson = (name) => [`learn.html?lesson=${name}`, waitingFor(".onward")];

const SCREENS = [
  ["?level=1", (page) => playShortest(page, "5x5")],
  ["", waitingFor(".coach")],
  ["?daily=", clicking("Days")],
  ["?level=2", clicking(/^Levels/)],
  ["?puzzle=6x6", clicking(/^Levels/, "Custom")],
  ["?puzzle=cube", clicking("Hint")],
  ["?puzzle=petersen-mod3", clicking("Solve")],
  ["?puzzle=nothing", waitingFor("[role=alert]")],
  ["?level=30", clicking("Explain", "Next", "Next", "Next", "Next")],
  [`solver.html?board=${IMPOSSIBLE}`, waitingFor(".key")],
  ["solver.html?puzzle=hex3-mod3&seed=1&look=arrows", clicking("Add a switch")],
  ["solver.html?seed=1", clicking("Puzzle: Classic")],
  ["solver.html?puzzle=79x79&seed=1", (page) => button(page, "Search longer").waitFor()],
  ["matrix.html", clicking("R₁", "R₂", "Hint")],
  ["matrix.html?puzzle=3x3", clicking("Puzzle: 3×3")],
  ["matrix.html?puzzle=2x3", clicking("Finish for me")],
  ["learn.html", waitingFor(".lessons")],
  ...["order", "chase", "quiet", "possible", "matrix", "cube", "sizes"].map(lesson),
  ["embed.html", waitingFor(".art svg")],
  ["board.html", unfolding],
  ["board.html?source=shared&length=16", waitingFor("[role=alert]")],
  ["board.html?mode=explain", clicking("Paint the board")],
  ["board.html?label=Quiz", clicking("Show QR code")],
  ["worksheet.html?count=3&versions=2&space=lines", waitingFor(".sheet")],
  ["worksheet.html?puzzle=2x2", clicking("Answer key")],
  [
    `lights-out.html?board=${IMPOSSIBLE}&ask=possible&trail`,
    (page) => lights(page).first().click(),
  ],
  ["activity.html?activity=circle", waitingFor("#pupil-name")],
  ["activity.html?activity=circle", asPupil("Task 7", "Impossible")],
  ["activity.html?activity=algebra", asPupil("Task 4")],
  ["activity.html?activity=homework", asPupil("Hand in")],
  ["activity.html?activity=LOA1.9", waitingFor("[role=alert]")],
  ["builder.html", waitingFor(".activity-card")],
  ["builder.html", (page) => button(page, "Hand out").first().click()],
  ["builder.html?activity=homework", waitingFor(".key")],
  ["builder.html?draft=new", clicking("Preview")],
  ["marking.html", waitingFor(".activity-card")],
  [`marking.html?activity=${SAMPLE.link}`, (page) => markCodes(page, `${SAMPLE.code} LO1.9`)],
  ["notes.html?activity=circle", waitingFor(".sheet")],
  ["printout.html?activity=homework", waitingFor(".sheet")],
  ["example.html", waitingFor(".key")],
  ["lights-out.html", waitingFor(".key")],
];

for (const [address, prepare] of SCREENS) {
  test(`axe finds nothing in either theme: ${address}`, async (t) => {
    const page = await open(t, address);
    await prepare(page);
    await page.evaluate(axe.source);
    for (const [colorScheme, viewport] of [
      ["light", page.viewportSize()],
      ["dark", PHONE],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`),
        [],
      );
    }
  });
}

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
    await playShortest(page, puzzle);
    await says(page, /Lights out!/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 640);
  }
});
