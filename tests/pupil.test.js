// A pupil sees all of each question, and all that they answer reaches their code.
import "./support/english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { readCode } from "../web/teach/activity/code.js";
import { shipped } from "../web/teach/activity/shipped.js";
import { numberIn } from "../web/teach/player/typed-number.js";
import { linkOf, startAs } from "./support/activities.js";
import { open } from "./support/browser.js";
import { SIZES } from "./support/layout.js";
import { button, click, pressEach } from "./support/player.js";

const shows = (page, text) => page.getByText(text).first().waitFor();
const opened = (t, ...tasks) => open(t, `activity.html?activity=${linkOf(...tasks)}`);

async function handIn(page) {
  await click(page, "Hand in");
  return readCode(await page.getByLabel("Your code").inputValue());
}

/** Runs in the page. */
async function hiddenPartsOfTask() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const parts = [...document.querySelector(".task").children];
  const faults = [];
  for (const part of [...parts, ...document.querySelectorAll("main, .player, .stage")])
    if (part.scrollHeight > part.clientHeight + 2) faults.push(`${part.className} hides its end`);
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const meet = (one, other) =>
    one.right > other.left + 1 &&
    other.right > one.left + 1 &&
    one.bottom > other.top + 1 &&
    other.bottom > one.top + 1;
  if (boxes.some((box, index) => boxes.slice(0, index).some((other) => meet(box, other))))
    faults.push("its parts overlap");
  if (document.scrollingElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  return faults;
}

test("every question shows whole, at every size", async (t) => {
  const long = `${"A long question. ".repeat(100)} $$${"x+".repeat(40)}y$$`;
  const tasks = [...shipped("homework2").tasks, { kind: "solve", prompt: long, written: true }];
  const page = await opened(t, ...tasks);
  await startAs(page, "Pupil 1");
  const faults = [];
  for (const index of tasks.keys()) {
    await click(page, `Task ${index + 1}`);
    for (const [size, [width, height]] of Object.entries(SIZES)) {
      await page.setViewportSize({ width, height });
      const found = await page.evaluate(hiddenPartsOfTask);
      faults.push(...found.map((fault) => `task ${index + 1}, ${size}: ${fault}`));
    }
  }
  assert.deepEqual(faults, []);
});

test("a whole number is read as people write it, and nothing else is taken for one", () => {
  for (const text of ["4", " 04 ", "4.", "4,", "4.0", "= 4", "4。", "٤", "４"])
    assert.equal(numberIn(text), "4", text);
  for (const text of ["1,024", "1 024", "1,024."]) assert.equal(numberIn(text), "1024", text);
  for (const text of ["", "4.5", "1,5", "1 2", "-4", "2^2", "4.000", "four"])
    assert.equal(numberIn(text), undefined, text);
});

test("guesses that were never checked are handed in, and looking spends no try", async (t) => {
  const page = await opened(
    t,
    { kind: "proof" },
    { kind: "rank" },
    { kind: "proof", tries: 1 },
    { kind: "rank", tries: 1 },
    { kind: "nullity" },
  );
  await startAs(page, "Pupil 1");
  for (const typed of [undefined, "4.", undefined, "3", "1+1"]) {
    if (typed) await page.getByRole("textbox").fill(typed);
    else await pressEach(page, 0, 2, 3, 5);
    await click(page, /^(Next|Finish)$/);
  }
  const { answers } = await handIn(page);
  const proof = [1, 0, 1, 1, 0, 1];
  assert.deepEqual(
    answers.map((answer) => answer?.weights ?? answer?.number),
    [proof, "4", proof, "3", undefined],
  );
  await shows(page, "2 of 5 right");
  assert.equal(await page.getByText("Not checked").count(), 2);
  await shows(page, "“1+1” is not a whole number");
  await click(page, "Task 4");
  await page.getByRole("textbox").fill("4");
  await click(page, "Check");
  await shows(page, "Right! Said 4.");
});

test("writing that is too long is kept, and any paste that does not fit is named", async (t) => {
  const page = await open(t, `activity.html?activity=${linkOf({ kind: "proof", written: true })}`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const text = `${"a".repeat(999)}😀 and more`;
  await page.getByLabel("Your name or ID").focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
  await shows(page, "Only 60 characters fit here");
  await startAs(page, "Pupil 1");
  await page.getByLabel("Your written answer").press("ControlOrMeta+v");
  await shows(page, "9 characters too long");
  await page.reload();
  assert.equal(await page.getByRole("textbox").inputValue(), text);
  assert.deepEqual((await handIn(page)).written, [`${"a".repeat(999)}😀`]);
  await shows(page, "9 characters too long");
});

test("a code names its piece of work, and is later than the last even if the clock goes back", async (t) => {
  const page = await opened(t, { kind: "proof", written: true });
  const write = async (text) => {
    await click(page, "Task 1");
    await page.getByRole("textbox").fill(text);
    return handIn(page);
  };
  await startAs(page, "Sam");
  const first = await write("One");
  await click(page, "Sam: change pupil");
  await page.clock.setFixedTime(first.changed - 60_000);
  await page.reload();
  await click(page, "Carry on as Sam");
  await shows(page, "Is that you?");
  assert.equal(await button(page, "Task 1").count(), 0);
  await click(page, "Yes, carry on");
  const second = await write("Two");
  assert(second.work === first.work && second.changed > first.changed);

  for (const name of ["Sam: change pupil", "Remove the work of Sam"]) await click(page, name);
  await startAs(page, "Sam");
  assert.notEqual((await write("Three")).work, first.work);
});
