// The SCORM package, in a library's course system and in stand-ins for Moodle and Open edX.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { root } from "../scripts/setup/shell.js";
import { readSuspendData } from "../web/pages/activity/suspend-data.js";
import { giveNumber, linkOf, SAMPLE } from "./support/activities.js";
import { open, openHost, site } from "./support/browser.js";
import { installCourse } from "./support/course.js";
import {
  button,
  cellsOf,
  click,
  downloaded,
  eventually,
  flat,
  playShortest,
  pressEach,
} from "./support/player.js";

const LIBRARY = readFileSync(join(root, "node_modules/scorm-again/dist/scorm12.min.js"), "utf8");
const FRAME = '<iframe width="900" height="680"></iframe>';
const TWO_TASKS = linkOf({ kind: "rank" }, { kind: "nullity" });
const shows = (scope, text) => scope.getByText(text).first().waitFor();

async function upload(t, file, { link = SAMPLE.link, change } = {}) {
  if (site.pages[file]) return;
  const page = await open(t, `builder.html?activity=${link}`);
  await change?.(page);
  await click(page, "Hand out");
  site.pages[file] = strFromU8(
    unzipSync(await downloaded(page, "Save SCORM package"))["index.html"],
  );
}

/** One browser, and one pupil's record on the course's server. */
async function enrol(t, system) {
  await upload(t, "sco.html");
  const first = await openHost(t, FRAME, { script: "" });
  const server = () => first.evaluate(() => JSON.parse(localStorage.server ?? "{}"));
  /** `cached` stands for a player's page from the browser's cache, with the record as it once was. */
  const launch = async ({ page = first, cached, given, file = "sco.html" } = {}) => {
    await page.goto(`${site.url}host.html`);
    await page.evaluate(installCourse, { system, cached, given, file });
    return page.frameLocator("iframe");
  };
  const score = (wanted) =>
    eventually(async () => assert.equal(Number((await server())["core.score.raw"]), wanted));
  return { page: first, server, launch, score };
}

const impossible = async (frame) => {
  for (const name of ["Task 3", "Impossible"]) await click(frame, name);
};
const solutions = async (frame) => {
  await click(frame, "Task 5");
  await giveNumber(frame, "4");
};

test("scorm-again takes every call, with the score, the time and each task, and it resumes", async (t) => {
  await upload(t, "sco.html");
  const launch = async (cmi) => {
    const page = await openHost(t, FRAME, { script: "" });
    await page.addScriptTag({ content: LIBRARY });
    await page.evaluate((cmi) => {
      const course = new window.Scorm12API({ logLevel: 5 });
      course.loadFromJSON(cmi);
      const calls = ["Initialize", "Finish", "GetValue", "SetValue", "Commit"].map((name) => [
        `LMS${name}`,
        (...values) => {
          const result = course[`LMS${name}`](...values);
          window.log.push([name, course.LMSGetLastError(), ...values]);
          return result;
        },
      ]);
      Object.assign(window, { course, log: [], API: Object.fromEntries(calls) });
      document.querySelector("iframe").src = "sco.html";
    }, cmi);
    const leave = async () => {
      await page.frames()[1].goto("about:blank");
      const log = await page.evaluate("log");
      assert.deepEqual(
        log.filter(([, error]) => error !== "0"),
        [],
      );
      assert.equal(log.at(-1)[0], "Finish");
      return page.evaluate("course.renderCMIToJSONObject().cmi");
    };
    return [page.frameLocator("iframe"), leave];
  };

  const [first, leave] = await launch({ core: { student_id: "s1234567" } });
  await pressEach(first, 0);
  await click(first, "Next");
  assert.equal(await cellsOf(first), flat(SAMPLE.dealt.s1234567[0]));
  await pressEach(first, 12);
  const position = await cellsOf(first);
  const { core, suspend_data, interactions } = await leave();
  assert.deepEqual(
    [core.score.raw, core.lesson_status, core.exit],
    ["17", "incomplete", "suspend"],
  );
  assert.match(core.session_time, /^00:0\d:\d\d$/);
  assert.deepEqual(
    [0, 1].map(
      (task) =>
        `${interactions[task].id} ${interactions[task].result} ${interactions[task].student_response}`,
    ),
    ["task-1 correct 1 press", "task-2 neutral Not answered"],
  );

  // Another device, and the course has renamed the pupil.
  const { lesson_location, lesson_status } = core;
  const [second, finish] = await launch({
    core: { student_id: "renamed", lesson_location, lesson_status },
    suspend_data,
  });
  assert.equal(await cellsOf(second), position);
  await click(second, "Restart");
  await playShortest(second, "5x5");
  for (const name of ["Next", "Impossible", "Next", "Finish for me", "Next"])
    await click(second, name);
  await giveNumber(second, "3");
  for (const name of ["Next", "Impossible", "Next", "Finish and send my score"])
    await click(second, name);
  const [right] = await second.getByRole("heading", { level: 2 }).textContent();
  const last = (await finish()).core;
  assert.deepEqual(
    [last.score.raw, last.lesson_status],
    [{ 4: "67", 5: "83" }[right], "completed"],
  );
});

test("Moodle: a cached page and a second tab lose nothing, and an empty record is asked about", async (t) => {
  const { page, server, launch, score } = await enrol(t, "moodle");
  let frame = await launch();
  await pressEach(frame, 0);
  await score(17);
  const early = await server();
  await impossible(frame);
  await score(33);

  frame = await launch({ cached: early });
  await button(frame, "Task 3, right").waitFor();
  const tab = await launch({ page: await page.context().newPage(), cached: {} });
  await click(tab, "Carry on with that work");
  await solutions(tab);
  await score(50);
  for (const name of ["Task 4", "Finish for me"]) await click(frame, name);
  await score(67);

  await page.context().pages()[1].close();
  await page.goto(`${site.url}host.html`);
  await page.evaluate(() => localStorage.removeItem("server"));
  frame = await launch();
  await click(frame, "Start from nothing");
  await pressEach(frame, 0);
  await score(17);
});

test("Moodle: after a failed save the page claims nothing, offers the code, and sends again", async (t) => {
  const { page, launch, score } = await enrol(t, "moodle");
  const frame = await launch();
  await pressEach(frame, 0);
  await page.evaluate("window.isDown = true");
  await impossible(frame);
  await page.evaluate("window.isDown = false");
  await score(17);
  await click(frame, "Score");
  await shows(frame, "33%, but the course may not have it");
  assert.match(await frame.getByLabel("Your code").inputValue(), /^LO1/);
  await click(frame, "Finish and send my score");
  await score(33);
});

for (const outage of [true, "quietly"])
  test(`Moodle: a last answer given while it is down (${outage}) arrives at Finish`, async (t) => {
    await upload(t, "two.html", { link: TWO_TASKS });
    const { page, server, launch, score } = await enrol(t, "moodle");
    const frame = await launch({ file: "two.html" });
    await giveNumber(frame, "4");
    await score(50);
    await page.evaluate((outage) => Object.assign(window, { isDown: outage }).isDown, outage);
    await click(frame, "Next");
    await giveNumber(frame, "2");
    await page.evaluate("window.isDown = false");
    for (const name of ["Score", "Finish and send my score"]) await click(frame, name);
    await score(100);
    const record = await server();
    assert.deepEqual(
      ["core.lesson_status", "interactions.1.student_response", "interactions.1.result"].map(
        (name) => record[name],
      ),
      ["completed", "Said 2", "correct"],
    );
    assert.equal(readSuspendData(record.suspend_data).work[1].answer.number, "2");
  });

test("Moodle: an attempt stays open while an answer can improve, and is complete when none can", async (t) => {
  await upload(t, "two.html", { link: TWO_TASKS });
  const { server, launch, score } = await enrol(t, "moodle");
  let frame = await launch({ file: "two.html" });
  await giveNumber(frame, "4");
  await click(frame, "Next");
  await giveNumber(frame, "3");
  await click(frame, "Next");
  await shows(frame, "Your score so far is 50%");
  frame = await launch({ file: "two.html" });
  assert.equal((await server())["core.lesson_status"], "incomplete");
  await click(frame, "Task 2, wrong");
  await giveNumber(frame, "2");
  await score(100);
  assert.equal((await server())["core.lesson_status"], "completed");
});

test("Moodle: an emoji at the end of what fits stops no save, and writing keeps the attempt open", async (t) => {
  await upload(t, "written.html", { link: linkOf({ kind: "rank", written: true }) });
  const { server, launch, score } = await enrol(t, "moodle");
  const frame = await launch({ file: "written.html" });
  await frame.getByLabel("Your written answer").fill("😀".repeat(200));
  await giveNumber(frame, "4");
  await score(100);
  const record = await server();
  assert.equal(record["interactions.0.student_response"], `Said 4. ${"😀".repeat(123)}`);
  assert.equal(record["core.lesson_status"], "incomplete");
});

for (const system of ["moodle", "edx"])
  test(`${system}: a page that was left open lowers no grade from another device, and keeps its work`, async (t) => {
    const { page, server, launch, score } = await enrol(t, system);
    let frame = await launch();
    await pressEach(frame, 0);
    await score(17);
    await page.clock.setFixedTime(Date.now() + 3_600_000);
    await page.evaluate(() => {
      localStorage.server = JSON.stringify({
        ...JSON.parse(localStorage.server),
        "core.score.raw": 50,
      });
    });
    const elsewhere = await server();
    await impossible(frame);
    await shows(frame, "Open this activity again from the course");
    await page.goto(`${site.url}host.html`);
    assert.deepEqual(await server(), elsewhere);
    frame = await launch();
    await button(frame, "Task 3, right").waitFor();
  });

test("Moodle: a preview and a review write nothing, and a new attempt can carry on with their work", async (t) => {
  const { page, server, launch, score } = await enrol(t, "moodle");
  for (const given of [{ "core.lesson_mode": "browse" }, { "core.credit": "no-credit" }]) {
    const frame = await launch({ given });
    await click(frame, /^Task 1/);
    await pressEach(frame, 0);
    await shows(frame, "This is a preview");
    assert.deepEqual(await server(), {});
  }
  let frame = await launch();
  for (const name of ["Carry on with that work", "Score", "Finish and send my score"])
    await click(frame, name);
  await score(17);

  frame = await launch();
  const finished = await server();
  await impossible(frame);
  await shows(frame, "choose “Start a new attempt” in the course");
  await page.goto(`${site.url}host.html`);
  assert.deepEqual(await server(), finished);
  await page.evaluate(() => localStorage.removeItem("server"));
  frame = await launch();
  await shows(frame, "Carry on?");
  // The words that the pupil was told to choose must not be those that drop their work.
  assert.equal(await button(frame, /new attempt/).count(), 0);
  await click(frame, "Carry on with that work");
  await score(33);
});

test("Moodle: a replaced package keeps the work of the same activity, and the score under new tasks", async (t) => {
  await upload(t, "retitled.html", {
    async change(page) {
      await page.getByLabel("Title").fill("Another title");
      await click(page, /^Keep it the same activity/);
    },
  });
  await upload(t, "changed.html", { change: (page) => click(page, "Fewest") });
  const { launch, score } = await enrol(t, "moodle");
  await pressEach(await launch(), 0);
  await impossible(await launch({ file: "retitled.html" }));
  await score(33);
  const frame = await launch({ file: "changed.html" });
  await solutions(frame);
  await click(frame, "Score");
  await shows(frame, "keeps your earlier score of 33%");
  await score(33);
});

test("Open edX: a lost write is sent at the next launch, and Finish publishes the latest score", async (t) => {
  const { page, server, launch, score } = await enrol(t, "edx");
  let frame = await launch();
  await pressEach(frame, 0);
  await page.evaluate("window.isDown = true");
  await impossible(frame);
  await click(frame, "Score");
  await shows(frame, "some courses give no grade until you do");
  frame = await launch();
  await score(33);
  assert.equal((await server()).grade, undefined);
  for (const name of ["Score", "Finish and send my score"]) await click(frame, name);
  await shows(frame, "You have finished");
  await shows(frame, "cannot see whether it arrives");
  assert.equal((await server()).grade, "33");
  await solutions(await launch());
  await eventually(async () => assert.equal((await server()).grade, "50"));
});

test("with no course system, the package says so", async (t) => {
  await upload(t, "sco.html");
  await shows(await open(t, "sco.html"), "There is no course to report to");
});
