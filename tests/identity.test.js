// When a draft is the activity that was handed out, and when it is another.
import "./support/tab.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../web/pages/builder/draft.js";
import { idOf, validActivity } from "../web/teach/activity/format.js";
import { SHIPPED_NAMES, shipped } from "../web/teach/activity/shipped.js";
import { wordsOf } from "../web/teach/library/identity.js";
import { handedOut, noteHandedOut } from "../web/teach/library/library.js";
import { device, WEEK } from "./support/marking.js";

const { activity } = WEEK;
const [, WHY, WHICH] = activity.tasks.map(({ prompt }) => prompt);
const idFor = (draft) => idOf(validActivity(draft.toHandOut));
const swapped = ({ tasks: [first, second, third] }) => ({ tasks: [first, third, second] });
const reworded = ({ tasks }, ...prompts) => ({
  tasks: tasks.map((task, index) => ({ ...task, prompt: prompts[index - 1] ?? task.prompt })),
});

/** Whether it keeps its ID through these changes, each of which is followed by a reload. */
function keepsId(opened, ...changes) {
  device();
  let draft = Draft.from(opened, true);
  for (const change of changes) {
    draft.change(change(draft.activity));
    draft = Draft.storedAt(draft.key);
  }
  return idFor(draft) === idOf(opened);
}

test("one that is built or copied has an ID of its own, and an unchanged one keeps its ID", () => {
  device();
  assert.notEqual(idFor(Draft.afresh()), idFor(Draft.afresh()));
  for (const name of SHIPPED_NAMES) {
    const copies = [0, 1].map(() => Draft.from(shipped(name), false));
    assert.deepEqual(copies[0].toHandOut, shipped(name));
    for (const copy of copies) copy.change(reworded(copy.activity, "Mine."));
    assert.equal(new Set([...copies.map(idFor), idOf(shipped(name))]).size, 3);
    assert(keepsId(shipped(name), (draft) => reworded(draft, "Mine.")));
  }
});

test("mended words keep the ID, and other questions in the same places do not", () => {
  for (const prompt of [WHY.replace("order", "odrer"), `${WHY} Give an example.`, "Why not?", ""])
    assert(
      keepsId(activity, (draft) => reworded(draft, prompt)),
      prompt,
    );
  assert(keepsId(activity, swapped, swapped));
  assert(keepsId(activity, () => ({ title: "week 1 " })));
  const replaced = ({ tasks }) => ({
    tasks: tasks.with(2, { ...tasks[2], key: "added", prompt: "Which board was easiest for you?" }),
  });
  for (const change of [
    swapped,
    replaced,
    (draft) => reworded(draft, WHICH, WHY),
    (draft) => reworded(draft, "Name a quiet pattern."),
    () => ({ title: "Week 2" }),
  ])
    assert(!keepsId(activity, change), String(change));
  const rank = activity.tasks[0];
  const tasks = ["", "By hand.", "By the workbench."].map((prompt) => ({ ...rank, prompt }));
  assert(!keepsId({ ...activity, tasks }, swapped));
  assert(keepsId({ ...activity, tasks }, (draft) => reworded(draft, "Sur le papier, sans aide.")));
});

test("the teacher can keep a retitled one, but not one whose tasks have moved", () => {
  device(WEEK.storage);
  const draft = Draft.storedAt("a");
  assert.deepEqual([idFor(draft), draft.standing], [WEEK.id, "reworded"]);
  draft.change({ title: "Week 2" });
  assert.equal(draft.standing, "apart");
  draft.decide(true);
  assert.equal(idFor(draft), WEEK.id);
  draft.change(swapped(draft.activity));
  assert.deepEqual([idFor(draft) === WEEK.id, draft.standing], [false, "new"]);
});

test("a draft from a release keeps its ID only if it is what was handed out, or mends that", () => {
  const { edition, ...released } = activity;
  const id = idOf(released);
  const sent = { id, words: wordsOf(released) };
  const keeps = (changes, record, isListed = true) => {
    device({
      "lights-out/draft/a": { activity: { ...released, ...changes }, ...record },
      ...(isListed && { [`lights-out/handed-out/${id}`]: { activity: released } }),
    });
    return idFor(Draft.storedAt("a")) === id;
  };
  for (const record of [{ sent }, { wasHandedOut: true }]) {
    assert(keeps({}, record) && keeps({}, record, false));
    assert(keeps(reworded(released, `${WHY} Explain.`), record));
    assert(!keeps(swapped(released), record));
    assert(!keeps({ title: "Week 2" }, record));
  }
  assert(!keeps(swapped(released), { sent }, false));
  assert(!keeps(reworded(released, `${WHY} Explain.`), {}));
  assert(!keeps({}, {}, false));
});

test("of two released activities with one ID, neither replaces the other", () => {
  device();
  const mended = { ...activity, ...reworded(activity, `${WHY} Explain.`) };
  for (const each of [activity, mended, { ...activity, title: "Week 2" }, mended])
    noteHandedOut(each);
  assert.deepEqual(
    handedOut.entries().map(([, kept]) => kept.activity),
    [mended, { ...activity, title: "Week 2" }],
  );
});
