// The game page's records, with a stand-in for localStorage.
import "./support/tab.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync } from "#wasm";
import { dailyPlace, freePlace, levelPlace, placeOf } from "../web/pages/play/places.js";
import { Progress } from "../web/pages/play/progress.js";
import { MOST_RECENT, SavedGames } from "../web/pages/play/saved-games.js";
import { Store } from "../web/site/storage.js";

initSync({ module: readFileSync(new URL("../dist/lights-out.wasm", import.meta.url)) });

const storeOn = (items) =>
  new Store(() => ({
    ...items,
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => {
      items[key] = text;
    },
    removeItem: (key) => delete items[key],
  }));
const START = { puzzle: "2x2", board: "11/10" };
const gameOn = (start, ...moves) => ({ start, moves, count: moves.length, helped: false });

test("a record that cannot be read is left, and one that cannot be written lasts the visit", () => {
  const items = { "lights-out/a": "{oops", "lights-out/a~1": `{"version":2,"n":1}` };
  const record = (store) => store.record("a", ({ n }) => n > 0);
  const store = storeOn(items);
  record(store).write({ n: 2 });
  assert(!store.hasUnsaved);
  assert.deepEqual(Object.values(items), ["{oops", `{"version":2,"n":1}`, `{"n":2,"version":1}`]);

  const full = storeOn(Object.freeze(items));
  record(full).write({ n: 3 });
  assert(full.hasUnsaved);
  assert.deepEqual([record(full).read(), record(storeOn(items)).read()], [{ n: 3 }, { n: 2 }]);
});

test("a folder lists each record once, whichever spare key it has, and those unsaved too", () => {
  const items = {
    "lights-out/a/1": "{oops",
    "lights-out/a/1~1": `{"n":1}`,
    "lights-out/ab/2": "{}",
    "a/3": "{}",
  };
  const folder = storeOn(Object.freeze(items)).folder("a", ({ n }) => n > 0);
  folder.at(0).write({ n: 5 });
  assert.deepEqual(folder.entries(), [
    ["0", { n: 5 }],
    ["1", { n: 1 }],
  ]);
});

test("links that differ only in order or appearance name one place", () => {
  assert.deepEqual(placeOf("level=03&theme=dark&goal=1"), levelPlace("5x5", 3));
  assert.deepEqual(placeOf("seed=1&puzzle=cube&label=x"), placeOf("puzzle=cube&seed=1"));
  assert.equal(placeOf("theme=dark"), undefined);
});

test("only old links are forgotten, never a level, a day or a free game", () => {
  const saved = new SavedGames(storeOn({}));
  const lasting = [levelPlace("5x5", 30), dailyPlace("2027-03-01"), freePlace(START)];
  const links = Array.from({ length: MOST_RECENT + 1 }, (_, seed) => placeOf(`seed=${seed}`));
  for (const place of [...lasting, ...links]) saved.play(place, gameOn(place.start ?? START, 1));
  const forgotten = [...lasting, ...links].filter(({ link }) => !saved.gameAt(link));
  assert.deepEqual(forgotten, [links[0]]);
  assert.equal(saved.latest(), links.at(-1).link);
  assert.equal(saved.latest("5x5"), lasting[0].link);
});

test("format 1's one game moves to its own place, once", () => {
  const level = levelPlace("5x5", 2);
  for (const [link, start, place] of [
    ["level=2", level.start, level.link],
    ["puzzle=2x2", START, freePlace(START).link],
    ["board=00/01&lit=0", START, placeOf("board=00/01&lit=0").link],
    ["level=2&goal=1", START, freePlace(START).link],
  ]) {
    const old = JSON.stringify({ link, ...gameOn(start, 1), difficulty: "hard", version: 1 });
    const items = { "lights-out/game": old };
    const saved = new SavedGames(storeOn(items));
    assert.equal(saved.latest(), place);
    const { kind, ...game } = saved.gameAt(place);
    assert.deepEqual(game, { ...gameOn(start, 1), difficulty: "hard" });

    saved.play({ link: place, kind }, gameOn(start, 1, 2));
    assert.deepEqual(new SavedGames(storeOn(items)).gameAt(place).moves, [1, 2]);
    assert.equal(items["lights-out/game"], old);
  }
});

test("a level keeps its best win, and a day its first", () => {
  const wins = [
    [6, true],
    [4, true],
    [8, false],
    [4, true],
    [10, false],
    [6, false],
  ];
  const standing = (place) => {
    const progress = new Progress(storeOn({}));
    return wins.map(([presses, helped]) => {
      progress.record(place, { presses, par: 4, helped });
      return progress.resultAt(place).presses;
    });
  };
  assert.deepEqual(standing(levelPlace("5x5", 1)), [6, 4, 8, 8, 8, 6]);
  assert.deepEqual(standing(dailyPlace("2027-03-01")), [6, 6, 6, 6, 6, 6]);
});
