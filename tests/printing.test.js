// Activities on paper, by the text of the PDF that the browser prints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { extractText } from "unpdf";
import { activityOf, sealActivity } from "../web/teach/activity/format.js";
import { open } from "./support/browser.js";
import { click, engine } from "./support/player.js";

async function pagesOf(page) {
  await page.getByRole("article").first().waitFor();
  const { text } = await extractText(new Uint8Array(await page.pdf()));
  // This makes plain letters of maths' italic ones.
  return text.map((words) => words.normalize("NFKC"));
}

const printed = async (page) => (await pagesOf(page)).join("\n");
const prose = async (page) => (await printed(page)).replace(/\s+/g, " ");

function openPrintout(t, ...tasks) {
  const whole = tasks.map((task) => ({ prompt: "", tools: [], ...task }));
  return open(t, `printout.html?activity=${sealActivity(activityOf("", whole))}`);
}

async function assertMaths(page, sheets) {
  const text = (await printed(page)).replace(/\s/g, "");
  assert.doesNotMatch(text, /[$\\]/);
  assert.equal(text.match(/y[⋅·]b=1/g)?.length, sheets);
}

test("maths prints as maths on sheets, keys and notes, however slowly it loads", async (t) => {
  const before = (context) =>
    context.route(/temml/, async (route) => {
      await new Promise((resolve) => setTimeout(resolve, 500));
      await route.continue();
    });
  await assertMaths(await open(t, "notes.html?activity=homework2", { before }), 1);
  const page = await open(t, "printout.html?activity=homework2", { before });
  await assertMaths(page, 1);
  await page.getByLabel("Names or IDs").fill("Pupil 1\nPupil 2");
  await assertMaths(page, 2);
  await click(page, "Answers");
  await assertMaths(page, 2);
});

test("a rule that is kept back is not printed, in words or in pictures", async (t) => {
  const switches = engine.define({ lights: 2, switches: [[0], [0, 1]] });
  const tasks = [
    { kind: "solve", puzzle: "2x2", board: "01/10" },
    { kind: "proof", puzzle: "2x3", board: "100/000" },
    { kind: "fewest", puzzle: switches, board: "01" },
    { kind: "solve", puzzle: "cube", board: "0".repeat(54), par: 2 },
  ];
  const rules = /A press flips|Each switch changes|What one press does|are neighbours too/g;
  const told = await prose(await openPrintout(t, ...tasks));
  assert.equal(told.match(rules).length, 6);
  const kept = await prose(
    await openPrintout(t, ...tasks.map((task) => ({ ...task, hidesRule: true }))),
  );
  assert.equal(kept.match(rules), null);
  assert.equal(kept.match(/Shaded lights are on/g).length, tasks.length);
});

test("a later task that tells the rule is on another page", async (t) => {
  const [first, second] = await pagesOf(await open(t, "printout.html?activity=circle"));
  assert.match(first, /1\. Press some lights/);
  assert.doesNotMatch(first, /A press flips/);
  assert.match(second, /2\. Just one light.*A press flips/s);
});

test("a matrix to be written by hand always has its rule, and a prompt keeps its lines", async (t) => {
  const task = { kind: "reduce", puzzle: "2x2", board: "10/00", hidesRule: true };
  const text = await printed(await openPrintout(t, { ...task, prompt: "(a) Reduce.\n(b) Check." }));
  assert.match(text, /\(a\) Reduce\.\n\(b\) Check\..*A press flips/s);
});

test("every name has a sheet, though few puzzles fit the task", async (t) => {
  const own = { par: 4, ownPuzzle: true };
  const page = await openPrintout(t, {
    kind: "fewest",
    puzzle: "3x3-rook",
    board: "000/000/000",
    ...own,
  });
  const names = Array.from({ length: 20 }, (_, index) => `Pupil ${index + 1}`);
  await page.getByLabel("Names or IDs").fill(names.join("\n"));
  assert.deepEqual((await prose(page)).match(/Pupil \d+/g), names);
});
