// Back, Forward, reloads and long links.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, site } from "./support/browser.js";
import {
  button,
  cellsOf,
  chooseChapter,
  click,
  eventually,
  gameOf,
  openLevels,
  playing,
  pressEach,
} from "./support/player.js";

const go = (page, steps) => page.evaluate((steps) => history.go(steps), steps);
const closed = (page) => page.getByRole("dialog").waitFor({ state: "detached" });
const hasCells = (page, cells) => eventually(async () => assert.equal(await cellsOf(page), cells));

async function glanceAtLevels(page) {
  await openLevels(page);
  await click(page, "Close");
  await closed(page);
}

test("Back closes a dialog, each time, and a closed one costs no extra Back", async (t) => {
  const page = await open(t, "?level=1");
  for (const chapter of ["Classic", "Classic", "Cube"]) {
    if (chapter === "Cube") await chooseChapter(page, chapter);
    await openLevels(page);
    await go(page, -1);
    await closed(page);
    await playing(page, `${chapter} · Level 1`).waitFor();
  }
  await glanceAtLevels(page);
  await pressEach(page, 0);
  await go(page, -1);
  await playing(page, "Classic · Level 1").waitFor();
});

test("opening and closing a dialog keeps Forward, within a page and to another", async (t) => {
  const page = await open(t, "?level=1");
  await click(page, "Daily");
  await go(page, -1);
  await playing(page, "Classic · Level 1").waitFor();
  await glanceAtLevels(page);
  await go(page, 1);
  await button(page, "Days").waitFor();

  await page.getByRole("link", { name: "Learn" }).click();
  await page.waitForURL(/learn/);
  await page.goBack();
  await glanceAtLevels(page);
  await go(page, 1);
  await page.waitForURL(/learn/);
});

test("after a dialog and a reload, one Back leaves, and Forward finds the work", async (t) => {
  const page = await open(t, "learn.html");
  await page.goto(`${site.url}solver.html?board=10/00`);
  for (const name of ["Explain", "Close"]) await click(page, name);
  await pressEach(page, 3);
  await page.reload();
  await hasCells(page, "1001");
  await go(page, -1);
  await page.waitForURL(/learn/);
  await go(page, 1);
  await page.waitForURL(/solver/);
  await hasCells(page, "1001");
});

test("a query that a mail program adds hides no long link", async (t) => {
  const page = await open(t, "activity.html?utm_source=x#activity=circle");
  await page.getByRole("heading", { name: "Can it be done?" }).waitFor();
  assert.equal(await cellsOf(await open(t, "?utm_source=x#board=11/10")), "1110");
});

test("a second long link opens in the same tab, and Back returns to the first", async (t) => {
  for (const name of ["solver.html", "matrix.html", "index.html"]) {
    const page = await open(t, `${name}#board=${"+".repeat(4000)}11/10`);
    await hasCells(page, "1110");
    await page.evaluate(() => location.assign("#board=01/00"));
    await hasCells(page, "0100");
    await go(page, -1);
    await hasCells(page, "1110");
  }
});

test("the builder follows Back from one long link's draft to another's", async (t) => {
  const page = await open(t, "builder.html#activity=circle");
  const hasTitle = (title) =>
    eventually(async () => assert.equal(await page.getByLabel("Title").inputValue(), title));
  await page.getByLabel("Title").fill("Mine");
  await page.waitForURL(/draft=/);
  await page.evaluate(() => location.assign("#activity=homework"));
  await hasTitle("Linear algebra homework");
  await go(page, -1);
  await hasTitle("Mine");
});

test("what the last release kept in the tab's history opens whole", async (t) => {
  const start = { puzzle: "2x2", board: "10/00" };
  const game = { start, moves: [], count: 0, helped: false };
  const operations = [{ kind: "swap", row: 0, other: 1 }];
  const reopened = async (address, state) => {
    const page = await open(t, "example.html");
    await page.evaluate(
      ([state, address]) => history.replaceState(state, "", address),
      [state, address],
    );
    await page.reload();
    return page;
  };
  const link = "puzzle=2x2&board=10%2F00";
  const played = await reopened(`index.html?${link}`, {
    ...game,
    moves: [3],
    count: 1,
    link,
    kind: "link",
  });
  assert.deepEqual((await gameOf(played)).moves, [3]);
  assert.deepEqual(
    (await gameOf(await reopened("matrix.html", { ...game, operations }))).operations,
    operations,
  );
  await hasCells(
    await reopened("solver.html", { board: { puzzle: "1x2", cells: Uint8Array.of(0, 1) } }),
    "01",
  );
  await hasCells(await reopened("board.html", { draft: start }), "1000");
  const pupil = await reopened("activity.html?activity=circle", {
    view: { "9bc1bdf1": { name: "Pupil 1", task: 1 } },
    unsaved: { "work/9bc1bdf1/pupil 1/1": { game: { moves: [2], count: 1, helped: false } } },
  });
  assert.deepEqual((await gameOf(pupil)).moves, [2]);
});

test("Back closes Explain on a page that was itself reached by Back", async (t) => {
  const page = await open(t, "solver.html?board=10/00");
  await page.getByRole("link", { name: "Learn" }).click();
  await page.waitForURL(/learn/);
  await page.goBack();
  await click(page, "Explain");
  await go(page, -1);
  await button(page, "All lit").waitFor();
});
