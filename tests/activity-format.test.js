// The activity format, its links and its codes, with no browser.
import "./support/tab.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import {
  allSolutions,
  askedNumber,
  finishingOperations,
  initSync,
  reach,
  board as unlit,
  workbench,
} from "#wasm";
import { suspendData } from "../web/pages/activity/suspend-data.js";
import * as counting from "../web/pages/marking/counting.js";
import * as marking from "../web/pages/marking/results.js";
import { csvOf, xlsxOf } from "../web/pages/marking/spreadsheets.js";
import { codeFor as codeIn, codesIn, readCode } from "../web/teach/activity/code.js";
import { gameOn, startFor } from "../web/teach/activity/deals.js";
import { flawOf } from "../web/teach/activity/flaws.js";
import {
  forPupils,
  idOf,
  sealActivity,
  unsealActivity,
  upgraded,
  validActivity,
} from "../web/teach/activity/format.js";
import { planOf } from "../web/teach/activity/lesson-plans.js";
import { hash, seal, unseal } from "../web/teach/activity/seal.js";
import { SHIPPED_NAMES, shipped } from "../web/teach/activity/shipped.js";
import { SAMPLE, SAMPLE_2 } from "./support/activities.js";

initSync({ module: readFileSync(new URL("../build/wasm/engine_bg.wasm", import.meta.url)) });

const { activity, code } = SAMPLE;
const arranged = (results, of = activity) => counting.arranged(of, results);
const codeFor = (handIn, version = 1) => codeIn(handIn, version);
const resultOf = (activity, code, more) => ({
  code,
  ...more,
  ...marking.resultOf(activity, { code, ...more }),
});
const CLASS = Array.from({ length: 30 }, (_, index) => `Pupil ${index + 1}`);
const marksOf = (code) =>
  resultOf(activity, code).marks.map(({ grade, words }) => `${grade}: ${words}`);

test("version 1's activity, link and code keep their meaning", () => {
  assert.deepEqual(validActivity(activity), activity);
  assert.deepEqual(unsealActivity(SAMPLE.link), activity);
  assert.equal(idOf(activity), SAMPLE.id);
  assert.deepEqual(marksOf(code), SAMPLE.marks);
  assert.equal(hash("foobar"), 0xbf9cf968);
});

test("a name deals what it always has, however it is spelled", () => {
  for (const [name, boards] of Object.entries(SAMPLE.dealt)) {
    const spellings = [
      name,
      ` ${name.toUpperCase().replace(" ", "\u00a0 ")}\u200b`,
      name.normalize("NFD"),
    ];
    for (const spelling of spellings)
      assert.deepEqual(
        [1, 5].map((index) => startFor(activity, index, spelling).board),
        boards,
      );
  }
});

test("a class gets different boards at one par, and a mix of possible and impossible", () => {
  const dealt = (index) => CLASS.map((name) => gameOn(startFor(activity, index, name)));
  assert.equal(new Set(dealt(1).map(({ start }) => start.cells.join(""))).size, CLASS.length);
  assert.deepEqual([...new Set(dealt(1).map(({ par }) => par.length))], [4]);
  const pars = dealt(5).flatMap(({ par }) => par?.length ?? []);
  assert(pars.length >= 8 && pars.length <= 22, `${pars.length} are possible`);
  assert.deepEqual([...new Set(pars)], [3]);
});

test("counting a dealt ring's lights does not tell whether it can be done", () => {
  const rings = CLASS.map((name) => gameOn(startFor(shipped("circle"), 8, name)));
  const parities = (isPossible) =>
    new Set(
      rings
        .filter(({ witness }) => !witness === isPossible)
        .map(({ start }) => start.cells.filter(Boolean).length % 2),
    );
  assert.deepEqual([parities(true), parities(false)], [new Set([0]), new Set([0])]);
});

test("answers are replayed, so a copied or invented one earns nothing", () => {
  const handIn = readCode(code);
  assert.match(marksOf(codeFor({ ...handIn, name: "Pupil 2" }))[1], /^wrong/);
  const longer = { moves: [3, 3, ...handIn.answers[1].moves] };
  const answers = [{ moves: [99] }, longer, { moves: [] }, { operations: "all" }, { number: "=4" }];
  assert.deepEqual(
    marksOf(codeFor({ ...handIn, answers })).map((words) => words.split(":")[0]),
    ["wrong", "close", "wrong", "wrong", "wrong", "open"],
  );
});

test("each bad code is named, and a wrapped one is read", () => {
  const other = codeFor({ activity: "00000000", name: "Pupil 2", answers: [] });
  const altered = `${code.slice(0, 40)}${code[40] === "A" ? "B" : "A"}${code.slice(41)}`;
  const text = [
    code.slice(0, -9),
    altered,
    other,
    code.replace("LO1", "LO3"),
    `Mine:\n${code.replace(/.{60}/g, "$&\n> ")}. Thanks`,
    other.slice(5),
  ];
  assert.deepEqual(
    codesIn(text.join("\n")).map((code) => resultOf(activity, code).note),
    [
      "This code is cut short.",
      "This code has been altered.",
      "This code is from another activity.",
      "This code is from a newer version of Lights Out.",
      undefined,
      "This code is cut short or altered at its start.",
    ],
  );
  const [wrapped, ...others] = codesIn(altered.replace(/.{60}/g, "$&\r\n> "));
  assert.deepEqual([resultOf(activity, wrapped).note, others], ["This code has been altered.", []]);
  assert.equal(resultOf(activity, code.slice(0, -9)).name, "Pupil 1?");
  for (let length = 5; length < code.length; length++)
    assert.throws(() => readCode(codesIn(code.slice(0, length))[0]), /cut short/);
});

test("a long file name among the codes is no code", () => {
  assert.deepEqual(codesIn(`homework_Week1_Pupil1_2027-03-01_final_version.txt\n${code}`), [code]);
});

test("of one name's codes, the one with most done counts, in either order", () => {
  const later = resultOf(activity, code);
  const handIn = { ...readCode(code), name: "PUPIL 1" };
  const earlier = resultOf(activity, codeFor({ ...handIn, answers: handIn.answers.slice(0, 1) }));
  for (const results of [
    [earlier, later],
    [later, earlier],
  ]) {
    const [first, second] = arranged(results);
    assert.deepEqual(first, later);
    assert.match(second.note, /^Not counted/);
  }
});

test("bombs, and activities that are damaged or too large, are refused", () => {
  assert.throws(() => unsealActivity(seal("LOA1", "a".repeat(30_000_000))), /too large/);
  const withTask = (changes) =>
    sealActivity({ ...activity, tasks: [{ ...activity.tasks[0], ...changes }] });
  assert.throws(() => unsealActivity(withTask({ puzzle: "4096x4096" })), /too large/);
  for (const changes of [{ kind: "constructor" }, { par: 0.5 }, { tools: ["new"] }, { prompt: {} }])
    assert.throws(() => unsealActivity(withTask(changes)), /Task 1 of this activity is damaged/);
  assert.throws(() => validActivity({ ...activity, version: 3 }), /newer version/);
});

test("names stay text in the spreadsheet", () => {
  const names = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", 'a",=1'];
  const csv = csvOf(
    activity,
    names.map((name) => resultOf(activity, codeFor({ ...readCode(code), name }))),
  );
  assert.deepEqual(
    csv
      .split("\r\n")
      .slice(1, -1)
      .map((line) => line.match(/^"(?:[^"]|"")*"/)[0]),
    [`"'=1+1"`, `"'+1"`, `"'-1"`, `"'@SUM(A1)"`, `"'＝1"`, `"a"",=1"`],
  );
});

test("the longest work fits a course system's 4096 characters with every mark kept", () => {
  const marks = Array(30).fill({ grade: "right", words: "" });
  const work = marks.map((_, task) => {
    const moves = Array.from({ length: task * 40 + 1 }, (_, move) => hash(`${move} ${task}`) % 25);
    return { answer: { moves }, game: { moves, count: moves.length, helped: false } };
  });
  const data = suspendData({ activity: SAMPLE.id, work }, marks);
  assert(data.length <= 4096);
  const kept = unseal(["LOS1"], data, "record").work;
  assert.deepEqual(kept[0].answer, work[0].answer);
  assert.equal(
    kept.filter(({ answer, settled }) => answer || settled.grade === "right").length,
    30,
  );
});

test("a written answer that is far too long costs a course no other work", () => {
  const text = Array.from({ length: 2000 }, (_, word) => hash(String(word))).join(" ");
  const work = [{ answer: { moves: [0] } }, { text }];
  const data = suspendData({ activity: SAMPLE.id, work }, [{ grade: "right" }, { grade: "none" }]);
  assert.deepEqual(unseal(["LOS1"], data, "record").work, [work[0], { text: text.slice(0, 1000) }]);
});

test("rank and nullity are the workbench's", () => {
  for (const puzzle of ["2x3", "5x5", "2x3-same", "2x2-mod3", "merlin"]) {
    const { reading } = workbench(unlit(puzzle), finishingOperations(unlit(puzzle), []));
    assert.deepEqual(
      ["rank", "nullity"].map((kind) => Number(askedNumber(kind, puzzle))),
      [reading.pivots.length, reading.free.length],
    );
  }
});

test("the shipped activities are unchanged and sound, and their timings add up", () => {
  const ids = { ...SAMPLE.shipped, ...SAMPLE_2.shipped };
  assert.deepEqual(SHIPPED_NAMES, Object.keys(ids));
  for (const name of SHIPPED_NAMES) {
    assert.equal(idOf(validActivity(shipped(name))), ids[name]);
    assert.deepEqual(shipped(name).tasks.map(flawOf).filter(Boolean), []);
    const { audience, opening = [0], tasks, closing = [0] } = planOf(name);
    assert.equal(tasks.length, shipped(name).tasks.length);
    assert.equal(
      [opening, ...tasks, closing].reduce((sum, [minutes]) => sum + minutes, 0),
      Number.parseInt(audience, 10),
    );
  }
});

test("what the leader's notes claim is true", () => {
  const quiet = (puzzle) =>
    allSolutions(unlit(puzzle))
      .map((presses) => presses.join(""))
      .sort();
  assert.deepEqual(quiet("2x3"), ["000000", "010111", "101101", "111010"]);
  assert.deepEqual(quiet("cycle6"), ["000000", "011011", "101101", "110110"]);
  for (const [puzzle, watched] of [
    ["2x3", [0, 2, 3, 5]],
    ["cycle6", [1, 2, 4, 5]],
  ]) {
    for (let button = 0; button < 6; button++)
      assert.equal(reach(puzzle, button).filter((light) => watched.includes(light)).length, 2);
  }
  assert.equal(gameOn(shipped("circle").tasks[6]).witness.join(""), "111010");
  const own = (number) =>
    CLASS.map((name) => startFor(shipped("homework2"), number - 1, name).puzzle);
  for (const [number, nullity] of [
    [2, 1],
    [3, 0],
    [4, 0],
    [5, 2],
    [6, 2],
    [7, 2],
  ])
    assert.deepEqual(
      [...new Set(own(number).map((puzzle) => askedNumber("nullity", puzzle)))],
      [String(nullity)],
    );
  const ranks = { "2x2": 4, "2x2-mod3": 3, "3x3": 9, "4x4": 12, path5: 4, cycle6: 4 };
  for (const [puzzle, rank] of Object.entries(ranks))
    assert.equal(askedNumber("rank", puzzle), String(rank));
  const par = (name, number) => gameOn(shipped(name).tasks[number - 1]).par?.length;
  assert.deepEqual(
    [par("circle", 6), par("circle", 7), par("circle", 8), par("algebra", 6), par("homework", 6)],
    [2, undefined, 2, undefined, 1],
  );
});

test("version 2's activity, link, deals and code keep their meaning", () => {
  const { activity, link, id, code, dealt, marks } = SAMPLE_2;
  assert.deepEqual(
    [validActivity(activity), unsealActivity(link), idOf(activity)],
    [activity, activity, id],
  );
  for (const name of ["İpek", "ipek", "IPEK"])
    assert.deepEqual(
      [1, 2].map((index) => startFor(activity, index, name)),
      dealt,
    );
  const result = resultOf(activity, code);
  assert.deepEqual(
    [result.marks.map(({ grade }) => grade), result.written[2]],
    [marks, "Because."],
  );
  assert.match(code, /^[A-Z\d]+$/);
});

test("a title and notes are no part of an identity, and a retitled version 1 keeps its own", () => {
  assert.equal(idOf({ ...forPupils(SAMPLE_2.activity), title: "Week 1" }), SAMPLE_2.id);
  assert.doesNotMatch(JSON.stringify(forPupils(SAMPLE_2.activity)), /leader/);
  const retitled = unsealActivity(sealActivity({ ...upgraded(activity), title: "Another" }));
  assert.deepEqual(resultOf(retitled, code).marks, resultOf(activity, code).marks);
  assert.deepEqual(startFor(retitled, 1, "İpek"), startFor(activity, 1, "İpek"));
  assert.notEqual(idOf({ ...retitled, tasks: retitled.tasks.slice(1) }), SAMPLE.id);
});

test("lowering the tries takes no tick away, and a new edition is another activity", () => {
  const { activity, code, id } = SAMPLE_2;
  const stricter = { ...activity, tasks: activity.tasks.map((task) => ({ ...task, tries: 1 })) };
  assert.deepEqual(resultOf(stricter, code).marks[3], {
    grade: "right",
    words: "Said 4, on try 2",
  });
  assert.notEqual(idOf(validActivity({ ...activity, edition: "k3" })), id);
});

test("of two codes with the same marks the later counts, a base64 email is read, and an address is no code", () => {
  const [long, short] = ["I do not know why, sorry.", "Rank 4."].map((text) =>
    codeFor({ ...readCode(SAMPLE_2.code), written: ["", "", text] }, 2),
  );
  const results = [long, short].map((code, received) =>
    resultOf(SAMPLE_2.activity, code, { received }),
  );
  assert.equal(arranged(results, SAMPLE_2.activity)[0].code, short);
  const body = Buffer.from(`你好\n${short}\n`).toString("base64").replace(/.{76}/g, "$&\r\n");
  const mail = `From: paolo2045187@example.org\r\nContent-Transfer-Encoding: base64\r\nX-A: b\r\n\r\n${body}\r\n--end`;
  assert.deepEqual(codesIn(mail), [short]);
});

test("the homework gives 200 students nearly as many boards, on matrices of their own", () => {
  for (const index of [1, 2, 5, 6, 7]) {
    const starts = Array.from({ length: 200 }, (_, id) =>
      startFor(shipped("homework2"), index, `s${id}`),
    );
    const [boards, puzzles] = [JSON.stringify, ({ puzzle }) => puzzle].map(
      (key) => new Set(starts.map((start) => key(start))).size,
    );
    assert(
      boards >= 170 && puzzles >= 80,
      `task ${index + 1}: ${boards} boards on ${puzzles} puzzles`,
    );
  }
});

const DAMAGE = {
  "an em dash": (text) => text.replaceAll("--", "—"),
  "an en dash": (text) => text.replaceAll("---", "—").replaceAll("--", "–"),
  "a saved email": (text) => text.replace(/.{75}/g, "$&=\r\n").replaceAll("_", "=5F"),
  "invisible characters": (text) => text.replace(/.{7}/g, "$&\u200b").replace(/.{31}/g, "$&\u00ad"),
  "Arabic-Indic digits": (text) => text.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]),
  "full-width digits": (text) => text.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]),
  "a chat's escapes": (text) => text.replace(/[_-]/g, "\\$&"),
  ...Object.fromEntries(
    Array.from({ length: 20 }, (_, at) => [
      `a wrap at ${at + 1}`,
      (text) => `${text.slice(0, at + 1)}\r\n> ${text.slice(at + 1)}`,
    ]),
  ),
};

for (const version of [1, 2])
  test(`version ${version}'s codes are read after what mail and chat do to them`, () => {
    const codes = Array.from({ length: 150 }, (_, index) =>
      codeFor({ ...readCode(code), name: `Pupil ${hash(String(index))}` }, version),
    );
    assert(version === 2 || codes.some((code) => code.includes("--")));
    for (const [name, damage] of Object.entries(DAMAGE))
      assert.deepEqual(
        codesIn(codes.map((code) => `Mine is ${damage(code)} thanks`).join("\n")),
        codes,
        name,
      );
    assert.deepEqual(codesIn(codes.join("")), codes);
    const cut = codes.map((code) => code.slice(0, -5));
    assert.deepEqual(codesIn(cut.join("")), cut);
    if (version === 2) assert.deepEqual(codesIn(codes[0].toLowerCase()), [codes[0]]);
  });

test("a long word is no code, and a damaged code has its pupil's name until their good one comes", () => {
  const words =
    "Homework2027_Week1_LinearAlgebra_Final_Version_B https://example.org/d/1BxiMVs0XRA5nFMdKvBdBZjgmUUqptlbs74OgvE2upms/edit";
  assert.deepEqual(codesIn(words), []);
  for (const version of [1, 2]) {
    const whole = codeFor(readCode(code), version);
    const other = codeFor({ ...readCode(code), answers: [] }, version);
    for (const text of [whole.slice(0, -20), whole.slice(6)]) {
      const damaged = resultOf(activity, codesIn(text)[0], { source: "work.txt", received: 5 });
      const notes = (...more) =>
        arranged([damaged, resultOf(activity, ...more)])
          .filter(({ standing }) => standing !== "replaced")
          .map(({ name }) => name);
      assert.deepEqual(notes(other, { received: 4 }), ["Pupil 1", "Pupil 1?"]);
      assert.deepEqual(notes(other, { received: 6 }), ["Pupil 1"]);
      assert.deepEqual(notes(whole, { received: 4 }), ["Pupil 1"]);
    }
  }
});

test("spreadsheets count the chosen code, flag the others, and an ID keeps its zeros", async () => {
  const handIn = { ...readCode(code), name: "007123" };
  const results = arranged([
    resultOf(activity, codeFor(handIn)),
    resultOf(activity, codeFor({ ...handIn, answers: handIn.answers.slice(0, 1) }), { chosen: 1 }),
    resultOf(activity, "LO1.5"),
  ]);
  assert.deepEqual(
    csvOf(activity, results)
      .split("\r\n")
      .slice(1)
      .map((line) => line.split(",", 3).join()),
    ['"007123",1,6', '"007123","Not counted (4)",6', '"LO1.5…","Not counted",6', ""],
  );
  const files = unzipSync(new Uint8Array(await (await xlsxOf(activity, results)).arrayBuffer()));
  assert.match(strFromU8(files["xl/sharedStrings.xml"]), />007123</);
  assert.match(strFromU8(files["xl/worksheets/sheet1.xml"]), /<c r="A2"[^>]* t="s"/);
});
