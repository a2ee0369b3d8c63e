// The chapter that teaches the Cube, and the method in a Cube game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, PHONE } from "./support/browser.js";
import { button, click, gameOf, openLevels, playing, says } from "./support/player.js";

const level = (t, level) => open(t, `?chapter=cube-basics&level=${level}`, { viewport: PHONE });
const press = (page, button) =>
  page.locator("lights-out").evaluate((element, button) => element.press(button), button);

/** Presses where the solid's hand points, for as long as it does. */
async function followHand(page) {
  await page.locator(".solid .hand").waitFor({ state: "attached" });
  await page.locator("lights-out").evaluate(async (element) => {
    const keys = [...element.shadowRoot.querySelectorAll(".solid .key")];
    for (let turns = 0; turns < 99; turns++) {
      const button = keys.findIndex((key) => key.querySelector(".hand"));
      if (button < 0) return;
      element.press(button);
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}

test("a newcomer to the Cube is offered its basics, and its rules are not help", async (t) => {
  const page = await open(t, "?puzzle=cube&level=1", { viewport: PHONE });
  await click(page, "The two rules");
  await page.getByRole("dialog").getByText("a Down edge flips the two corners").waitFor();
  await page.keyboard.press("Escape");
  assert.equal((await gameOf(page)).helped, false);
  await click(page, "Explain");
  await says(page, /Chase the lights up the Cube/);
  await click(page, "Close");
  await click(page, "Learn the Cube");
  await playing(page, "Cube basics · 1").waitFor();
  await openLevels(page);
  await click(page, /^Cube 0/);
  await click(page, /^Cube basics/);
  await button(page, "Level 22, par 24").waitFor();
});

test("the hand makes par, finds a rule, and each set opens on its own view", async (t) => {
  const page = await level(t, 14);
  await page.locator("lights-out[large=cube]").waitFor();
  await followHand(page);
  await says(page, /19 presses.*par/i);
  await page.getByText(/You have found a rule. With a chase, a Down corner/).waitFor();
  await page.goto(page.url().replace("level=14", "level=10"));
  await page.locator("lights-out[large=net]").waitFor();
  await press(page, 45);
  await says(page, /no part of the chase/);
});

test("the hand wins a whole Cube from wherever the player has strayed", async (t) => {
  const page = await level(t, 20);
  await says(page, /All of it/);
  for (const button of [48, 26, 3]) await press(page, button);
  await followHand(page);
  await says(page, /Lights out/);
});
