// What a visitor sees while the site's files are on their way, or when they do not come.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, PHONE } from "./support/browser.js";
import { button, cellsOf, click, lights, openLevels, says } from "./support/player.js";

test("an empty board is drawn while the engine comes, where the real one will be", async (t) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const before = (context) =>
    context.route("**/*.wasm*", (route) => held.then(() => route.continue()));
  const page = await open(t, "?level=1", { before, viewport: PHONE });
  await says(page, /Loading/);
  const empty = await page.locator(".waiting").boundingBox();
  release();
  await lights(page).first().waitFor();
  const real = await page.locator("[part=board]").boundingBox();
  for (const side of ["x", "y", "width"]) assert(Math.abs(empty[side] - real[side]) < 40, side);
});

test("once a board is up, the game needs nothing more from the network", async (t) => {
  const page = await open(t, "?board=X.X/.X./X.X");
  assert.equal(await cellsOf(page), "101010101");
  await page.context().route(/^http/, (route) => route.abort());
  for (const name of ["Explain", "Next", "Close"]) await click(page, name);
  await openLevels(page);
  for (const name of ["Custom", "Play", "Daily", "Days"]) await click(page, name);
  await button(page, "Earlier month").waitFor();
});

test("a page whose script does not arrive says so, and can be tried again", async (t) => {
  for (const [address, script] of [
    ["?level=1", /assets\/play\.js/],
    ["solver.html", /assets\/chunk-/],
    ["builder.html?draft=new", /assets\/builder\.js/],
  ]) {
    const before = (context) => context.route(script, (route) => route.abort());
    const page = await open(t, address, { before });
    await says(page, /could not be loaded\. Check the network/, "alert");
    await page.context().unroute(script);
    await click(page, "Try again");
    await lights(page).first().waitFor();
  }
});

test("a lesson that cannot be fetched says so, and can be tried again", async (t) => {
  const before = (context) => context.route(/assets\/chase-/, (route) => route.abort());
  const page = await open(t, "learn.html?lesson=chase", { before });
  await says(page, /^This lesson could not be loaded\. Check the network\.$/, "alert");
  await page.context().unroute(/assets\/chase-/);
  await click(page, "Try again");
  await page.getByRole("link", { name: "All lessons" }).waitFor();
});
