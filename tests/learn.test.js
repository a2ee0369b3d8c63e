// "Explain", and the lessons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { questionOf } from "../web/pages/learn/questions.js";
import { methodName } from "../web/views/methods.js";
import { open, PHONE } from "./support/browser.js";
import { english } from "./support/english.js";
import {
  button,
  cellsOf,
  click,
  engine,
  IMPOSSIBLE,
  LEVEL_ONE,
  lights,
  markedIn,
  openLevels,
  says,
} from "./support/player.js";

async function stepToEnd(scope) {
  while (await button(scope, "Next").isEnabled()) {
    await click(scope, "Next");
    await says(scope, /^[A-Z\d](?!.*(undefined|NaN)).*\.$/);
  }
}

/** A game folds the other methods away, and the solver does not. */
async function openMethods(page) {
  await click(page, "Explain");
  if (!page.url().includes("solver.html")) await click(page, "Other methods");
}

async function explain(t, query, method) {
  const page = await open(t, query);
  await openMethods(page);
  await click(page.getByRole("group", { name: "Method" }), methodName(english, method));
  return page;
}

const section = (page, title) => page.locator("section", { hasText: title });
const shows = (scope, text) => scope.getByText(text).waitFor();

for (const method of ["chase", "gather", "basis", "matrix", "brute-force", "bottom-up"]) {
  const isCube = method === "bottom-up";
  test(`${method} steps to a dark board`, async (t) => {
    const page = await explain(t, `?puzzle=${isCube ? "cube" : "5x5"}&length=5&seed=2`, method);
    const start = await cellsOf(page);
    await stepToEnd(page);
    assert.match(await cellsOf(page), /^0+$/);
    await says(page, /The board is dark/);
    await click(page, "Close");
    assert.equal(await cellsOf(page), start);
  });

  test(`${method} shows where an impossible board gets stuck`, async (t) => {
    const query = isCube ? `puzzle=cube&board=1${"0".repeat(53)}` : `board=${IMPOSSIBLE}`;
    const page = await explain(t, `solver.html?${query}`, method);
    await stepToEnd(page);
    await says(page, method === "brute-force" ? /proves nothing/ : /impossible/);
  });
}

test("a walk-through plays, pauses and goes back", async (t) => {
  const page = await explain(t, `?board=${LEVEL_ONE}`, "matrix");
  await click(page, "Play");
  await shows(page, /Step ([2-9]|\d\d) of/);
  await click(page, "Pause");
  const step = await page.getByLabel("Step").inputValue();
  await click(page, "Back");
  await shows(page, `Step ${step - 1} of`);
});

for (const query of [`?board=${LEVEL_ONE}`, `solver.html?board=${LEVEL_ONE}`]) {
  test(`Explain opens on Next, and Escape and Back close it, at ${query}`, async (t) => {
    const page = await open(t, query);
    for (const close of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
      await click(page, "Explain");
      await button(page, "Next").waitFor();
      await page.keyboard.press("Enter");
      await shows(page, "Step 1 of");
      await close();
      await button(page, "Explain").waitFor();
      assert.equal(await cellsOf(page), LEVEL_ONE.replaceAll("/", ""));
    }
  });
}

test("Back closes a dialog, and then the Explain under it", async (t) => {
  const page = await explain(t, "?level=1", "chase");
  await openLevels(page);
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert(await button(page, "Next").isVisible());
  await page.goBack();
  await button(page, "Explain").waitFor();
});

test("Explain warns of help only while a step would count as it", async (t) => {
  const page = await explain(t, `?board=${LEVEL_ONE}`, "matrix");
  await says(page, /counts as help/);
  await click(page, "Next");
  await click(page, "Back");
  await says(page, /elimination\.$/);
  await says(await explain(t, `solver.html?board=${LEVEL_ONE}`, "matrix"), /elimination\.$/);
});

for (const query of ["?puzzle=cube&length=3", `solver.html?board=${IMPOSSIBLE}`]) {
  test(`on a phone Next stays put, and each step is in view, at ${query}`, async (t) => {
    const page = await open(t, query, { viewport: { width: 360, height: 640 } });
    await openMethods(page);
    const next = await button(page, "Next").boundingBox();
    for (const method of await page
      .getByRole("group", { name: "Method" })
      .getByRole("button")
      .all()) {
      await method.click();
      for (let step = 0; step < 12; step++) {
        await button(page, "Next").press("Enter");
        assert.deepEqual(await button(page, "Next").boundingBox(), next);
        for (const part of ["[part=status]", ".figure > *"]) {
          const { y, height } = await page.locator(part).boundingBox();
          assert(y >= 0 && y + height <= next.y && next.y + next.height <= 640, part);
        }
      }
    }
  });
}

test("lessons remember the part reached, the learner's table and a right answer", async (t) => {
  const page = await open(t, "learn.html?lesson=chase", { viewport: PHONE });
  const table = section(page, "Find the table");
  const height = async () => (await table.boundingBox()).height;
  const empty = await height();
  for (const top of [0, 1]) await lights(table).nth(top).click();
  assert.equal(await height(), empty);
  await page.getByRole("link", { name: "All lessons" }).click();
  await page.getByRole("link", { name: /^Chase the lights.*Part 2 of 4$/ }).click();
  await click(page, "Continue from part 2");
  await shows(table, "You have 2 of 7");
  await click(page, "Chase again");
  await page.goBack();
  await page.getByRole("link", { name: /^Chase the lights.*Part 2 of 4$/ }).click();
  await click(page, "Stop: it is impossible");
  await shows(page, "Lesson 2 is done.");
  await page.goBack();
  await page.getByRole("link", { name: /Chase the lights.*Done$/ }).click();
  await shows(page, /^Right\./);
});

test("on a phone, lesson 2's table and its board are on one screen", async (t) => {
  const viewport = { width: 360, height: 560 };
  const page = await open(t, "learn.html?lesson=chase", { viewport });
  await page.getByText("Show the table").click();
  const [board, table] = await Promise.all(
    ["[part=board]", "table"].map((part) =>
      section(page, "On your own").locator(part).boundingBox(),
    ),
  );
  const span =
    Math.max(board.y + board.height, table.y + table.height) - Math.min(board.y, table.y);
  assert(span <= viewport.height, `${span} px`);
});

test("Explain's real board is the larger on a phone, and a projector shows the solid Cube", async (t) => {
  const page = await explain(t, "?level=12", "chase");
  await page.setViewportSize(PHONE);
  const [board, presses] = await Promise.all(
    ["[part=board]", ".figure svg"].map((part) => page.locator(part).boundingBox()),
  );
  assert(board.width > presses.width);
  const cube = await open(t, "?puzzle=cube&level=3", { viewport: { width: 1920, height: 1080 } });
  await click(cube, "Explain");
  await cube.locator(".explain [part=cube]").waitFor();
  const letter = await cube
    .locator(".plate")
    .first()
    .evaluate((plate) => getComputedStyle(plate, "::after").fontSize);
  assert(Number.parseFloat(letter) >= 15, letter);
});

test("a lesson's code loads only when it is opened", async (t) => {
  const page = await open(t, "learn.html");
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .flatMap(
          ({ name }) =>
            name.match(/(order|chase|quiet|possible|matrix|cube|sizes)-\w+\.js/)?.[1] ?? [],
        ),
    );
  await shows(page, "Seven short lessons");
  assert.deepEqual(await loaded(), []);
  await page.getByRole("link", { name: /^Quiet patterns/ }).click();
  await page.locator("math").first().waitFor();
  assert.deepEqual(await loaded(), ["quiet"]);
});

const LESSONS = {
  async order(page) {
    const part = section(page, "Same presses, any order");
    const before = await cellsOf(part);
    await click(part, "Change the order");
    assert.equal(await cellsOf(part), before);
    await click(part, "Do it all again");
    assert.match(await cellsOf(part), /^0+$/);
    await click(part, "Do it all again");
    await shows(part, "No presses. Press a light first.");
    await click(part, "Change the order");
    await shows(part, "No presses. Press two different lights first.");
  },
  async chase(page) {
    const hand = section(page, "Push the lights down");
    for (let rings = await markedIn(hand); rings.length > 0; rings = await markedIn(hand))
      await lights(hand).nth(rings[0]).click();
    assert.match(await cellsOf(hand), /^0{20}/);
    const cells = Uint8Array.from(await cellsOf(hand), Number);
    for (const { presses } of engine.explain({ puzzle: "5x5", cells }, "chase").steps)
      for (const light of presses) await lights(hand).nth(light).click();
    await shows(hand, "You solved it");
    const table = section(page, "Find the table");
    for (const top of [0, 1, 0, 2, 0, 1, 0]) await lights(table).nth(top).click();
    await shows(table, "You have all 7");
  },
  async quiet(page) {
    const part = section(page, "A lot of pressing");
    for (const light of await markedIn(part)) await lights(part).nth(light).click();
    await shows(part, "dark again");
    const reports = [];
    for (const box of ["Add P", "Add Q", "Add P"]) {
      await page.getByLabel(box).click();
      reports.push(await section(page, "Pick the shortest").locator(".readout").textContent());
    }
    assert.equal(
      reports.filter((report) => report.startsWith("4 presses. That is the shortest")).length,
      1,
    );
  },
  async possible(page) {
    await click(page, "Impossible");
    const part = section(page, "Have a guess");
    const hasOddCount = (await part.locator("figcaption").allTextContents()).some((text) =>
      text.endsWith("odd"),
    );
    await shows(part, `You have ${Number(hasOddCount)} of 1 right`);
    await shows(page, "8,388,608");
  },
  async matrix(page) {
    const [small, large] = [0, 2].map((index) => page.locator("lights-out").nth(index));
    for (const bench of [small, large]) await click(bench, "Finish for me");
    await shows(small, "Rank 4.");
    await shows(large, "Pivots: x₁ to x₂₃. Free: x₂₄ and x₂₅.");
    await shows(page, "Columns 1 to 23 each end with a single 1");
  },
  async cube(page) {
    const byHand = section(page, "Choose a little");
    const cube = byHand.locator("lights-out");
    const press = (button) => cube.evaluate((element, button) => element.press(button), button);
    await press(22);
    await shows(byHand, "left to the chase");
    // A solution's own choices force the rest of it.
    const { presses } = engine.solve(engine.generate("cube", { length: 14, seed: 1 }));
    for (const button of [17, 26, 35, 44, 45, 46, 47, 48, 50, 51, 52, 53])
      if (presses[button]) await press(button);
    if (!presses[49]) await press(49);
    await click(byHand, "Chase upwards");
    await shows(byHand, "No chase can help");
    await press(49);
    await click(byHand, "Chase upwards");
    await shows(byHand, "It ends dark");
    await press(26);
    await click(byHand, "Chase upwards");
    await shows(byHand, /The chase leaves \d+ lights on. You have tried 2 of 4,096/);
    await shows(page, "takes 57 years");
    await page.getByLabel("Presses needed").fill("9");
    await shows(page, "2,000,000, and gave up");
    await shows(page, "needs 9 presses. Bottom-up wins");
  },
  async sizes(page) {
    await page.getByRole("slider").fill("79");
    await shows(page, "79×79 has nullity 64");
    await page.getByRole("slider").fill("9");
    await shows(page, "9×9 has nullity 8");
    await click(page, "Show them all");
    assert.equal(await page.locator(".gallery figure").count(), 8);
  },
};

for (const [name, work] of Object.entries(LESSONS)) {
  test(`the lesson "${name}" works on a phone`, async (t) => {
    const page = await open(t, `learn.html?lesson=${name}`, { viewport: PHONE });
    await work(page);
    const { answers, right } = questionOf(name);
    for (const [index, [answer, feedback]] of answers.entries()) {
      await click(page.getByRole("group", { name: "Answers" }), answer);
      await shows(page, `${index === right ? "Right." : "Not quite."} ${feedback}`);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  });
}
