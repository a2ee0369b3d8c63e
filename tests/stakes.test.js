// Runs, the clock, and a day's tries and second board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, PHONE, site } from "./support/browser.js";
import {
  anotherTab,
  button,
  cellsOf,
  click,
  engine,
  eventually,
  gameOf,
  messageOf,
  onDay,
  openLevels,
  playShortest,
  pressEach,
  says,
  shared,
  tapTwice,
} from "./support/player.js";

const timer = (page) => page.getByRole("timer");
const shows = (page, time) =>
  eventually(async () => assert.equal(await timer(page).textContent(), time));

/** A button that takes the 5×5 board on show further from a win. */
async function wrongPress(page) {
  const board = engine.read(await cellsOf(page), { puzzle: "5x5" });
  const isWrong = (button) =>
    engine.solve(engine.press(board, button)).length > engine.solve(board).length;
  return [...board.cells.keys()].find(isWrong);
}

test("a run rises until a board is lost, which no reload, tab or link takes back", async (t) => {
  const page = await open(t, "?run&tools=hint+undo&mode=explain", {
    viewport: PHONE,
    hasTouch: true,
  });
  for (const par of [2, 3]) {
    await says(page, new RegExp(`^Board ${par - 1}\\. Win it within ${par + 4} presses`));
    assert.equal(await playShortest(page, "5x5"), par);
    await page.reload();
    await tapTwice(button(page, "Next board"));
  }
  for (const name of ["Undo", "Hint", "Restart", "Explain"])
    assert.equal(await button(page, name).count(), 0);
  const other = await anotherTab(page);
  await pressEach(page, ...Array(9).fill(0));
  await page.reload();
  for (const tab of [page, other]) await says(tab, /run is over, with 2 boards won/);
  assert.equal((await gameOf(page)).count, 8);
  await click(other, "New run");
  await says(page, /^Board 1\./);
  await pressEach(page, 0);
  await says(other, /^Board 1\. Win it within 5/);
  await openLevels(page);
  await page.getByText("Best: 2 boards", { exact: true }).waitFor();
});

test("a run goes on to 6×6 where 5×5 has no longer par", async (t) => {
  const start = { puzzle: "5x5", board: "1".repeat(25) };
  const game = JSON.stringify({
    start,
    moves: [],
    count: 0,
    helped: false,
    kind: "run",
    version: 1,
  });
  const before = (context) =>
    context.addInitScript((game) => {
      if (location.protocol === "http:") localStorage["lights-out/game/run="] ??= game;
    }, game);
  const page = await open(t, "?run", { before });
  assert.equal(await playShortest(page, "5x5"), 15);
  await click(page, "Next board");
  await says(page, /^Board 15\. Win it within 20/);
  assert.equal((await gameOf(page)).start.puzzle, "6x6");
});

test("the clock runs from the first press to the win, and not while the page is shut", async (t) => {
  const page = await open(t, "?puzzle=5x5", { before: onDay("2027-03-01") });
  const at = (time) => page.context().clock.setFixedTime(new Date(`2027-03-01T12:${time}`));
  await gameOf(page);
  assert.equal(await timer(page).count(), 0);
  await openLevels(page);
  await page.getByLabel("Clock").check();
  await click(page, "Close");
  await at("01:00");
  await pressEach(page, 0);
  await at("01:07");
  await shows(page, "0:07");
  const address = page.url();
  await page.goto(`${site.url}?level=1`);
  await gameOf(page);
  assert.equal(await timer(page).count(), 0);
  await at("30:00");
  await page.goto(address);
  await shows(page, "0:07");
  await at("31:00");
  await playShortest(page, "5x5");
  await page.getByText("Your time: 1:07.").waitFor();
  await at("40:00");
  await click(page, "Play again");
  await shows(page, "0:00");
});

test("a day counts its tries, shares them in emoji, and leads to a second board", async (t) => {
  const page = await open(t, "?daily=", {
    before: async (context) => {
      await onDay("2027-03-01")(context);
      await context.addInitScript(shared);
    },
  });
  for (let slips = 0; slips < 2; slips++) await pressEach(page, await wrongPress(page));
  await click(page, "Restart");
  await page.reload();
  await playShortest(page, "5x5");
  await page.getByText("Well played!").waitFor();
  await click(page, "Share result");
  assert.equal(
    (await messageOf(page)).text,
    "Lights Out 2027-03-01 ★★★ 7 presses, par 7, try 2\n⬛⬛\n🟨🟨🟨🟨🟨🟨🟨",
  );

  await click(page, "Second board: Mini");
  await page.reload();
  const first = engine.hint(engine.read(await cellsOf(page), { puzzle: "4x4-torus" })).button;
  await pressEach(page, first, (first + 1) % 16);
  await click(page, "Undo");
  await playShortest(page, "4x4-torus");
  await page.getByText("4 presses · par 4 · 1 press undone").waitFor();
  await click(page, "Share result");
  assert.equal((await messageOf(page)).url, `${site.url}?daily=2027-03-01&round=2`);
  await click(page, "Days");
  assert.match(await page.locator("dialog dl").textContent(), /Solved1Perfect0$/);
});
