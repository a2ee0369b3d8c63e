// Every screen, the way to it, and the checks that it gets.
import { setTimeout as sleep } from "node:timers/promises";
import { markCodes, SAMPLE } from "./activities.js";
import { button, engine, IMPOSSIBLE, LEVEL_ONE } from "./player.js";

// The steps find things by their place, so that they work in any language.
const waitFor = (selector) => (page) => page.locator(selector).first().waitFor();
const board = waitFor(".key");
const alert = waitFor("[role=alert]");
const sheet = waitFor(".sheet");
const levels = (page) => page.locator(".bar .picker").click();
export const keys = (scope) => scope.locator(".flat .key");

export async function gameIn(page) {
  await keys(page).first().waitFor();
  return page
    .locator("lights-out")
    .first()
    .evaluate(({ game }) => game);
}

/** Presses these lights, and then a shortest solution of the game's first board. */
export const win =
  (...wasted) =>
  async (page) => {
    const { start } = await gameIn(page);
    const { presses } = engine.solve(engine.read(start.board, { puzzle: start.puzzle }));
    for (const light of [...wasted, ...[...presses.keys()].filter((light) => presses[light])])
      await keys(page).nth(light).click();
  };

/** The accents tell the name from English that a translation has missed. */
export async function begin(page) {
  await page.locator("#pupil-name").fill("Púpíl 1");
  await page.keyboard.press("Enter");
  await page.locator(".steps").waitFor();
}

export const task = (number) => (page) =>
  page
    .locator(".steps button")
    .nth(number - 1)
    .click();

async function unfoldAll(page) {
  for (const fold of ["Tools, title and more", "Code for your page"])
    await page.getByText(fold).click();
}

/** In place of an address: the screen is reached from the one above, with no new load. */
const THEN = null;

const lesson = (name, checks = "axe words") => [
  `lesson: ${name}`,
  [`learn.html?lesson=${name}`, checks, waitFor(".onward")],
];

/**
 * Each has its address, its checks, and then steps to take or the English labels of buttons to press.
 *
 * - `sizes`: nothing is cut off, covered or out of reach, at any size (screens.test.js)
 * - `axe`: axe finds nothing in either theme (screens.test.js)
 * - `words`: in a long pseudo-language, no text is missed or clipped (languages.test.js)
 * - `fits`: for `sizes` and `words`, nothing may need scrolling to
 */
const SCREENS = {
  opening: ["", "sizes axe words fits", waitFor(".coach")],
  "the top row": ["?chapter=basics&level=25", "sizes words fits", board],
  "the Cube's basics": ["?chapter=cube-basics&level=18", "sizes axe words", board],
  "the two rules": [THEN, "axe words", (page) => page.locator("[slot=aside] button").click()],
  "quiet patterns": ["?chapter=basics&level=31", "sizes fits", board],
  level: ["?level=12", "sizes fits", board],
  levels: [THEN, "sizes axe words", levels, waitFor("dialog[open]")],
  custom: [THEN, "sizes axe words", "Custom", waitFor("dialog[open] lights-out .key")],
  explain: ["?level=12", "sizes fits", "Explain"],
  "other methods": [THEN, "words fits", "Other methods", "Next"],
  "explain, further on": ["?level=30", "axe", "Explain", "Next", "Next", "Next", "Next"],
  "win on par": ["?level=1", "sizes axe fits", win()],
  "win over par": ["?level=1", "words fits", win(0, 0)],
  review: [THEN, "sizes fits", "Review"],
  "cancelled pairs": [THEN, "words fits", "Cancel the pairs"],
  run: ["?run", "sizes words fits", board],
  daily: ["?daily=2026-03-01", "sizes fits", board],
  "daily, won": [THEN, "words fits", win()],
  calendar: ["?daily=", "sizes axe", "Days", waitFor("dialog[open]")],
  "free play": ["?puzzle=5x5", "sizes fits", board],
  "three states": ["?puzzle=5x5-mod3", "sizes words fits", board],
  cube: ["?puzzle=cube&level=3", "sizes fits", board],
  "a hint on the cube": [THEN, "words fits", "Hint"],
  "explain the cube": [THEN, "sizes fits", "Explain"],
  "free cube": ["?puzzle=cube", "sizes fits", board],
  "a hint on the free cube": [THEN, "axe", "Hint"],
  "a graph's solution": ["?puzzle=petersen-mod3", "axe", "Solve"],
  "a bad link": ["?puzzle=nothing", "axe", alert],

  solver: [`solver.html?board=${LEVEL_ONE}`, "sizes", board],
  following: [THEN, "sizes words", "Follow along"],
  doubts: ["solver.html?board=11110/10101/11011/10101/01110", "sizes", board],
  impossible: [`solver.html?board=${IMPOSSIBLE}`, "axe", board],
  "impossible, unfolded": [
    THEN,
    "words",
    (page) => page.locator("lights-out summary").last().click(),
  ],
  "a bad board": ["solver.html?board=10/1", "words", alert],
  switches: ["solver.html?puzzle=hex3-mod3&seed=1&look=arrows", "axe", "Add a switch"],
  "the solver's puzzles": ["solver.html?seed=1", "axe", "Puzzle: Classic"],
  "a long search": [
    "solver.html?puzzle=79x79&seed=1",
    "axe",
    (page) => button(page, "Search longer").waitFor(),
  ],

  workbench: ["matrix.html?puzzle=3x3&seed=1", "sizes", board],
  "the workbench's puzzles": [THEN, "axe", "Puzzle: 3×3"],
  "a hint on the workbench": ["matrix.html", "axe", "R₁", "R₂", "Hint"],
  "reduced form": ["matrix.html?board=110/100", "axe words", "Finish for me"],

  lessons: ["learn.html", "sizes axe words", waitFor(".lessons")],
  ...Object.fromEntries([
    lesson("chase", "sizes axe words"),
    ...["order", "quiet", "possible", "matrix", "cube", "sizes"].map((name) => lesson(name)),
  ]),

  teach: ["embed.html", "axe words", waitFor(".art svg")],
  example: ["example.html", "sizes axe", board],
  "the single file": ["lights-out.html", "axe", board],
  "a question": [
    `lights-out.html?board=${IMPOSSIBLE}&ask=possible&trail`,
    "axe",
    (page) => keys(page).first().click(),
  ],
  "one board": ["board.html", "sizes words", board],
  "one board, unfolded": [THEN, "axe", unfoldAll],
  "one board, refused": ["board.html?source=shared&length=16", "axe", alert],
  "one board, painted": ["board.html?mode=explain", "axe", "Paint the board"],
  "one board's QR code": ["board.html?label=Quiz", "axe", "Show QR code"],
  worksheet: ["worksheet.html", "sizes", sheet],
  "worksheet in versions": ["worksheet.html?count=3&versions=2&space=lines", "axe", sheet],
  "answer key": ["worksheet.html?puzzle=2x2", "axe", "Answer key"],
  "answer key, with proofs": ["worksheet.html?impossible=yes", "words", "Answer key"],

  activities: ["builder.html", "sizes axe", waitFor(".activity-card")],
  "hand out": [THEN, "axe words", "Hand out"],
  builder: ["builder.html?draft=new", "sizes", board],
  preview: [THEN, "axe", "Preview"],
  "building homework": ["builder.html?activity=homework", "axe", board],
  "building algebra": ["builder.html?activity=algebra", "words", board],
  notes: ["notes.html?activity=circle", "axe", sheet],
  "notes with proofs": ["notes.html?activity=homework2", "words", sheet],
  printout: ["printout.html?activity=homework", "axe", sheet],
  "printout of algebra": ["printout.html?activity=algebra", "words", sheet],

  "a pupil's name": ["activity.html?activity=circle", "axe", waitFor("#pupil-name")],
  pupil: [THEN, "sizes fits", begin, board],
  "second task": [THEN, "words fits", task(2)],
  "hand in": [THEN, "words", task(10)],
  "a pupil says impossible": [THEN, "axe", task(7), "Impossible"],
  proof: ["activity.html?activity=homework2", "sizes words fits", begin, task(7)],
  "a task in algebra": ["activity.html?activity=algebra", "axe", begin, task(4)],
  "hand in homework": ["activity.html?activity=homework", "axe", begin, "Hand in"],
  "a bad activity": ["activity.html?activity=LOA1.9", "axe", alert],

  marking: ["marking.html", "sizes axe", waitFor(".activity-card")],
  marks: [
    `marking.html?activity=${SAMPLE.link}`,
    "axe",
    (page) => markCodes(page, `${SAMPLE.code} LO1.9`),
  ],
  "a bad code": [
    "marking.html?activity=circle",
    "words",
    (page) => page.locator("textarea").fill("LO1.5"),
    "Mark",
  ],
};

/** Each page to load, with its screens as far as the last that has one of these checks. */
export function visitsFor(...wanted) {
  const visits = [];
  for (const [name, [address, checks, ...steps]] of Object.entries(SCREENS)) {
    if (address !== THEN) visits.push({ address, screens: [] });
    const has = (check) => checks.split(" ").includes(check);
    visits.at(-1).screens.push({ name, steps, has, isWanted: wanted.some(has) });
  }
  return visits.flatMap(({ address, screens: all }) => {
    const screens = all.slice(0, all.findLastIndex(({ isWanted }) => isWanted) + 1);
    const names = screens.filter(({ isWanted }) => isWanted).map(({ name }) => name);
    return names.length > 0 ? [{ address, screens, title: names.join("; ") }] : [];
  });
}

const QUIET_MS = 300;

/**
 * Goes to each screen in turn, and gives back the faults that `check` finds on the wanted ones.
 * `labelOf` turns an English label into the page's own.
 */
export async function faultsOn(page, screens, check, labelOf = (label) => label) {
  const loading = new Set();
  let requests = 0;
  page.on("request", (request) => loading.add(request) && requests++);
  for (const end of ["requestfinished", "requestfailed"])
    page.on(end, (request) => loading.delete(request));

  const [faults, viewport] = [[], page.viewportSize()];
  for (const screen of screens) {
    await page.setViewportSize(viewport);
    for (const step of screen.steps)
      await (typeof step === "string" ? button(page, labelOf(step)).first().click() : step(page));
    if (!screen.isWanted) continue;
    // Playwright's "networkidle" comes once for a page, and a step can fetch more.
    for (let seen; seen !== requests || loading.size > 0; await sleep(QUIET_MS)) seen = requests;
    faults.push(...(await check(screen)).map((fault) => `${screen.name}, ${fault}`));
  }
  return faults;
}
