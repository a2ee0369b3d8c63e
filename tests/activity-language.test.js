// The shipped activities in a made-up language, with no browser.
import "./support/tab.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync } from "#wasm";
import { resultOf } from "../web/pages/marking/results.js";
import { startFor } from "../web/teach/activity/deals.js";
import { idOf, sealActivity, unsealActivity, upgraded } from "../web/teach/activity/format.js";
import { SHIPPED_NAMES, shipped } from "../web/teach/activity/shipped.js";
import { Pupil } from "../web/teach/player/pupil.js";
import { addLanguage, pageTranslator as translator } from "../web/words/words.js";

initSync({ module: readFileSync(new URL("../build/wasm/engine_bg.wasm", import.meta.url)) });

test("language changes a shipped activity's words, and no ID, board, code or mark", (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const plain = { ...translator.catalogue };
  const messages = Object.entries(plain);
  const catalogue = Object.fromEntries(
    messages.map(([key, say]) => [key, (values) => `¡${say(values)}`]),
  );
  const inOther = (act) => {
    addLanguage("en", catalogue);
    const result = act();
    addLanguage("en", plain);
    return result;
  };
  const grades = (activity, code) => resultOf(activity, { code }).marks.map(({ grade }) => grade);
  const boards = (activity) =>
    activity.tasks.map(({ kind }, index) => kind === "text" || startFor(activity, index, "İpek"));
  const handedIn = (activity) => {
    const work = new Map();
    const pupil = new Pupil(activity, "İpek", {
      id: "one",
      read: (index) => work.get(index),
      write: work.set.bind(work),
    });
    for (const index of activity.tasks.keys()) pupil.give(index, { number: "4" });
    return pupil.code;
  };
  for (const name of SHIPPED_NAMES) {
    const [english, other] = [shipped(name), inOther(() => shipped(name))];
    assert.equal(other.title, `¡${english.title}`);
    assert(other.tasks.every(({ prompt }) => prompt.startsWith("¡")));
    const code = inOther(() => handedIn(other));
    assert.equal(code, handedIn(english));
    assert(code.startsWith(`LO${english.version}`));
    for (const copy of [other, upgraded(other)].map(sealActivity).map(unsealActivity)) {
      assert.equal(idOf(copy), idOf(english));
      assert.deepEqual(boards(copy), boards(english));
      assert.deepEqual(
        inOther(() => grades(copy, code)),
        grades(english, code),
      );
    }
  }
});
