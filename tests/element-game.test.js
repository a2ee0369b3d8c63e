// The element's `game`, and a teacher's own board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openHost } from "./support/browser.js";
import {
  button,
  cellsOf,
  click,
  gameOf,
  LEVEL_ONE,
  markedIn,
  playShortest,
  pressEach,
  says,
} from "./support/player.js";

const FIXED = `<lights-out board="${LEVEL_ONE}"></lights-out>`;
const onElement = (page, action, value) => page.locator("lights-out").evaluate(action, value);

test("gamechange follows each change, and a stored game resumes on another page", async (t) => {
  const listener = `<script>window.heard = []; addEventListener("gamechange", ({ detail }) => heard.push(detail.game))</script>`;
  const page = await openHost(t, listener + FIXED);
  await pressEach(page, 0, 1);
  for (const name of ["Undo", "Hint", "Hint", "Restart", "New"]) await click(page, name);
  const heard = await page.evaluate(() => window.heard);
  assert.deepEqual(
    heard.map(({ start, moves, count, helped }) => [
      start.board === LEVEL_ONE,
      String(moves),
      count,
      helped,
    ]),
    [
      [true, "0", 1, false],
      [true, "0,1", 2, false],
      [true, "0,1", 1, false],
      [true, "0,1", 1, true],
      [true, "", 0, true],
      [false, "", 0, false],
    ],
  );

  const early = `<script>document.querySelector("lights-out").game = ${JSON.stringify(heard[3])}</script>`;
  const later = await openHost(t, `<lights-out puzzle="cube"></lights-out>${early}`);
  assert.deepEqual(await gameOf(later), heard[3]);
  await click(later, "Redo");
  await playShortest(later, "5x5");
  await says(later, /with help/);
});

test("a bad game is refused with a code, and the one in hand stays", async (t) => {
  const page = await openHost(t, FIXED);
  await pressEach(page, 0);
  const before = await gameOf(page);
  const faults = [
    { moves: [25] },
    { moves: "1" },
    { count: 2 },
    { helped: 1 },
    { start: 5 },
    { difficulty: "x" },
    { start: { puzzle: "cube", board: "1" } },
  ];
  for (const fault of faults) {
    const set = (element, game) => {
      try {
        element.game = game;
      } catch (error) {
        return error.code;
      }
    };
    assert.match(await onElement(page, set, { ...before, ...fault }), /^bad-/);
  }
  assert.deepEqual(await gameOf(page), before);
});

test("handing the game back keeps a hint or a walk-through open, which leaves board alone", async (t) => {
  const echo = `<script>addEventListener("gamechange", ({ target, detail }) => { target.game = detail.game })</script>`;
  const page = await openHost(t, echo + FIXED);
  await click(page, "Hint");
  assert.deepEqual(await markedIn(page), [2]);
  await click(page, "New");
  const before = await cellsOf(page);
  await click(page, "Explain");
  while ((await cellsOf(page)) === before) await click(page, "Next");
  assert.equal(await onElement(page, ({ board }) => board.cells.join("")), before);
  assert.equal((await gameOf(page)).helped, true);
});

test("a teacher's board is played again afresh, and New does not replace it for good", async (t) => {
  for (const attributes of [`board="${LEVEL_ONE}"`, `length="4" seed="7"`]) {
    const page = await openHost(t, `<lights-out ${attributes}></lights-out>`);
    const first = await gameOf(page);
    assert(await page.getByLabel("Difficulty").isHidden());
    await click(page, "Hint");
    await playShortest(page, "5x5");
    await click(page, "Play again");
    assert.deepEqual(await gameOf(page), first);
    await click(page, "New");
    assert.notDeepEqual(await gameOf(page), first);
    await click(page, "First board");
    assert.deepEqual(await gameOf(page), first);
  }
});

test("with no board of the teacher's, Play again deals another", async (t) => {
  const page = await openHost(t, `<lights-out puzzle="cube" length="6"></lights-out>`);
  const first = await cellsOf(page);
  await playShortest(page, "cube");
  await click(page, "Play again");
  assert.notEqual(await cellsOf(page), first);
  assert.equal(await playShortest(page, "cube"), 6);
  assert.equal(await button(page, "First board").count(), 0);
});

test("the example lesson's second try counts as unaided", async (t) => {
  const board = await openHost(
    t,
    `<lights-out board="110/101/011" tools="restart hint"></lights-out><output></output>`,
  );
  const note = board.locator("output");
  await board.evaluate(() =>
    addEventListener("solved", ({ detail }) => {
      document.querySelector("output").value = `helped: ${detail.helped}`;
    }),
  );
  await click(board, "Hint");
  await playShortest(board, "3x3");
  assert.match(await note.textContent(), /helped: true/);
  await click(board, "Play again");
  await playShortest(board, "3x3");
  assert.match(await note.textContent(), /helped: false/);
});

test("a board set as a property outlasts its own puzzle's name, but not another's", async (t) => {
  const page = await openHost(t, "<lights-out></lights-out>");
  await gameOf(page);
  const seen = await onElement(page, (element) => {
    element.board = { puzzle: "1x2", cells: Uint8Array.of(1, 0) };
    return ["1X2", "3x3"].map((puzzle) => {
      element.setAttribute("puzzle", puzzle);
      return element.board.cells.join("");
    });
  });
  assert.deepEqual([seen[0], seen[1].length], ["10", 9]);
});

test("one game opens another mode on one board, whether an attribute or the property gave it", async (t) => {
  const page = await openHost(t, `${FIXED}<lights-out></lights-out>`);
  const boards = await page.evaluate(async () => {
    const [one, other] = document.querySelectorAll("lights-out");
    await one.ready;
    other.game = one.game;
    return [one, other].map((element) => {
      element.press(0);
      element.setAttribute("mode", "edit");
      return element.game.start.board;
    });
  });
  assert.deepEqual(boards, [LEVEL_ONE, LEVEL_ONE]);
});

test("a page's own buttons do what taps do, with no tools on show, and no more", async (t) => {
  const page = await openHost(t, `<lights-out board="010/111/010" tools=""></lights-out>`);
  await gameOf(page);
  /** The events that each call sends. */
  const call = (...calls) =>
    onElement(
      page,
      (element, calls) =>
        calls.map(([name, value]) => {
          const [heard, listening] = [[], new AbortController()];
          for (const type of ["gamechange", "press", "solved"])
            element.addEventListener(type, () => heard.push(type), listening);
          element[name](value);
          listening.abort();
          return heard.join(" ");
        }),
      calls,
    );
  assert.deepEqual(
    await call(["undo"], ["press", 9], ["press", "0"], ["press", 0], ["undo"], ["redo"]),
    ["", "", "", "gamechange press", "gamechange", "gamechange"],
  );
  assert.deepEqual(await call(["restart"], ["hint"]), ["gamechange", "gamechange"]);
  assert.deepEqual(await markedIn(page), [4]);
  assert.deepEqual(await call(["press", 4], ["press", 0]), ["gamechange press solved", ""]);

  await onElement(page, (element) => element.setAttribute("ask", "possible"));
  assert.deepEqual(await call(["restart"], ["hint"]), ["gamechange", ""]);
  await onElement(page, (element) => element.setAttribute("mode", "edit"));
  await call(["press", 0], ["press", 1], ["undo"]);
  assert.equal(await cellsOf(page), "110111010");
});

test("another language keeps the open screens, and what Undo goes back to", async (t) => {
  const page = await openHost(t, `<lights-out mode="edit" board="11/00"></lights-out>`);
  await pressEach(page, 3);
  for (const name of ["Workbench", "Finish for me"]) await click(page, name);
  await onElement(page, (element) => element.setAttribute("lang", "de"));
  await button(page, "Schließen").waitFor();
  const [operations, board] = await onElement(page, (element) => {
    element.closeExplain();
    element.undo();
    return [element.game.operations.length, element.game.start.board];
  });
  assert(operations > 0 && board === "11/00");
});

test("the reader plays on while another language loads", async (t) => {
  const listener = `<script>window.heard = []; for (const type of ["gamechange", "press", "solved"]) addEventListener(type, () => heard.push(type))</script>`;
  const page = await openHost(t, `${listener}<lights-out board="010/111/010"></lights-out>`);
  await onElement(page, (element) => element.ready);
  await page.route("**/lights-out.de.js", () => {});
  await onElement(page, (element) => element.setAttribute("lang", "de"));
  await button(page, "Row 2, column 2").click();
  assert.deepEqual(await page.evaluate(() => window.heard), ["gamechange", "press", "solved"]);
});

test("an error is shown in the theme that was asked for", async (t) => {
  const page = await openHost(t, `<lights-out puzzle="nothing" theme="dark"></lights-out>`);
  await page.getByRole("alert").waitFor();
  assert.equal(await page.locator("[part=panel]").getAttribute("data-theme"), "dark");
});
