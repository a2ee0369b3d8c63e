// The solver's long searches, and its largest boards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/browser.js";
import {
  button,
  click,
  downloaded,
  engine,
  flat,
  LEVEL_ONE,
  lights,
  openFile,
  paste,
  says,
  unfold,
} from "./support/player.js";

test("a long search shows progress, stops, and goes on; a late answer is dropped", async (t) => {
  const page = await open(t, "solver.html?puzzle=123x123&seed=1");
  await says(page, /^Best found/);
  await click(page, "Search longer");
  await page.getByRole("progressbar").waitFor();
  await click(page, "Stop");
  await says(page, /^Best found/);

  const [worker] = await Promise.all([page.waitForEvent("worker"), click(page, "Search longer")]);
  await Promise.all([worker.waitForEvent("close"), paste(page, LEVEL_ONE)]);
  await says(page, /Shortest: 4 presses/);
});

test("with workers blocked it still solves", async (t) => {
  const throwing = () => {
    window.Worker = function Blocked() {
      throw new Error("blocked");
    };
  };
  const failing = () => {
    URL.createObjectURL = () => "data:text/javascript,}";
  };
  for (const script of [throwing, failing]) {
    const page = await open(t, "solver.html?puzzle=40x40", {
      before: (context) => context.addInitScript(script),
    });
    await click(page, "All lit");
    await says(page, /Shortest: 696 presses/);
  }
});

test("a worker that fails is tried again, and a search that cannot run says so", async (t) => {
  const flaky = () => {
    const RealWorker = Worker;
    Object.assign(window, {
      failures: 1,
      Worker: function Flaky(url) {
        return new RealWorker(window.failures-- > 0 ? "data:text/javascript,}" : url);
      },
    });
  };
  const page = await open(t, "solver.html?puzzle=123x123&seed=1", {
    before: (context) => context.addInitScript(flaky),
  });
  await button(page, "Search longer").waitFor();

  await page.evaluate(() => Object.assign(window, { failures: 2 }).failures);
  await click(page, "Search longer");
  await page.getByText("allows only short searches").waitFor();
  assert.equal(await button(page, "Search longer").count(), 0);

  // The engine's own clock is the one thing left that a test can break.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    window.failures = 2;
    performance.now = () =>
      window.failures === 0 && new Error().stack.includes("wasm") ? null.broken : now();
  });
  await click(page, "All lit");
  await page.getByText("The search failed").waitFor();
  await page.evaluate(() => Object.assign(window, { failures: -1 }).failures);
  await click(page, "Try again");
  await button(page, "Search longer").waitFor();
});

test("a search that ends at the memory cap does not offer a longer one", async (t) => {
  // The real cap takes minutes to reach, so the worker's reason is changed on its way.
  const capped = () => {
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    Object.defineProperty(MessageEvent.prototype, "data", {
      get() {
        const data = get.call(this);
        return data?.isFinal ? { ...data, outcome: { ...data.outcome, cutoff: "memory" } } : data;
      },
    });
  };
  const page = await open(t, "solver.html?puzzle=123x123&seed=1", {
    before: (context) => context.addInitScript(capped),
  });
  await page.getByText("more time would not help").waitFor();
  assert.equal(await button(page, "Search longer").count(), 0);
});

test("a 2000×2000 board is read, solved, zoomed, painted and saved", async (t) => {
  const page = await open(t, "solver.html");
  await unfold(page);
  await openFile(page, `${"1".repeat(2000)}\n`.repeat(2000));
  const { length, presses } = engine.solve({
    puzzle: "2000x2000",
    cells: new Uint8Array(4e6).fill(1),
  });
  await says(page, new RegExp(`Shortest: ${length.toLocaleString("en")} presses`));
  assert(flat(String(await downloaded(page, "Save answer"))) === presses.join(""));
  assert.equal((await downloaded(page, "Save PNG")).readUInt32BE(16), 2000);

  await page.reload();
  await says(page, new RegExp(`Shortest: ${length.toLocaleString("en")} presses`));
  for (let count = 0; count < 8; count++) await click(page, "Zoom in");
  await lights(page).click();
  assert.match(await lights(page).getAttribute("aria-label"), /Row 100[01], column 100[01]/);
  assert.equal(await lights(page).getAttribute("aria-pressed"), "false");
});

test("a long proof lasts through Play this and Back", async (t) => {
  const page = await open(t, "solver.html?puzzle=65x65&seed=1");
  await says(page, /^Shortest/);
  const proved = await page.getByRole("status").first().textContent();
  // With no workers, another search would end unproved or say that it was cut short.
  await page.context().addInitScript(() => {
    window.Worker = function Idle() {
      this.postMessage = this.terminate = () => {};
    };
  });
  await click(page, "Play this");
  await page.getByText(`Par ${proved.match(/[\d,]+/)}`).waitFor();
  await page.goBack();
  await page.reload();
  await page.getByText(proved).waitFor();
});

test("a dealt game's best found is never longer than its deal, even after a reload", async (t) => {
  // With workers that never answer, no search can find the presses again.
  const idle = () => {
    window.Worker = function Idle() {
      this.postMessage = this.terminate = () => {};
    };
  };
  const page = await open(t, "?puzzle=79x79", { before: (context) => context.addInitScript(idle) });
  const best = async () =>
    Number((await page.getByText(/^(Best found|Par) \d/).textContent()).replace(/\D/g, ""));
  const dealt = await best();
  assert(dealt <= Math.ceil(0.16 * 79 * 79));
  await page.reload();
  assert.equal(await best(), dealt);
});

test("a search stopped before any answer says so, in view on a phone on its side", async (t) => {
  const silent = () => {
    Worker.prototype.postMessage = () => {};
  };
  const viewport = { width: 640, height: 360 };
  const before = (context) => context.addInitScript(silent);
  const page = await open(t, "?puzzle=123x123&seed=1", { before, viewport });
  await click(page, "Solve");
  await says(page, /Looking for a solution/);
  await click(page, "Stop");
  await says(page, /No solution has been found yet/);
  for (const part of [button(page, "Try again"), page.getByText("Stopped before any answer")]) {
    const { y, height } = await part.boundingBox();
    assert(y + height <= viewport.height, `It ends at ${y + height}.`);
  }
});
