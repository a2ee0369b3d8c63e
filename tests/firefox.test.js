// Playwright cannot drive a stock Firefox, so this speaks WebDriver to geckodriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { pathOf } from "../scripts/setup/browsers.js";
import { eventually } from "./support/player.js";
import { hostPage, serve } from "./support/server.js";

async function startFirefox(t) {
  const driver = spawn(pathOf("GECKODRIVER"), ["--port=0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [greeting] = await once(driver.stdout, "data");
  let base = `http://${String(greeting).match(/127\.0\.0\.1:\d+/)}/session`;
  const send = async (path, body, method = "POST") => {
    const response = await fetch(base + path, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    assert(response.ok, value?.message);
    return value;
  };
  t.after(() => send("", undefined, "DELETE").finally(() => driver.kill()));
  const options = { binary: pathOf("FIREFOX"), args: ["-headless"] };
  base += `/${(await send("", { capabilities: { alwaysMatch: { "moz:firefoxOptions": options } } })).sessionId}`;
  return send;
}

test("the element and the single file play in Firefox, and a worker solves there", async (t) => {
  const send = await startFirefox(t);
  const site = await serve({
    pages: { "host.html": hostPage(`<lights-out board="110/100/000"></lights-out>`) },
  });
  const inBoard = (code) =>
    send("/execute/sync", {
      script: `return document.querySelector("lights-out").shadowRoot.${code}`,
      args: [],
    });
  const says = (pattern) =>
    eventually(async () =>
      assert.match(await inBoard(`querySelector("[role=status]").textContent`), pattern),
    );

  for (const address of ["host.html", "lights-out.html?board=110/100/000"]) {
    await send("/url", { url: site.url + address });
    await says(/Turn every light off/);
    const [light] = Object.values(await inBoard(`querySelector("[aria-label='Row 1, column 1']")`));
    await send(`/element/${light}/click`, {});
    await says(/Solved in 1 press/);
  }
  await send("/url", {
    url: `${site.url}lights-out.html?mode=edit&puzzle=39x39&board=${"1".repeat(39 * 39)}`,
  });
  await says(/Shortest: 561 presses/);
});
