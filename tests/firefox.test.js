import { test } from "node:test";
import { hostPage, serve } from "./support/server.js";
import { tour } from "./support/tour.js";
import { startFirefox } from "./support/webdriver.js";

test("the element and the single file play in Firefox, and a worker solves there", async (t) => {
  const firefox = await startFirefox(t);
  const site = await serve({
    pages: { "host.html": hostPage(`<lights-out board="110/100/000"></lights-out>`) },
  });
  for (const address of ["host.html", "lights-out.html?board=110/100/000"]) {
    await firefox.visit(site.url + address);
    await firefox.says(/Turn every light off/);
    await firefox.press(0);
    await firefox.says(/Solved in 1 press/);
  }
  await firefox.visit(
    `${site.url}lights-out.html?mode=edit&puzzle=39x39&board=${"1".repeat(39 * 39)}`,
  );
  await firefox.says(/Shortest: 561 presses/);
});

test("an activity, the solver and a lesson work in Firefox", async (t) => {
  await tour(await startFirefox(t), (await serve()).url);
});
