// Figures: in Node, as an element, in a frame, and as One board hands them out.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../scripts/setup/shell.js";
import { open, openHost, site } from "./support/browser.js";
import {
  cellsOf,
  click,
  downloaded,
  engine,
  eventually,
  IMPOSSIBLE,
  lights,
  MARKUP,
  playShortest,
  says,
} from "./support/player.js";

const QUIET = "11011/00000/11011/00000/11011";
const tag = (attributes) => `<lights-out mode="figure" ${attributes}></lights-out>`;
const image = (scope) => scope.getByRole("img");
const described = (scope, words) => scope.getByRole("img", { name: words }).waitFor();
const set = (page, attributes) =>
  page.locator("lights-out").evaluate(async (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element.board?.cells.join("");
  }, attributes);
const textsIn = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);

test("in Node, a figure is a standalone SVG that says what it shows", () => {
  const board = engine.read("10/01");
  const svg = engine.figure(board, { marks: [2, 0, 0, 1], highlight: [1], labels: "numbers" });
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  assert.match(svg, /<title>2×2 board. Row 1: lit 1; ringed 1 \(2 times\); highlighted 2. Row 2/);
  assert.deepEqual(textsIn(svg), ["2", "1", "2", "3", "4"]);
  assert.doesNotMatch(svg, /var\(|undefined|NaN/);
  const colours = engine.figure(board, { highlight: [0], print: true }).match(/"#\w+"/g);
  for (const colour of colours) assert.match(colour, /^"#(\w\w?)\1\1(00)?"$/);
});

test("with more states, the number inside a ring is its count, and never the state", () => {
  const svg = engine.figure(engine.read("20", { puzzle: "1x2-mod3" }), { marks: [1, 2] });
  assert.deepEqual(
    [...svg.matchAll(/<text x="(\d+)"/g)].map(([, x]) => x === "50"),
    [false, true],
  );
});

test("options that do not fit the board are refused by name", () => {
  const board = engine.board("2x2");
  for (const options of [
    { marks: [1] },
    { marks: "1000" },
    { highlight: [4] },
    { highlight: [0.5] },
    { labels: ["a"] },
    { labels: "letters" },
    { look: "plain" },
  ])
    assert.throws(() => engine.figure(board, options), {
      code: "bad-argument",
      message: new RegExp(`^The ${Object.keys(options)[0]}`),
    });
  assert.throws(() => engine.figure({ puzzle: "2x2", cells: [1] }), { code: "bad-board" });
});

test("labels stay text, and the element draws what Node does", async (t) => {
  const labels = [MARKUP.slice(0, 40), "&amp;", "]]>", ""];
  const page = await openHost(t, tag(`board="10/01" marks="01/00" highlight="00/10"`));
  await set(page, { labels: labels.join() });
  await described(page, /labelled 1 “]]>”/);
  const file = engine.figure(engine.read("10/01"), { marks: [0, 1, 0, 0], highlight: [2], labels });
  const [live, parsed] = await image(page).evaluate((live, file) => {
    const outline = (svg) =>
      [...svg.querySelectorAll("g > *")].map((part) => `${part.tagName} ${part.textContent}`);
    return [live, new DOMParser().parseFromString(file, "image/svg+xml")].map(outline);
  }, file);
  assert.deepEqual(live, parsed);
  assert(live.includes(`text ${labels[0]}`));
});

test("a figure is one image: no verdict on a quiet pattern or a lit corner, and no tab stop", async (t) => {
  const page = await openHost(
    t,
    tag(`marks="${QUIET}" moves="0 1 3 4 10 11 13 14 20 21 23 24"`) + tag(`board="${IMPOSSIBLE}"`),
  );
  await described(page, /^Classic board. Row 1: ringed 1, 2, 4 and 5/);
  await described(page, /^Classic board. Row 1: lit 1.$/);
  assert.equal((await page.locator("body").ariaSnapshot()).match(/- (?!'?img|main)/), null);
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
});

for (const [puzzle, attributes, words] of [
  ["cube", `moves="22"`, /Front, row 2: lit 1, 2 and 3/],
  ["petersen", `moves="0" labels="numbers"`, /Lights: lit/],
  ["merlin", "", /All dark/],
  ["1x3-switches:0.1,1.2", `marks="0 2"`, /Ringed: switch B \(2 times\)/],
  ["2x2", `marks="30/01"`, /ringed 1 \(3 times\)/],
  ["2x2", `moves="0 1 0" trail`, /^2×2 board. Row 1: lit 1 and 2; ringed 2. Row 2: lit 2.$/],
  ["100x100", `moves="0"`, /3 lights lit/],
])
  test(`it draws ${puzzle} ${attributes}`, async (t) => {
    await described(await openHost(t, tag(`puzzle="${puzzle}" ${attributes}`)), words);
  });

test("a change of step plays the moves between, while `board` is there at once", async (t) => {
  const page = await openHost(t, tag(`puzzle="1x5" moves="0 2 4" step="0"`), {
    reducedMotion: "no-preference",
  });
  await described(page, /All dark/);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  assert.equal(await set(page, { step: "3" }), "10101");
  await described(page, /lit 1 and 2\./);
  await page.clock.runFor(2000);
  await described(page, /lit 1, 3 and 5\./);
  assert.equal(await set(page, { step: "1" }), "11000");
  await page.clock.runFor(2000);
  await described(page, /lit 1 and 2\./);
});

test("a bad attribute is named, and mending it brings the figure back", async (t) => {
  const page = await openHost(t, tag(`puzzle="2x2" moves="0" marks="" labels="" highlight=""`));
  await described(page, /2×2/);
  for (const [name, bad] of Object.entries({
    marks: "111",
    highlight: "x y z",
    labels: "a,b",
    step: "2",
    moves: "4",
  })) {
    await set(page, { [name]: bad });
    await says(page, new RegExp(`^The ${name}`), "alert");
    await set(page, { [name]: "" });
    await described(page, /2×2/);
  }
});

test("a pressable figure flips and tells, keeps presses under new marks, and is never won", async (t) => {
  const page = await openHost(
    t,
    tag(`board="11/10" pressable style="width: 300px; height: 120px"`),
  );
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["press", "solved"])
      addEventListener(type, ({ detail }) => heard.push(`${type} ${detail.board.cells.join("")}`));
  });
  await lights(page).first().click();
  await set(page, { marks: "01/00" });
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  assert.equal(await cellsOf(page), "1101");
  assert.deepEqual(await page.evaluate(() => heard), ["press 0000", "press 1101"]);
  const [key, cap] = await Promise.all(
    [lights(page).last(), page.locator("svg g > rect").last()].map((part) => part.boundingBox()),
  );
  for (const [start, side] of [
    ["x", "width"],
    ["y", "height"],
  ])
    assert(Math.abs(key[start] + key[side] / 2 - cap[start] - cap[side] / 2) < 1);
});

test("it takes its size as an image does, from 40 px in a sentence to a slide", async (t) => {
  const styles = {
    "width: 40px": 40,
    "height: 40px": 40,
    "--lights-out-size: 40px": 40,
    "width: 1000px": 1000,
    "--lights-out-size: 700px": 700,
  };
  const page = await openHost(
    t,
    Object.keys(styles)
      .map((style) => `<p>A ${tag(`style="${style}"`)} b</p>`)
      .join(""),
  );
  await image(page).last().waitFor();
  for (const selector of ["lights-out", "svg"]) {
    const sides = await page
      .locator(selector)
      .evaluateAll((all) => all.map((each) => [each.clientWidth, each.clientHeight]));
    assert.deepEqual(
      sides,
      Object.values(styles).map((side) => [side, side]),
    );
  }
});

test("a labelled figure holds its label and its picture, at its own height or one that is given", async (t) => {
  const page = await openHost(
    t,
    tag(`label="A title"`) + tag(`label="A title" style="height: 120px"`),
  );
  await image(page).last().waitFor();
  for (const host of await page.locator("lights-out").all()) {
    const [outer, inner] = await Promise.all([host.boundingBox(), image(host).boundingBox()]);
    assert(inner.height > 80 && inner.y + inner.height <= outer.y + outer.height + 1);
  }
});

test("it prints in black and white", async (t) => {
  const page = await openHost(
    t,
    tag(`puzzle="1x3-mod3" board="012" marks="120" highlight="001" pressable`),
  );
  await lights(page).first().waitFor();
  const inks = () =>
    page
      .locator("svg :is(rect, path)")
      .evaluateAll((parts) =>
        parts.flatMap((part) => [getComputedStyle(part).fill, getComputedStyle(part).stroke]),
      );
  const isGrey = (ink) => new Set(ink.match(/[\d.]+/g)?.slice(0, 3)).size < 2;
  assert(!(await inks()).every(isGrey));
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    (await inks()).filter((ink) => !isGrey(ink)),
    [],
  );
});

test("a frame takes the element's attributes from its parent, and nothing else", async (t) => {
  const page = await openHost(
    t,
    `<iframe sandbox="allow-scripts" src="lights-out.html?mode=figure&puzzle=1x3&moves=0+2&step=0"></iframe>`,
  );
  const frame = page.frames()[1];
  const send = (attributes) =>
    page.evaluate(
      (attributes) => frames[0].postMessage({ type: "lights-out:set", attributes }, "*"),
      attributes,
    );
  await described(frame, /All dark/);
  await frame.evaluate(() =>
    postMessage({ type: "lights-out:set", attributes: { label: "Own" } }, "*"),
  );
  await send({ step: 1, onclick: "throw 1", style: "display: none" });
  await described(frame, /^1×3 board. Row 1: lit 1 and 2/);
  await send({ step: null });
  await described(frame, /lit 1 and 3/);
  assert.equal(await frame.locator("[onclick]").count(), 0);
  await send({ mode: null, board: "110" });
  await playShortest(frame, "1x3");
  await says(frame, /Lights out/);
});

test("the example article works from a copy of its source alone", async (t) => {
  const copy = join(mkdtempSync(join(tmpdir(), "article-")), "mine.html");
  writeFileSync(copy, readFileSync(join(root, "dist/example.html")));
  const page = await open(t, `file://${copy}`);
  assert.equal(await playShortest(page.locator("#warm-up"), "5x5"), 3);
  for (const [name, lit] of Object.entries({
    Top: /Row 2: lit/,
    Middle: /Row 4: lit/,
    Bottom: /^(?!.*lit)/,
  })) {
    await click(page, name);
    await described(page.locator("#quiet"), lit);
  }
  await lights(page.locator("#corner")).nth(16).click();
  await page.getByText("that are lit: 3.").waitFor();
  const lone = (light) => ({ puzzle: "5x5", cells: new Uint8Array(25).with(light, 1) });
  assert.deepEqual(
    [...Array(25).keys()].filter((light) => engine.solve(lone(light)).solvable),
    [6, 8, 12, 16, 18],
  );
});

test("the module, copied into a page as Quarto does, names the script to use", async (t) => {
  const source = readFileSync(join(root, "dist/lights-out.js")).toString("base64");
  const page = await openHost(t, tag(""), { script: `data:text/javascript;base64,${source}` });
  await says(page, /Use lights-out.standalone.js/, "alert");
});

test("One board hands out a figure, as code and as SVG", async (t) => {
  const page = await open(t, "board.html");
  await click(page, "Figure");
  for (const name of [/^Ring a solution/, "Number the lights"]) await page.getByLabel(name).check();
  await described(page.getByRole("region", { name: "Preview" }), /ringed 2.*numbered from 1/);
  const board = engine.read("01000/11100/01010/00111/00010");
  const options = { marks: engine.solve(board).presses, labels: "numbers" };
  assert.equal(String(await downloaded(page, "Save SVG")), engine.figure(board, options));
  assert.equal(
    String(await downloaded(page, "Save SVG for print")),
    engine.figure(board, { ...options, print: true }),
  );
  await page.getByText("Code for your page").click();
  const code = await page.getByLabel("Element code").inputValue();
  assert(code.includes(site.url));
  const host = await openHost(t, code, { script: null });
  await eventually(async () =>
    assert.match(await image(host).getAttribute("aria-label"), /ringed 2/),
  );
});

test("a large figure keeps its lights under its marks, and a tiny one's error can be read", async (t) => {
  const board = engine.press(engine.board("40x40"), 0);
  const svg = engine.figure(board, { marks: new Uint8Array(1600).with(5, 1) });
  assert.match(svg, /d="M0 0.5h2M0 1.5h1".*d="M5 0.5h1"/);
  const page = await openHost(t, tag(`moves="99" style="width: 40px"`));
  await says(page, /^The moves/, "alert");
  assert((await page.locator("lights-out").boundingBox()).width > 200);
});

test("the standalone script keeps its words on a page in another encoding", async (t) => {
  const script = '<script src="lights-out.standalone.js"></script>';
  const headers = { "content-type": "text/html; charset=windows-1252" };
  const page = await openHost(t, script + tag(`puzzle="2x3"`), { script: null, headers });
  await described(page, /^2×3 board/);
});
