// Levels, the daily puzzle, links, history and storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, site } from "./support/browser.js";
import {
  cellsOf,
  click,
  eventually,
  flat,
  freePlay,
  gameOf,
  LEVEL_ONE,
  levelCards,
  playing,
  playShortest,
} from "./support/player.js";

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));
const withStorage = (items) => ({
  storageState: {
    cookies: [],
    origins: [
      {
        origin: site.origin,
        localStorage: Object.entries(items).map(([name, value]) => ({ name, value })),
      },
    ],
  },
});

test("levels earn stars, help is marked, and two tabs keep each other's", async (t) => {
  const first = await open(t, "?level=1");
  const second = await first.context().newPage();
  await second.goto(`${site.url}?level=3`);
  await playShortest(first, "5x5");
  await click(second, "Hint");
  await playShortest(second, "5x5");
  await click(first, "Next level");
  for (let count = 0; count < 2; count++) await click(first, "Row 1, column 1");
  await playShortest(first, "5x5");

  await second.reload();
  const cards = await levelCards(second);
  assert.equal(cards.length, 50);
  assert.deepEqual(cards.slice(0, 4), [
    "Level 1, par 4, 3 stars",
    "Level 2, par 4, 2 stars",
    "Level 3, par 4, 3 stars, with help",
    "Level 4, par 4",
  ]);
});

test("the game in hand survives a reload and a new visit, with its undo", async (t) => {
  const page = await open(t, "?puzzle=cube");
  const start = await cellsOf(page);
  await click(page, "Front, row 2, column 2");
  const moved = await cellsOf(page);
  await page.reload();
  assert.equal(await cellsOf(page), moved);
  const later = await page.context().newPage();
  await later.goto(site.url);
  assert.equal(await cellsOf(later), moved);
  await click(later, "Undo");
  assert.equal(await cellsOf(later), start);
});

test("neither choosing it again nor looking at a link loses the game in hand", async (t) => {
  const page = await open(t, "?daily=");
  await click(page, "Row 1, column 1");
  const moved = await cellsOf(page);
  await click(page, "Days");
  await page.getByRole("dialog").locator("[aria-current]").click();
  assert.equal(await cellsOf(page), moved);
  await page.goto(`${site.url}?board=11/10`);
  assert.equal(await cellsOf(page), "1110");
  await page.goto(site.url);
  assert.equal(await cellsOf(page), moved);
});

test("back and forward return to each game as it was left", async (t) => {
  const page = await open(t, "?level=1");
  await click(page, "Row 1, column 1");
  const first = await cellsOf(page);
  await freePlay(page);
  await click(page, "Row 2, column 2");
  const second = await cellsOf(page);
  await page.goBack();
  await eventually(async () => assert.equal(await cellsOf(page), first));
  await playing(page, "Classic · Level 1").waitFor();
  await page.goForward();
  await eventually(async () => assert.equal(await cellsOf(page), second));
});

test("the daily puzzle follows the date, and its result can be copied", async (t) => {
  const before = (context) => context.clock.setFixedTime(new Date("2027-03-01T23:30:00-08:00"));
  const page = await open(t, "?level=1", {
    ...clipboard,
    before,
    timezoneId: "America/Los_Angeles",
  });
  await click(page, "Daily");
  assert.equal(await cellsOf(page), "1110100111000001000010011");
  await playShortest(page, "5x5");
  await click(page, "Share result");
  await page.getByText(/copied/).waitFor();
  assert.equal(
    await copied(page),
    `Lights Out 2027-03-01 ★★★ 7 presses, par 7\n${"🟨".repeat(7)}\n${site.url}?daily=2027-03-01`,
  );
});

test("a share link holds the position and its goal", async (t) => {
  const page = await open(t, "?puzzle=2x3-mod3&board=000/000&goal=120/001", clipboard);
  await click(page, "Row 1, column 1, state 0");
  await click(page, "Share");
  await page.getByText(/copied/).waitFor();
  assert.equal(await copied(page), `${site.url}?puzzle=2x3-mod3&board=110/100&goal=120/001`);
});

test("the game plays on with storage denied or full", async (t) => {
  const denied = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  const full = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  };
  for (const script of [denied, full]) {
    const page = await open(t, "?level=1", { before: (context) => context.addInitScript(script) });
    await playShortest(page, "5x5");
    assert.equal((await levelCards(page))[0], "Level 1, par 4, 3 stars");
  }
});

test("data that cannot be read is kept, and progress is still saved beside it", async (t) => {
  const outOfRange = {
    version: 1,
    link: "",
    start: { board: "10/01" },
    moves: [9],
    count: 1,
    helped: false,
  };
  for (const value of [
    "{oops",
    "null",
    JSON.stringify({ version: 2, presses: 4, par: 4, helped: false }),
    JSON.stringify(outOfRange),
  ]) {
    const unreadable = { "lights-out/game": value, "lights-out/level/5x5/1": value };
    const page = await open(t, "", withStorage(unreadable));
    assert.equal(await cellsOf(page), flat(LEVEL_ONE));
    await playShortest(page, "5x5");
    await page.reload();
    assert.equal((await levelCards(page))[0], "Level 1, par 4, 3 stars");
    const stored = await storageOf(page);
    assert.deepEqual({ ...stored, ...unreadable }, stored);
  }
});

// Every released format has a file here, which is never edited.
test("what format 1 stored opens whole", async (t) => {
  const items = JSON.parse(readFileSync(new URL("cases/storage-1.json", import.meta.url)));
  const page = await open(t, "", withStorage(items));
  assert.deepEqual((await levelCards(page)).slice(0, 2), [
    "Level 1, par 4, 2 stars, with help",
    "Level 2, par 4",
  ]);
  await playing(page, "Classic · Level 2").waitFor();
  assert.equal(await cellsOf(page), flat("11100/10100/11011/00100/00100"));
  await click(page, "Redo");
  assert.equal(await cellsOf(page), flat("11100/10100/11011/00101/00111"));
});

test("what format 2 stored opens whole", async (t) => {
  const items = JSON.parse(readFileSync(new URL("cases/storage-2.json", import.meta.url)));
  const page = await open(t, "", withStorage(items));
  await playing(page, "Classic · Level 30").waitFor();
  assert.equal((await levelCards(page))[0], "Level 1, par 4, 3 stars");
  for (const [link, moves, helped] of [
    ["", [0, 1], true],
    ["?daily=2027-03-01", [2], false],
    ["?puzzle=6x6", [3], false],
    ["?board=11/10", [3], false],
  ]) {
    await page.goto(site.url + link);
    const game = await gameOf(page);
    assert.deepEqual([game.moves, game.helped], [moves, helped], link);
  }
});
