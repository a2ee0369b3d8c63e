// What format 2 asks of a pupil, and what a teacher writes and prints for it.
import "./support/english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { readCode } from "../web/teach/activity/code.js";
import { SHIPPED_NAMES, shipped } from "../web/teach/activity/shipped.js";
import {
  carryOnAs,
  giveNumber,
  linkOf,
  markCodes,
  SAMPLE_2,
  startAs,
} from "./support/activities.js";
import { open, PHONE, site } from "./support/browser.js";
import {
  button,
  click,
  downloaded,
  engine,
  MARKUP,
  markedIn,
  playShortest,
  pressEach,
  says,
} from "./support/player.js";

const shows = (page, text) => page.getByText(text).first().waitFor();
const chunks = (page) =>
  page.evaluate(
    () => performance.getEntriesByType("resource").filter(({ name }) => /temml/.test(name)).length,
  );

test("a pupil reads, writes, proves and runs out of tries, and the teacher reads the class together", async (t) => {
  const link = linkOf(
    { kind: "text", prompt: "Let $x^2$ cost $5 and $6." },
    { kind: "possible", written: true },
    { kind: "proof", tries: 2 },
    { kind: "rank", tries: 2 },
  );
  const page = await open(t, `activity.html?activity=${link}`, { viewport: PHONE });
  await page.getByLabel("Your name or ID").waitFor();
  assert.equal(await chunks(page), 0);
  await startAs(page, "Pupil 1");
  await page.locator("math msup").waitFor();
  await shows(page, "cost $5 and $6.");
  for (const name of ["Next", "Impossible"]) await click(page, name);
  assert.deepEqual(await markedIn(page), []);
  await page.getByLabel("Your written answer").fill(MARKUP);
  await page.reload();
  await click(page, "Next");
  await pressEach(page, 0, 1);
  await click(page, "Check");
  await shows(
    page,
    "Pressing row 1, column 3 changes the count. Not quite: try again. You have one try.",
  );
  await pressEach(page, 1, 2, 3, 5);
  await click(page, "Check");
  await shows(page, "Right! Proved, on try 2.");
  await click(page, "Next");
  for (const guess of ["6", "5"]) await giveNumber(page, guess);
  await shows(page, "That was your last try.");
  assert(await button(page, "Check").isHidden());
  await click(page, "Finish");
  await shows(page, "2 of 3 right");

  const code = await page.getByLabel("Your code").inputValue();
  await page.goto(`${site.url}marking.html?activity=${link}`);
  await markCodes(page, code);
  assert.equal(await page.getByRole("definition").textContent(), MARKUP);
  await click(page, "Show the class");
  const overview = page.getByRole("dialog");
  assert.deepEqual(
    await overview
      .getByRole("img", { name: /^1 / })
      .evaluateAll((bars) => bars.map((bar) => bar.ariaLabel)),
    ["1 right", "1 right", "1 wrong"],
  );
  assert.doesNotMatch(await overview.textContent(), /Pupil 1/);
});

test("a Solutions task gives no aim and no award, and the first task keeps the rule back", async (t) => {
  const page = await open(t, "activity.html?activity=circle");
  await startAs(page, "Pupil 1");
  await says(page, /^Turn every light off\.\s*$/);
  await page.goto(`${site.url}activity.html?activity=algebra`);
  await startAs(page, "Pupil 1");
  await click(page, "Task 5");
  await says(page, /^Try presses here/);
  await playShortest(page, "2x3");
  await says(page, /^Those presses are one solution/);
  assert(await page.locator(".award").isHidden());
});

test("a copy keeps the leader's notes, which can be edited and never reach pupils", async (t) => {
  const page = await open(t, "builder.html?activity=circle");
  const note = page.getByLabel("Leader's note for this task");
  assert.match(await note.inputValue(), /^2 min\. Ask someone/);
  await note.fill("My own note.");
  await click(page, "Hand out");
  const pupils = await page.getByLabel("Link for pupils").inputValue();
  await page.getByRole("link", { name: "Answers" }).click();
  for (const text of ["My own note.", "Collect the quiet sets"]) await shows(page, text);
  await page.goto(pupils.replace("activity.html", "notes.html"));
  await page.getByRole("heading", { name: "The answers" }).waitFor();
});

test("the builder shows maths and its mistakes, warns of a dense QR code, and the offline file has maths", async (t) => {
  const page = await open(t, `builder.html?activity=${SAMPLE_2.link}`);
  const prompt = page.getByLabel("What the pupil reads");
  await prompt.fill("$\\frac{1}$");
  await shows(page, /Unexpected end of input/);
  const noise = Array.from({ length: 200 }, (_, index) => (index ** 5 % 99991).toString(36)).join(
    " ",
  );
  await prompt.fill(`$\\frac12$ ${noise}`);
  await page.locator("mfrac").waitFor();
  await shows(page, "send the link or the file again");
  await click(page, "Hand out");
  await shows(page, "too dense to scan");
  site.pages["maths.html"] = String(await downloaded(page, "Save offline file"));
  const pupil = await open(t, "maths.html");
  await pupil.context().setOffline(true);
  await startAs(pupil, "Pupil 1");
  await pupil.locator("mfrac").waitFor();
});

/** Each exercise's board and marks, read from what its picture says. */
async function exercisesOn(page) {
  await page.locator(".exercises").waitFor();
  return page.locator(".exercises > figure").evaluateAll((figures) =>
    figures.map((figure) => {
      const keys = [...figure.querySelectorAll(".work > svg > g")];
      const written = (key, y) =>
        [...key.querySelectorAll("text")].find((text) => y(Number(text.getAttribute("y"))))
          ?.textContent;
      const isMarked = (key) => !!key.querySelector("path");
      return {
        text: figure.textContent,
        cells: keys.map((key) =>
          key.firstChild.getAttribute("fill") === "#fff"
            ? 0
            : Number(written(key, (y) => y < 100 && y > (isMarked(key) ? 70 : 0)) ?? 1),
        ),
        marks: keys.map((key) => (isMarked(key) ? Number(written(key, (y) => y < 70) ?? 1) : 0)),
        rooms: figure.querySelectorAll(".blank-matrix").length,
      };
    }),
  );
}

for (const name of SHIPPED_NAMES)
  test(`every answer in the notes of "${name}" is the engine's, on the boards of the sheet to copy`, async (t) => {
    const page = await open(t, `printout.html?activity=${name}`);
    const sheet = await exercisesOn(page);
    await page.goto(`${site.url}notes.html?activity=${name}`);
    const { dealtPuzzles } = SAMPLE_2;
    for (const [index, { text, cells, marks }] of (await exercisesOn(page)).entries()) {
      const { kind, ownPuzzle, puzzle: own } = shipped(name).tasks[index];
      if (kind === "text") continue;
      assert.deepEqual(sheet[index].cells, cells);
      assert.equal(sheet[index].rooms > 0, ["reduce", "rank", "nullity"].includes(kind));
      const puzzle = ownPuzzle ? dealtPuzzles[index] : own;
      const board = { puzzle, cells: Uint8Array.from(cells) };
      const [{ lights, nullity, solutions }, outcome] = [
        engine.analyze(puzzle),
        engine.solve(board),
      ];
      const number = {
        rank: `Rank: ${lights - nullity}.`,
        nullity: `Nullity: ${nullity}.`,
        solutions: `Solutions: ${solutions}.`,
      }[kind];
      if (number) assert(text.includes(number), text);
      else if (outcome.solvable) {
        const presses = marks.flatMap((times, light) => Array(times).fill(light));
        assert(
          !presses.reduce((board, light) => engine.press(board, light), board).cells.some(Boolean),
        );
        assert(presses.length === outcome.length && text.includes(`${outcome.length} press`), text);
        if (kind === "reduce")
          assert(text.includes(`rank ${lights - nullity} and ${nullity} free`), text);
      } else {
        const weights = Uint8Array.from(marks);
        assert(engine.matrix(puzzle).every((column) => engine.dot(puzzle, weights, column) === 0));
        assert(engine.dot(puzzle, weights, board.cells) !== 0 && !text.includes("has rank"), text);
      }
    }
  });

test("with limited tries, neither a glance elsewhere nor a second tab spends one, and the hand-in takes what is typed", async (t) => {
  const link = linkOf({ kind: "rank", tries: 3 }, { kind: "solve", board: "110/100" });
  const page = await open(t, `activity.html?activity=${link}`);
  await startAs(page, "Pupil 1");
  await giveNumber(page, "6");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await carryOnAs(other, "Pupil 1");
  await click(other, /^Task 1/);
  await giveNumber(other, "5");
  await shows(page, "Said 5, on try 2");
  await page.getByRole("textbox").fill("3");
  for (const name of ["Task 2", "Task 1, wrong"]) await click(page, name);
  await shows(page, "You have one try.");
  await page.getByRole("textbox").fill("4");
  await click(other, "Hand in");
  const { number, tries } = readCode(await other.getByLabel("Your code").inputValue()).answers[0];
  assert.deepEqual([number, tries], ["4", 3]);
});

test("the same boards can be set again as a new activity", async (t) => {
  const page = await open(t, `builder.html?activity=${SAMPLE_2.link}`);
  await page.getByLabel("What the pupil reads").fill("Again, let $Ax = b$.");
  await click(page, /^Make it a new activity/);
  await shows(page, "This is now a new activity");
  await click(page, "Hand out");
  await page.getByRole("link", { name: "Mark the codes" }).click();
  await markCodes(page, SAMPLE_2.code);
  await shows(page, "This code is from another activity.");
});
