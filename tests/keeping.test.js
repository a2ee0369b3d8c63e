// Nothing is lost: each level, day, free game and recent link keeps its own game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, site } from "./support/browser.js";
import {
  cellsOf,
  chooseChapter,
  chooseLevel,
  click,
  eventually,
  freePlay,
  gameOf,
  levelCards,
  onDay,
  playing,
  playShortest,
  pressEach,
  says,
} from "./support/player.js";

const FIVE = [0, 6, 12, 18, 24];
const movesOf = async (page) => (await gameOf(page)).moves;
const visit = (page, query) => page.goto(site.url + query);

const DETOURS = {
  "a friend's link": async (page) => {
    await visit(page, "?board=11111/00000/00000/00000/00000");
    await pressEach(page, 3);
    await page.reload();
    assert.deepEqual(await movesOf(page), [3]);
    await chooseLevel(page, 30);
  },
  "the daily": async (page) => {
    await click(page, "Daily");
    await pressEach(page, 3);
    await chooseLevel(page, 30);
  },
  "a bad link": async (page) => {
    await visit(page, "?level=99");
    await says(page, /1 to 50/, "alert");
    await page.reload();
    await says(page, /1 to 50/, "alert");
    await visit(page, "");
  },
  "the same chapter in Levels": (page) => chooseChapter(page, "Classic"),
  "another puzzle": async (page) => {
    await chooseChapter(page, "Cube");
    await pressEach(page, 3);
    await chooseChapter(page, "Classic");
  },
  "a free game": async (page) => {
    await freePlay(page);
    await pressEach(page, 3);
    await chooseLevel(page, 30);
  },
  "a bad theme": async (page) => {
    await visit(page, "?level=30&theme=blue");
    await click(page, "Start a fresh board");
    await page.reload();
  },
  "the solver on the same link": async (page) => {
    await visit(page, "?level=30&mode=edit");
    await pressEach(page, 3);
    await visit(page, "?level=30");
  },
};

for (const [name, detour] of Object.entries(DETOURS)) {
  test(`a level is as it was left, help and all, after ${name}`, async (t) => {
    const page = await open(t, "?level=30");
    await pressEach(page, ...FIVE);
    await click(page, "Hint");
    const left = await gameOf(page);
    await detour(page);
    assert.deepEqual(await gameOf(page), left);
    await playShortest(page, "5x5");
    await says(page, /with help/);
  });
}

test("an older tab follows the newer one, and its reload undoes nothing", async (t) => {
  const older = await open(t, "?level=30");
  await pressEach(older, 1);
  const newer = await older.context().newPage();
  await visit(newer, "?puzzle=5X5&level=30");
  await pressEach(newer, ...FIVE);
  await eventually(async () => assert.deepEqual(await movesOf(older), [1, ...FIVE]));
  await older.reload();
  await pressEach(older, 2);
  await newer.reload();
  assert.deepEqual(await movesOf(newer), [1, ...FIVE, 2]);
});

test("each puzzle keeps its free game, and Back finds the one that New replaced", async (t) => {
  const page = await open(t, "?puzzle=6x6");
  const dealt = await cellsOf(page);
  await page.reload();
  assert.equal(await cellsOf(page), dealt);
  await pressEach(page, 1);
  await visit(page, "?puzzle=5x5-knight");
  await pressEach(page, 2);
  await click(page, "New");
  await pressEach(page, 3);
  await page.goBack();
  await eventually(async () => assert.deepEqual(await movesOf(page), [2]));
  for (const [puzzle, moves] of [
    ["6x6", [1]],
    ["5x5-knight", [3]],
  ]) {
    await visit(page, `?puzzle=${puzzle}`);
    assert.deepEqual(await movesOf(page), moves);
  }
  await visit(page, "?puzzle=5x5");
  await pressEach(page, 4);
  await chooseLevel(page, 2);
  await freePlay(page);
  assert.deepEqual(await movesOf(page), [4]);
});

test("a deal that is never played replaces no game, and pushes out no link", async (t) => {
  const page = await open(t, "?board=11/10");
  await pressEach(page, 1);
  await visit(page, "?puzzle=5x5");
  await pressEach(page, 2);
  await visit(page, "?board=xyz");
  await click(page, "Start a fresh board");
  for (let deals = 0; deals < 14; deals++) await click(page, "New");
  await visit(page, "?puzzle=5x5");
  assert.deepEqual(await movesOf(page), [2]);
  await visit(page, "?board=11/10");
  assert.deepEqual(await movesOf(page), [1]);
});

test("a teacher's par and title last through New, a reload and Back", async (t) => {
  for (const link of ["?length=10&label=Quiz", "?length=10&seed=3&label=Quiz"]) {
    const page = await open(t, link);
    await pressEach(page, 1);
    await click(page, "New");
    await pressEach(page, 2);
    await page.reload();
    await click(page, "New");
    await page.getByText("Quiz").waitFor();
    await page.getByText("Par 10").waitFor();
    for (const moves of [[2], [1]]) {
      await page.goBack();
      await eventually(async () => assert.deepEqual(await movesOf(page), moves));
    }
  }
});

test("a helped win can be tried afresh after a stray press, and the try is kept", async (t) => {
  const page = await open(t, "?level=3");
  await click(page, "Hint");
  await playShortest(page, "5x5");
  await pressEach(page, 0);
  await click(page, "Restart");
  await pressEach(page, 1);
  await chooseChapter(page, "Cube");
  await chooseChapter(page, "Classic");
  const { moves, helped } = await gameOf(page);
  assert.deepEqual([moves, helped], [[1], false]);
});

test("help after a win changes nothing, and a won level starts afresh", async (t) => {
  const page = await open(t, "?level=1");
  await playShortest(page, "5x5");
  for (const name of ["Hint", "Solve", "Explain", "Next", "Close"]) await click(page, name);
  await page.reload();
  await says(page, /Solved in 4 presses\. /);

  await click(page, "Next level");
  await click(page, "Hint");
  await playShortest(page, "5x5");
  await chooseLevel(page, 2);
  await playShortest(page, "5x5");
  assert.deepEqual((await levelCards(page)).slice(0, 2), [
    "Level 1, par 4, 3 stars",
    "Level 2, par 4, 3 stars",
  ]);
});

test("a day's first win stands", async (t) => {
  const page = await open(t, "?daily=2027-03-01", {
    before: onDay("2027-03-01"),
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await click(page, "Hint");
  await playShortest(page, "5x5");
  await click(page, "Restart");
  await playShortest(page, "5x5");
  await says(page, /Solved in 7 presses\. /);
  await click(page, "Share result");
  await page.getByText("Result copied").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /par 7, with help/);
});

test("a link means the same after a reload, and cannot change a level", async (t) => {
  const page = await open(t, "?board=01/11&lit=0");
  await pressEach(page, 3);
  await page.reload();
  assert.equal(await cellsOf(page), "1111");

  await visit(page, "?level=50");
  const { start } = await gameOf(page);
  await visit(page, `?level=50&goal=${start.board}&board=11/10&length=1`);
  assert.deepEqual((await gameOf(page)).start, start);
  await playShortest(page, "5x5");
  await click(page, "Restart");
  await playing(page, "Classic · Level 50").waitFor();
  assert.deepEqual(await movesOf(page), []);
});

test("with storage denied, a reload still keeps the game", async (t) => {
  const deny = () => Object.defineProperty(window, "localStorage", { get: () => undefined.denied });
  for (const link of ["?level=30", "?puzzle=6x6", "?length=8"]) {
    const page = await open(t, link, { before: (context) => context.addInitScript(deny) });
    await pressEach(page, ...FIVE);
    const left = await gameOf(page);
    await page.reload();
    assert.deepEqual(await gameOf(page), left);
  }
});
