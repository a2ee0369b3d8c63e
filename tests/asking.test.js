// The element's `ask` and `trail`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, openHost } from "./support/browser.js";
import { button, click, eventually, lights, markedIn, pressEach, says } from "./support/player.js";

const HEAR = `<script>heard = []; addEventListener("answered", (event) => heard.push(event.detail.right))</script>`;
const asked = (t, board) =>
  openHost(t, `<lights-out board="${board}" ask="possible" coach></lights-out>${HEAR}`);

test("a possible board and an impossible one differ only in their lights, however long the player tries", async (t) => {
  const seen = [];
  for (const board of ["110/100", "100/000"]) {
    const page = await asked(t, board);
    await pressEach(page, ...Array(16).fill(5));
    assert.deepEqual(await markedIn(page), []);
    assert.equal(await page.locator(".coach").count(), 0);
    const snapshot = await page.locator("main").ariaSnapshot();
    seen.push(snapshot.replace(/ \[pressed\]|\d lights? to go/g, ""));
  }
  assert.equal(seen[0], seen[1]);
  assert.doesNotMatch(seen[0], /Par|solution|Hint|Solve|Explain|New|Stuck/);
});

test("Impossible shows the proof when it is right", async (t) => {
  const page = await asked(t, "100/000");
  await click(page, "Impossible");
  await says(page, /^Impossible/);
  assert.equal((await markedIn(page)).length, 4);
  assert.deepEqual(await page.evaluate("heard"), [true]);
});

test("a wrong Impossible leaves the board to be won", async (t) => {
  const page = await asked(t, "110/100");
  await click(page, "Impossible");
  await says(page, /can be done/);
  await pressEach(page, 0);
  assert.deepEqual(await page.evaluate("heard"), [false, true]);
  assert.equal(await button(page, "Impossible").count(), 0);
});

test("the frame takes ask and trail, and posts the answer", async (t) => {
  const page = await openHost(
    t,
    `<iframe height="600" sandbox="allow-scripts" src="lights-out.html?board=100/000&ask=possible&trail"></iframe>
    <script>heard = []; onmessage = ({ data }) => data.type === "lights-out:answered" && heard.push(data.right)</script>`,
  );
  const frame = page.frameLocator("iframe");
  await pressEach(frame, 1, 4, 2, 4);
  assert.deepEqual(await markedIn(frame), [1, 2]);
  await click(frame, "Undo");
  assert.deepEqual(await markedIn(frame), [1, 2, 4]);
  await click(frame, "Impossible");
  await eventually(async () => assert.deepEqual(await page.evaluate("heard"), [true]));
});

test("an unknown question is an error that can be mended", async (t) => {
  const page = await open(t, "lights-out.html?board=11/10&ask=why");
  await says(page, /"why" is not a question/, "alert");
  await click(page, "Start a fresh board");
  assert.equal(await lights(page).count(), 4);
});
