// The site and the element in other languages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readLanguage } from "../scripts/build/words.js";
import { root } from "../scripts/setup/shell.js";
import { readCode } from "../web/teach/activity/code.js";
import { SAMPLE } from "./support/activities.js";
import { open, openHost, site } from "./support/browser.js";
import { bundledCatalogue, labelIn, PSEUDO } from "./support/catalogues.js";
import { layoutFaults, SIZES } from "./support/layout.js";
import { click, downloaded, engine, eventually, IMPOSSIBLE, LEVEL_ONE } from "./support/player.js";

const [DE, AR, FR] = ["de", "ar", "fr"].map(readLanguage);
const keys = (scope) => scope.locator(".flat .key");
const control = (scope, words, label) =>
  scope.getByRole("button", { name: labelIn(words, label) }).first();
const languageOf = (page) =>
  page.locator("header nav").evaluate(() => document.documentElement.lang);
const gameIn = (page) =>
  keys(page)
    .first()
    .waitFor()
    .then(() =>
      page
        .locator("lights-out")
        .first()
        .evaluate(({ game }) => game),
    );

async function win(page, extra = []) {
  const { start } = await gameIn(page);
  const { presses } = engine.solve(engine.read(start.board, { puzzle: start.puzzle }));
  for (const light of [...extra, ...[...presses.keys()].filter((light) => presses[light])])
    await keys(page).nth(light).click();
}

async function begin(page, name = "7") {
  await page.locator("#pupil-name").fill(name);
  await page.keyboard.press("Enter");
}

const task = (number) => (page) =>
  begin(page).then(() =>
    page
      .locator(".steps button")
      .nth(number - 1)
      .click(),
  );
const levels = (page) => page.locator(".bar .picker").click();
const FITS = true;

/** Each has its address, whether it must fit, and then the English labels to press or the steps to take. */
const SCREENS = {
  opening: ["?", FITS],
  "the top row": ["?chapter=basics&level=25", FITS],
  hint: ["?puzzle=cube&level=3", FITS, "Hint"],
  "free play": ["?puzzle=5x5-mod3", FITS],
  win: ["?level=1", FITS, (page) => win(page, [0, 0])],
  review: ["?level=1", FITS, (page) => win(page, [0, 0]), "Review", "Cancel the pairs"],
  daily: ["?daily=2026-03-01", FITS, win],
  run: ["?run", FITS],
  explain: ["?level=12", FITS, "Explain", "Other methods", "Next"],
  levels: ["?level=12", !FITS, levels],
  custom: ["?level=12", !FITS, levels, "Custom"],
  solver: [`solver.html?board=${LEVEL_ONE}`, !FITS, "Follow along"],
  doubts: [
    `solver.html?board=${IMPOSSIBLE}`,
    !FITS,
    (page) => page.locator("lights-out summary").last().click(),
  ],
  error: ["solver.html?board=10/1", !FITS],
  workbench: ["matrix.html?board=110/100", !FITS, "Finish for me"],
  lessons: ["learn.html?", !FITS],
  ...Object.fromEntries(
    "order chase quiet possible matrix cube sizes"
      .split(" ")
      .map((name) => [name, [`learn.html?lesson=${name}`, !FITS]]),
  ),
  teach: ["embed.html?", !FITS],
  "one board": ["board.html?", !FITS],
  activities: ["builder.html?", !FITS, "Hand out"],
  builder: ["builder.html?activity=algebra", !FITS],
  pupil: ["activity.html?activity=circle", FITS, task(2)],
  proof: ["activity.html?activity=homework2", FITS, task(7)],
  "hand in": ["activity.html?activity=circle", !FITS, task(10)],
  marking: [
    "marking.html?activity=circle",
    !FITS,
    (page) => page.locator("textarea").fill("LO1.5"),
    "Mark",
  ],
  notes: ["notes.html?activity=homework2", !FITS],
  printout: ["printout.html?activity=algebra", !FITS],
  worksheet: ["worksheet.html?impossible=yes", !FITS, "Answer key"],
};

/** Runs in the page: every word in plain English letters that a person can read or hear. */
function plainWords() {
  const texts = [document.title];
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return texts.push(node.data);
    if (node.matches?.("script, noscript, style, textarea, math, .formula")) return;
    for (const name of ["aria-label", "aria-description", "title", "placeholder"])
      texts.push(node.getAttribute?.(name) ?? "");
    for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) visit(child);
  };
  visit(document.body);
  const words = texts.flatMap(
    (text) => text.replace(/Lights Out|Python/g, "").match(/\p{L}+/gu) ?? [],
  );
  return [...new Set(words.filter((word) => /^[A-Za-z][a-z]*[aeiou][a-z]+$/.test(word)))];
}

const pseudoScript = await bundledCatalogue("en", PSEUDO);
const asArabic = (context) =>
  context.route(/(words|lights-out)\.ar\.js/, (route) =>
    route.fulfill({ body: pseudoScript, contentType: "text/javascript" }),
  );

for (const [name, [address, fits, ...steps]] of Object.entries(SCREENS))
  test(`in a long, right-to-left pseudo-language, nothing is missed or clipped: ${name}`, async (t) => {
    const page = await open(t, `${address}&lang=ar`, { before: asArabic });
    for (const step of steps)
      await (typeof step === "string" ? control(page, PSEUDO, step).press("Enter") : step(page));
    await page.waitForLoadState("networkidle");
    const faults = await page.evaluate(plainWords);
    for (const size of ["small phone", "phone on its side", "laptop"]) {
      const [width, height] = SIZES[size];
      await page.setViewportSize({ width, height });
      await page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
      faults.push(
        ...(await layoutFaults(page, { mustFit: fits })).map((fault) => `${size}: ${fault}`),
      );
    }
    assert.deepEqual(faults, []);
  });

test("the site's language is the link's, or the last choice, or the browser's, and only that one is fetched", async (t) => {
  const page = await open(t, "?level=1", { locale: "de-AT" });
  assert.equal(await languageOf(page), "de");
  const fetched = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => name.match(/words\.(\w+)/)?.[1] ?? []),
  );
  assert.deepEqual(fetched, ["de"]);
  await keys(page).first().click();
  await control(page, DE, "Language").click();
  await click(page, "Français");
  await control(page, FR, "Restart").waitFor();
  assert.deepEqual((await gameIn(page)).moves, [0]);
  for (const [query, code] of [
    ["", "fr"],
    ["?lang=xx", "en"],
    ["?lang=zh-Hans", "zh"],
  ]) {
    await page.goto(`${site.url}learn.html${query}`);
    assert.equal(await languageOf(page), code);
  }
  await page.locator("header a").nth(1).click();
  await page.waitForURL(/solver/);
  assert.equal(await languageOf(page), "zh");
});

test("each element has its own language, changes it with its game kept, and else speaks English", async (t) => {
  const tag = (lang) => `<lights-out board="110/100/001" ${lang}></lights-out>`;
  const before = (context) => context.route(/lights-out\.es\.js/, (route) => route.abort());
  const page = await openHost(
    t,
    `<div lang="fr">${["lang=de-CH", "lang=ar", "", "lang=es", "lang=xx"].map(tag).join("")}</div>`,
    { before },
  );
  const board = (index) => page.locator("lights-out").nth(index);
  for (const [index, words] of [DE, AR].entries()) {
    await control(board(index), words, "Solve").click();
    await control(board(index), words, "Play it").click();
  }
  for (const index of [2, 3, 4]) await click(board(index), "Hint");
  for (const [index, words] of [DE, AR].entries())
    await control(board(index), words, "Play again").waitFor();
  assert.doesNotMatch(await board(1).getByRole("status").textContent(), /[a-z]/);
  await keys(board(2)).first().click();
  await board(2).evaluate((element) => element.setAttribute("lang", "fr"));
  await control(board(2), FR, "Undo").waitFor();
  assert.deepEqual(await board(2).evaluate(({ game }) => game.moves), [0]);
});

test("the single file has every language inside, and in Arabic the board and the matrix still run from the left", async (t) => {
  site.pages["alone.html"] = readFileSync(join(root, "dist/lights-out.html"), "utf8");
  const before = (context) => context.route(/\.(js|wasm)/, (route) => route.abort());
  const page = await open(t, "alone.html?lang=ar&mode=matrix&board=١٠/٠٠", { before });
  await control(page, AR, "Finish for me").waitFor();
  assert.equal((await gameIn(page)).start.board, "10/00");
  for (const row of [keys(page), page.locator("th[scope=col]")]) {
    const [first, second] = await Promise.all([0, 1].map((index) => row.nth(index).boundingBox()));
    assert(first.x < second.x);
  }
  assert.equal(
    await page.getByRole("status").evaluate((status) => getComputedStyle(status).direction),
    "rtl",
  );
});

test("what a teacher hands out carries its language, which changes no board and no code", async (t) => {
  const teacher = await open(t, "builder.html?activity=circle", { locale: "de" });
  await control(teacher, DE, "Hand out").click();
  const link = await teacher.locator(".hand-out > textarea").inputValue();
  site.pages["klasse.html"] = String(await downloaded(teacher, labelIn(DE, "Save offline file")));
  const results = [];
  for (const [address, words] of [
    [link, DE],
    ["klasse.html", DE],
    ["activity.html?activity=circle&lang=ar", AR],
  ]) {
    const pupil = await open(t, address, { locale: "fr" });
    await task(4)(pupil);
    await win(pupil);
    await pupil.locator(".steps button").nth(4).click();
    await pupil.locator(".entry input").fill(words === AR ? "٤" : "４");
    await control(pupil, words, "Hand in").click();
    assert.equal(await pupil.locator(".steps [data-grade=right]").count(), 2);
    results.push(await pupil.locator(".to-copy").inputValue());
  }
  const contents = results.map(readCode).map(({ work, changed, ...rest }) => JSON.stringify(rest));
  assert.equal(new Set(contents).size, 1);
  await teacher.goto(`${site.url}marking.html?activity=circle&lang=en`);
  await teacher.getByLabel("Paste the codes").fill(`${results[0]} ${SAMPLE.code}`);
  await click(teacher, "Mark");
  await eventually(async () =>
    assert.deepEqual(await teacher.locator("tbody .score").allTextContents(), ["2 of 9"]),
  );
});
