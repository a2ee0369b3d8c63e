// The site in WebKit, the engine of Safari, through its GTK port.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { testsWebKit } from "../scripts/setup/browser-sources.js";
import { engine, eventually } from "./support/player.js";
import { serve } from "./support/server.js";
import { tour } from "./support/tour.js";
import { startWebKit } from "./support/webdriver.js";

const SCORE = "[part~=score]";
const LEVEL_ONE = "?puzzle=5x5&level=1";
/** WebKit refuses more than 100 changes to the history in 10 seconds. */
const QUICK_PRESSES = 130;

const site = await serve();

async function openGame(t, link) {
  const webkit = await startWebKit(t);
  await webkit.visit(site.url + link);
  await webkit.says(/Turn every light off/);
  return webkit;
}

async function unfoldAfterFirstFold(webkit) {
  const until = (check) => eventually(async () => assert(await webkit.withBoard(check)));
  await until((element) => element.getAttribute("large") === "cube");
  await webkit.withBoard((element) => element.setAttribute("large", "net"));
  await until(({ shadowRoot }) => !shadowRoot.querySelector(".folding, [data-large=cube]"));
}

describe("WebKit", { skip: !testsWebKit(process) && "WebKit is tested on Linux only" }, () => {
  for (const [puzzle, link] of [
    ["5x5", LEVEL_ONE],
    ["cube", "?puzzle=cube&length=4&seed=3"],
  ]) {
    test(`clicks win the ${puzzle}`, async (t) => {
      const webkit = await openGame(t, link);
      if (puzzle === "cube") await unfoldAfterFirstFold(webkit);
      const { cells } = await webkit.board();
      const { presses, length } = engine.solve(engine.read(cells.join(""), { puzzle }));
      for (const [light, times] of presses.entries()) if (times) await webkit.press(light);
      await webkit.says(new RegExp(`Solved in ${length} press`));
      assert(!(await webkit.board()).cells.includes(1));
    });
  }

  test("an activity, the solver and a lesson work", async (t) => {
    await tour(await startWebKit(t), site.url);
  });

  test(`${QUICK_PRESSES} quick presses are all there after a reload`, async (t) => {
    const webkit = await openGame(t, LEVEL_ONE);
    const allPresses = new RegExp(`Presses\\s*${QUICK_PRESSES}(?!\\d)`);
    const started = performance.now();
    await webkit.pressQuickly(0, QUICK_PRESSES);
    const took = performance.now() - started;
    await webkit.shows(SCORE, allPresses);
    t.diagnostic(`The presses took ${Math.round(took)} ms.`);
    await webkit.reload();
    await webkit.shows(SCORE, allPresses);
  });
});
