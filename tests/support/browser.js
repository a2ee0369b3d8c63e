// Chromium, and a way to open pages that fails the test on any uncaught error or outside request.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { pathOf } from "../../scripts/setup/browsers.js";
import { root } from "../../scripts/setup/shell.js";
import { PATIENCE_MS } from "./player.js";
import { hostPage, serve } from "./server.js";

export const PHONE = { width: 360, height: 640 };
export const LAPTOP = { width: 1280, height: 720 };

const { args: quiet } = JSON.parse(readFileSync(`${root}/crates/wasm/webdriver.json`))[
  "goog:chromeOptions"
];
// Playwright could stop outside requests too, but it would then hold up every request, and cache none.
const args = [
  ...quiet,
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
/** The whole browser, for what its headless shell lacks, such as a camera. */
export const launch = (...more) =>
  chromium.launch({ executablePath: pathOf("CHROME"), args: [...args, ...more] });
// The shell draws pages with the same engine, and opens one for under half the work.
const shared = await chromium.launch({ executablePath: pathOf("HEADLESS_SHELL"), args });
after(() => shared.close());

export const site = await serve();

/** `before(context)` runs ahead of the first navigation. Other options go to Playwright. */
export async function open(t, address, { before, browser = shared, ...options } = {}) {
  const context = await browser.newContext({
    viewport: LAPTOP,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("requestfailed", (request) => {
    if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()))
      faults.push(`request to ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await before?.(context);
  const page = await context.newPage();
  await page.goto(new URL(address, site.url).href);
  return page;
}

/** Opens a teacher's page with this body. */
export function openHost(t, body, { script, headers, ...options } = {}) {
  site.pages["host.html"] = { body: hostPage(body, script), headers };
  return open(t, "host.html", options);
}
