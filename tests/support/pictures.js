// Pictures of games, drawn in the page.
import { flat, LEVEL_ONE } from "./player.js";
import { drawScreenshot } from "./screenshots.js";

export const digits = (text) => [...flat(text)].map(Number);
export const draw = (page, wish) =>
  page.evaluate(drawScreenshot, {
    style: "flat",
    rows: 5,
    columns: 5,
    cells: digits(LEVEL_ONE),
    seed: 1,
    ...wish,
  });
