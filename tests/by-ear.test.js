// Playing and learning through a screen reader's own output, and by the keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { open, site } from "./support/browser.js";
import { button, click, engine, eventually, gameOf, lights, pressEach } from "./support/player.js";

site.pages["reader.js"] = {
  body: readFileSync(
    fileURLToPath(import.meta.resolve("@guidepup/virtual-screen-reader/browser.js")),
  ),
  headers: { "content-type": "text/javascript" },
};

/** This reader does not enter shadow roots, so it is set to read one part at a time. */
async function listenTo(part) {
  const page = part.page();
  await part.evaluate(async (container) => {
    await window.reader?.stop();
    window.reader = (await import("./reader.js")).virtual;
    await reader.start({ container });
  });
  const hear = async (action, pattern) => {
    await page.evaluate(() => reader.clearSpokenPhraseLog());
    await action();
    return eventually(async () => {
      const spoken = (await page.evaluate(() => reader.spokenPhraseLog())).join("\n");
      assert.match(spoken, pattern);
      return spoken;
    });
  };
  return {
    hear,
    key: (key, pattern) => hear(() => page.keyboard.press(key), pattern),
    /** Reads on until it says this. */
    findNext: (pattern) =>
      page.evaluate(async (pattern) => {
        for (let item = 0; item < 400; item++) {
          await reader.next();
          const phrase = await reader.lastSpokenPhrase();
          if (pattern.test(phrase)) return phrase;
        }
        throw new Error(`The reader never says ${pattern}.`);
      }, pattern),
  };
}

/** The 5×5 board that these words describe. */
function boardHeard(spoken) {
  const cells = new Uint8Array(25);
  for (const [, row, columns] of spoken.matchAll(/Row (\d): lit ([^.;]+)/g))
    for (const column of columns.match(/\d/g)) cells[5 * (row - 1) + (column - 1)] = 1;
  return { puzzle: "5x5", cells };
}

test("a level is won on par by ear, with no hint", async (t) => {
  const page = await open(t, "?level=12");
  const reader = await listenTo(page.locator("[part=panel]"));
  await reader.findNext(/Turn every light off/);
  await lights(page).first().focus();
  await reader.key("?", /B: Read the board/);
  const { presses } = engine.solve(boardHeard(await reader.key("b", /\d+ lights to go\. Row/)));
  const buttons = [...presses.keys()].filter((light) => presses[light]);
  for (const light of buttons) {
    await reader.findNext(
      new RegExp(`^button, Row ${Math.floor(light / 5) + 1}, column ${(light % 5) + 1}`),
    );
    await reader.hear(
      () => page.evaluate(() => reader.act()),
      light === buttons.at(-1) ? /Lights out!.*Right on par/ : /(On|Off): .*here.* lights? to go\./,
    );
  }
  assert.equal((await gameOf(page)).helped, false);
});

test("a lesson is done by ear: a chase, a figure and the question", async (t) => {
  const page = await open(t, "learn.html?lesson=chase");
  const chase = page.locator("section", { hasText: "Push the lights down" });
  await lights(chase).first().focus();
  for (let row = 0; row < 4; row++) {
    const board = await listenTo(chase.locator(".overlay"));
    const { cells } = boardHeard(await board.key("b", /Row \d: lit/));
    for (let column = 0; column < 5; column++)
      if (cells[5 * row + column])
        await lights(chase)
          .nth(5 * row + 5 + column)
          .press("Enter");
  }
  const figure = page.getByRole("figure", { name: "After the chase" }).locator(".still");
  await (await listenTo(figure)).findNext(/(5×5|Classic) board\. All dark\./);
  const reader = await listenTo(page.locator("main"));
  await reader.findNext(/Only the bottom row is left\. It reads [01]{5}\./);
  await reader.findNext(/^button, Stop: it is impossible/);
  await reader.hear(
    () => page.evaluate(() => reader.act()),
    /The top buttons force every other press/,
  );
});

test("a key reads a row, and on the Cube and a graph, a light's neighbours", async (t) => {
  for (const [query, key, words] of [
    ["board=101/000/000", "l", /Row 1: lit 1 and 3\./],
    ["puzzle=1x3-mod4&board=120&look=arrows", "l", /turned 1 \(right\) and 2 \(down\)/],
    ["puzzle=cube&level=1", "n", /Changes itself, \w+;.*[Ll]eft.*; .*[Bb]ack/],
    ["puzzle=graph:a-b,b-c&board=010", "n", /Changes itself, off; .*b, on\./],
  ]) {
    const page = await open(t, `?${query}`);
    await lights(page).first().focus();
    await (await listenTo(page.locator("[part=panel]"))).key(key, words);
  }
});

test("the letter keys work only while the board has the focus", async (t) => {
  const page = await open(t, "?level=9");
  await pressEach(page, 3, 4);
  for (const [key, count] of Object.entries({ u: 1, "Control+z": 0, y: 1, r: 0, U: 1 })) {
    await page.keyboard.press(key);
    assert.equal((await gameOf(page)).count, count, key);
  }
  await button(page, "Daily").press("h");
  assert.equal((await gameOf(page)).helped, false);
  await lights(page).first().press("h");
  assert.equal((await gameOf(page)).helped, true);
});

test("a clicker's keys step Explain", async (t) => {
  const page = await open(t, "?level=9");
  await click(page, "Explain");
  await page.getByText("Step 0 of").waitFor();
  for (const [key, step] of [
    ["PageDown", 1],
    ["ArrowRight", 2],
    ["PageUp", 1],
    ["ArrowLeft", 0],
  ]) {
    await page.keyboard.press(key);
    await page.getByText(`Step ${step} of`).waitFor();
  }
});

test("the focus is not dropped when its control goes", async (t) => {
  for (const [address, names] of [
    ["./", ["Skip"]],
    ["?level=1", ["Explain", "Close", "Daily"]],
    ["builder.html?draft=new", ["Add a task", "Remove task", "Preview"]],
  ]) {
    const page = await open(t, address);
    for (const name of names) {
      await button(page, name).press("Enter");
      await eventually(async () => assert(await page.locator(":focus").last().isVisible(), name));
    }
  }
});

test("a row operation is heard, and U takes it back", async (t) => {
  const page = await open(t, "matrix.html?puzzle=2x2&board=11/00");
  const reader = await listenTo(page.locator("[part=panel]"));
  await button(page, "R₁").press("Enter");
  await reader.hear(() => button(page, "R₂").press("Enter"), /R₂ .* R₁\. Now x₃ \+ x₄ = 0\./);
  await page.keyboard.press("u");
  assert.deepEqual((await gameOf(page)).operations, []);
});
