// <lights-out> in other people's pages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, openHost } from "./support/browser.js";
import {
  cellsOf,
  click,
  eventually,
  gameOf,
  lights,
  MARKUP,
  playShortest,
  says,
} from "./support/player.js";
import { hostPage, serve } from "./support/server.js";

const ONE_PRESS = `<lights-out board="110/100/000"></lights-out>`;
const elsewhere = await serve({ headers: { "access-control-allow-origin": "*" } });

const setAttributes = (board, attributes) =>
  board.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, attributes);

test("boards from another origin share one engine and no state, and store nothing", async (t) => {
  const page = await openHost(t, ONE_PRESS.repeat(20), { script: `${elsewhere.url}lights-out.js` });
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["press", "solved"])
      document.addEventListener(type, ({ detail }) => heard.push(detail));
  });
  const boards = page.locator("lights-out");
  await click(boards.first(), "Row 1, column 1");
  assert.equal(await cellsOf(boards.last()), "110100000");
  assert.deepEqual(await page.evaluate(() => heard), [
    { button: 0, board: { puzzle: "3x3", cells: new Uint8Array(9) } },
    { presses: 1, par: 1, shortest: true, helped: false },
  ]);
  const traces = await page.evaluate(() => [
    performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".wasm")).length,
    localStorage.length + sessionStorage.length + document.cookie.length,
  ]);
  assert.deepEqual(traces, [1, 0]);
});

test("attributes are live, and tools and theme leave the game alone", async (t) => {
  const page = await openHost(t, ONE_PRESS);
  const board = page.locator("lights-out");
  await click(page, "Row 3, column 3");
  await setAttributes(board, { tools: "undo", theme: "dark" });
  assert.equal(await cellsOf(page), "110101011");
  assert.deepEqual(await page.locator("[part=controls]").getByRole("button").allTextContents(), [
    "Undo",
    "Redo",
  ]);
  await setAttributes(board, { tools: "", puzzle: "1x3", board: "X..", goal: "011" });
  assert.equal(await page.getByRole("button").count(), 3);
  await click(page, "Row 1, column 2");
  await says(page, /That's the goal/);
});

test("the board property can be set early, is a copy, and refuses a bad board", async (t) => {
  const early = `<script>document.querySelector("lights-out").board = { puzzle: "1x2", cells: Uint8Array.of(1, 1) }</script>`;
  const page = await openHost(t, ONE_PRESS + early);
  assert.equal(await cellsOf(page), "11");
  const results = await page.locator("lights-out").evaluate((element) => {
    element.board.cells.fill(0);
    try {
      element.board = { puzzle: "1x2", cells: [1] };
    } catch (error) {
      return [error.code, element.board.cells.join("")];
    }
  });
  assert.deepEqual(results, ["bad-board", "11"]);
});

test("a moved board keeps its game, and a removed one is collected, worker and all", async (t) => {
  const page = await openHost(t, ONE_PRESS);
  await click(page, "Row 3, column 3");
  await page.evaluate(() => document.body.append(document.querySelector("lights-out")));
  await click(page, "Undo");
  assert.equal(await cellsOf(page), "110100000");

  const started = page.waitForEvent("worker");
  await page.evaluate(() => {
    const add = (puzzle) => {
      const element = document.createElement("lights-out");
      element.setAttribute("puzzle", puzzle);
      element.setAttribute("seed", "1");
      return new WeakRef(document.querySelector("main").appendChild(element));
    };
    window.added = ["cube", "123x123"].map(add);
  });
  await started;
  await page.evaluate(() => document.querySelector("main").replaceChildren());
  await eventually(async () => {
    await page.requestGC();
    assert.equal(await page.evaluate(() => added.filter((board) => board.deref()).length), 0);
    assert.equal(page.workers().length, 0);
  });
});

test("the host's styles and keys stay out, and properties and parts theme it", async (t) => {
  const styles = `<style>
    * { letter-spacing: 9px; text-transform: uppercase; font-size: 50px; direction: rtl } button { display: none }
    lights-out { --lights-out-text: rgb(1, 2, 3) } lights-out::part(lit) { opacity: 0.5 }
  </style><script>window.keys = []; addEventListener("keydown", (event) => keys.push(event.key))</script>`;
  const page = await openHost(t, styles + ONE_PRESS);
  const style = (locator, ...names) =>
    locator.evaluate((node, names) => names.map((name) => getComputedStyle(node)[name]), names);
  assert.equal(await cellsOf(page), "110100000");
  assert.deepEqual(
    await style(page.getByRole("status"), "letterSpacing", "textTransform", "direction", "color"),
    ["normal", "none", "ltr", "rgb(1, 2, 3)"],
  );
  assert.deepEqual(await style(lights(page).first(), "opacity"), ["0.5"]);

  await page.keyboard.press("ArrowLeft");
  await lights(page).first().focus();
  for (const key of ["ArrowRight", "Space", "f"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => keys), ["ArrowLeft", "f"]);
});

test("a bad attribute is an error in that board alone, as text, until it is mended", async (t) => {
  const page = await openHost(t, ONE_PRESS.repeat(2));
  const [bad, good] = await page.locator("lights-out").all();
  for (const name of ["puzzle", "goal", "length", "tools", "theme", "mode", "method"]) {
    await setAttributes(bad, { label: MARKUP, [name]: MARKUP });
    await bad.getByRole("alert").waitFor();
    assert.equal(await lights(bad).count(), 0);
    await bad.evaluate((element, name) => element.removeAttribute(name), name);
    assert.equal(await cellsOf(bad), "110100000");
  }
  await bad.getByText(MARKUP).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await good.getByRole("alert").count(), 0);
});

const policy = (wasm) => ({
  "content-security-policy": `default-src 'none'; script-src ${elsewhere.origin} ${wasm}; connect-src ${elsewhere.origin}; require-trusted-types-for 'script'`,
});

test("every mode works under a strict policy with Trusted Types", async (t) => {
  const modes = `<lights-out puzzle="cube" length="3"></lights-out><lights-out mode="edit" puzzle="40x40"></lights-out>
    <lights-out method="matrix" board="11/10"></lights-out>`;
  const before = (context) =>
    context.addInitScript(() => {
      window.blocked = [];
      addEventListener("securitypolicyviolation", (event) =>
        blocked.push(event.sample || event.violatedDirective),
      );
    });
  const page = await openHost(t, modes, {
    script: `${elsewhere.url}lights-out.js`,
    headers: policy("'wasm-unsafe-eval'"),
    before,
  });
  const [game, editor, walkThrough] = await page.locator("lights-out").all();
  await playShortest(game, "cube");
  await says(game, /Lights out!/);
  await click(walkThrough, "Next");
  await says(walkThrough, /a column for each button/);
  await click(editor, "All lit");
  await says(editor, /Shortest: 696/);
  // The one refusal is the worker for the large board, which is then solved without it.
  assert.deepEqual(
    (await page.evaluate(() => blocked)).filter((what) => !what.startsWith("Worker")),
    [],
  );
});

test("forbidden wasm names the fix", async (t) => {
  const page = await openHost(t, ONE_PRESS, {
    script: `${elsewhere.url}lights-out.js`,
    headers: policy(""),
  });
  await says(page, /Add 'wasm-unsafe-eval'/, "alert");
});

test("missing or replaced wasm names the file, and wasm of the wrong type plays", async (t) => {
  const host = await serve({ pages: { "host.html": hostPage(ONE_PRESS) } });
  for (const reply of [{ status: 404 }, "<p>Please sign in</p>"]) {
    host.pages["lights-out.wasm"] = reply;
    await says(await open(t, `${host.url}host.html`), /lights-out\.wasm/, "alert");
  }
  const body = readFileSync(new URL("../dist/lights-out.wasm", import.meta.url));
  host.pages["lights-out.wasm"] = { body, headers: { "content-type": "text/plain" } };
  const page = await open(t, `${host.url}host.html`);
  await click(page, "Row 1, column 1");
  await says(page, /Lights out!/);
});

test("the board property takes its own value, whatever there is to press", async (t) => {
  const page = await openHost(
    t,
    `<lights-out puzzle="1x4-switches:0.1,1.2,2.3" board="1100"></lights-out>`,
  );
  await click(page, "Switch C");
  await page
    .locator("lights-out")
    .evaluate((element) => Object.assign(element, { board: element.board }).id);
  assert.deepEqual((await gameOf(page)).start, {
    puzzle: "1x4-switches:0.1,1.2,2.3",
    board: "1111",
  });
});
