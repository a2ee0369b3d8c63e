// The first chapter, the help for a player who is lost, and the review of a win.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, openHost, PHONE, site } from "./support/browser.js";
import {
  button,
  click,
  gameOf,
  LEVEL_ONE,
  levelCards,
  lights,
  markedIn,
  openLevels,
  playing,
  playShortest,
  pressEach,
  says,
} from "./support/player.js";

const PAR = [2, 10, 14, 22];
const QUIET = [0, 1, 3, 4, 10, 11, 13, 14, 20, 21, 23, 24];
const hand = (page) => page.locator(".coach .hand");
const outlined = (page) => page.locator("[aria-description*=outlined]");
const basics = (t, level) => open(t, `?chapter=basics&level=${level}`, { viewport: PHONE });

/** Presses where the hand points, for as long as it does. */
async function followHand(page) {
  for (let turns = 0; turns < 40 && (await hand(page).count()) > 0; turns++) {
    const [x, y] = (await page.locator(".coach > g").getAttribute("transform")).match(/\d+/g);
    await pressEach(page, 5 * Math.floor(y / 100) + Math.floor(x / 100));
  }
}

test("a first visit starts the basics, and keeps the opening's links and records", async (t) => {
  const page = await open(t, "");
  await hand(page).waitFor();
  assert.equal(await page.locator(".coach .spread").count(), 4);
  for (const par of [1, 2, 3]) {
    await page.reload();
    assert.match(page.url(), new RegExp(`chapter=first&level=${par}$`));
    assert.equal(await playShortest(page, "5x5"), par);
    await click(page, "Next");
  }
  await page.goto(`${site.url}?chapter=basics`);
  await playing(page, "Basics · Level 4").waitFor();
  assert(await page.evaluate(() => "lights-out/level/first/3" in localStorage));
  assert.equal((await levelCards(page))[2], "Level 3, par 3, 3 stars");
});

test("the basics can be skipped, and are then offered but never forced", async (t) => {
  const page = await open(t, "");
  await click(page, "Skip");
  await page.goto(site.url);
  await playing(page, "Classic · Level 1").waitFor();
  await says(page, /A press flips/);
  await pressEach(page, 0, 0, ...PAR);
  await click(page, "Next level");
  await says(page, /think in twins/);
  await page.goBack();
  await click(page, "Learn to make par in Basics");
  await hand(page).waitFor();
  await playing(await open(t, "?theme=dark"), "Classic · Level 1").waitFor();
});

test("each set shows its idea with no words, and then takes the help away", async (t) => {
  const page = await basics(t, 4);
  for (let first = 4; first < 32; first += 4) {
    await page.goto(`${site.url}?chapter=basics&level=${first}`);
    await hand(page).waitFor();
    await followHand(page);
    await says(page, /Right on par/);
    await click(page, "Next level");
    assert.equal(await hand(page).count(), 0);
    assert(
      (await page.locator("[data-focus], [data-spent], .mirror").count()) > 0,
      `level ${first + 1}`,
    );
    await page.goto(`${site.url}?chapter=basics&level=${first + 3}`);
    await gameOf(page);
    assert.equal(await page.locator(".coach, [data-focus], [data-spent]").count(), 0);
    await playShortest(page, "5x5");
    assert.match(
      await page.getByRole("link", { name: "Why it works" }).getAttribute("href"),
      /lesson=/,
    );
  }
  await click(page, "On to Classic");
  await playing(page, "Classic · Level 1").waitFor();
});

test("the hand comes back to a lost child, and stays until the win", async (t) => {
  const page = await basics(t, 3);
  await pressEach(page, 0, 4, 20, 24, 12);
  assert.equal(await hand(page).count(), 0);
  await pressEach(page, 1);
  await click(page, "Restart");
  await followHand(page);
  await says(page, /Solved in 3 presses\./);
});

test("help stays on offer for as long as a player is lost", async (t) => {
  const page = await open(t, "?level=1");
  const offer = page.getByRole("link", { name: /learn a way/ });
  const wander = (presses) => pressEach(page, ...Array(presses).fill(0));
  await wander(19);
  assert.equal(await offer.count(), 0);
  await wander(21);
  await says(page, /^Stuck\? Hint/);
  await click(page, "Restart");
  await page.reload();
  await offer.click();
  await says(page, /Press under each light/);
});

test("the table of top rows marks the row that a chase has left, even after Restart", async (t) => {
  const page = await basics(t, 26);
  const marked = page.locator(".legend [aria-current]");
  await gameOf(page);
  assert.equal(await marked.count(), 0);
  for (let light = 0; light < 20; light++)
    if ((await lights(page).nth(light).getAttribute("aria-pressed")) === "true")
      await pressEach(page, light + 5);
  const row = await marked.textContent();
  await click(page, "Restart");
  assert.equal(await marked.textContent(), row);
  await openLevels(page);
  assert.equal(await page.getByRole("link", { name: "Why it works" }).count(), 8);
});

test("Review cancels pairs freely, and warns before the quiet pattern gives par away", async (t) => {
  const page = await open(t, "?level=1", { viewport: PHONE });
  const long = [7, 7, ...QUIET, ...PAR];
  await pressEach(page, ...long);
  await click(page, "Review");
  await says(page, /^Your 18 presses/);
  await click(page, "Cancel the pairs");
  await says(page, /^3 pairs cancelled\. 12 presses are left\. Seeing the shortest counts as help/);
  await click(page, "Try again");
  assert.deepEqual([(await gameOf(page)).count, (await gameOf(page)).helped], [0, false]);

  await pressEach(page, ...long);
  for (const name of ["Review", "Cancel the pairs", "Show the shortest"]) await click(page, name);
  assert.equal(await outlined(page).count(), 12);
  await click(page, "Take it away");
  assert.deepEqual(await markedIn(page), PAR);
  await page.goBack();
  await says(page, /Solved in 18 presses\. Par/);
  await page.reload();
  await click(page, "Next level");
  await openLevels(page);
  await page.getByRole("button", { name: "Level 1, par" }).click();
  await pressEach(page, ...PAR);
  await says(page, /Solved in 4 presses, with help/);
  assert.equal(await button(page, "Review").count(), 0);
});

test("where only pairs were wasted, cancelling them shows no solution", async (t) => {
  const page = await open(t, "?level=1");
  await pressEach(page, 0, 0, ...PAR);
  await click(page, "Review");
  await click(page, "Cancel the pairs");
  await says(page, /The rest, hidden here, make par/);
  assert.deepEqual(await markedIn(page), []);
});

test("a host page that hides Solve hides Review too", async (t) => {
  for (const [tools, count] of [
    ["restart", 0],
    ["solve", 1],
  ]) {
    const page = await openHost(
      t,
      `<lights-out board="${LEVEL_ONE}" tools="${tools}"></lights-out>`,
    );
    await pressEach(page, 0, 0, ...PAR);
    await says(page, /Solved/);
    assert.equal(await button(page, "Review").count(), count);
  }
});

test("Undo and Restart do not hide that a player is lost", async (t) => {
  const page = await basics(t, 3);
  for (const tool of ["Undo", "Restart", "Undo", "Restart", "Undo"]) {
    await pressEach(page, 0);
    await page.getByRole("button", { name: tool }).press("Enter");
  }
  assert.equal(await page.locator(".hand").count(), 0);
  await pressEach(page, 4);
  await page.locator(".hand").waitFor();
});
