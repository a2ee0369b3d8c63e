// The engine reads boards from pictures, which the tests draw themselves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openHost } from "./support/browser.js";
import { digits, draw } from "./support/pictures.js";
import { engine, LEVEL_ONE } from "./support/player.js";
import { STYLES } from "./support/screenshots.js";

/** What the engine reads, or its error's code. */
const readIn = (page, url, options) =>
  page.evaluate(
    async ([src, options]) => {
      const engine = await import("./engine.js");
      const image = Object.assign(new Image(), { src });
      await Promise.all([engine.default(), image.decode()]);
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      try {
        const { board, sure, doubtful } = engine.readPicture(
          pen.getImageData(0, 0, image.width, image.height),
          options,
        );
        return { puzzle: board.puzzle, cells: [...board.cells], sure, doubtful };
      } catch ({ code }) {
        return { code };
      }
    },
    [url, options],
  );

const HARDSHIPS = [
  {},
  { scale: 0.6, jpeg: 0.6 },
  { blur: 1.5, scale: 1.3 },
  { slant: 0.25, jpeg: 0.7, shade: 0.45, blur: 1 },
];

test("nine in ten are read unaided, all with corners and size, and no wrong one is sure", async (t) => {
  const page = await openHost(t, "", { script: "" });
  const cases = STYLES.flatMap((style) => HARDSHIPS.map((hardship) => ({ style, ...hardship })));
  const [missed, unsure] = [[], []];
  for (const [seed, wish] of cases.entries()) {
    const [rows, columns] = [
      3 + ((seed * 7) % 10),
      3 + ((seed * 7) % 10) - (seed % 5 === 3 ? 1 : 0),
    ];
    const puzzle = `${rows}x${columns}`;
    const cells = [
      ...engine.generate(puzzle, { lit: Math.round(0.4 * rows * columns), seed }).cells,
    ];
    const { url, corners } = await draw(page, { ...wish, rows, columns, cells, seed: seed + 500 });
    const isRight = (read) => read.puzzle === puzzle && String(read.cells) === String(cells);
    assert(isRight(await readIn(page, url, { corners, rows, columns })), JSON.stringify(wish));
    const read = await readIn(page, url);
    assert(isRight(read) || !read.sure, JSON.stringify(wish));
    if (!isRight(read)) missed.push(wish);
    if (!read.sure) unsure.push(wish);
  }
  assert(missed.length <= cases.length / 10, JSON.stringify(missed));
  assert(unsure.length <= cases.length / 4, JSON.stringify(unsure));
});

test("more colours are noticed, and are sure only when their number is given", async (t) => {
  const page = await openHost(t, "", { script: "" });
  for (const [states, style, text] of [
    [3, "gapless", "0020/2201/2122/1201"],
    [4, "flat", "0103/2331/1213/0220"],
  ]) {
    const cells = digits(text);
    const { url, corners } = await draw(page, { rows: 4, columns: 4, cells, style });
    const read = await readIn(page, url);
    assert.deepEqual([read.puzzle, read.sure], [`4x4-mod${states}`, false]);
    const firstAlike = (all) => all.map((state) => all.indexOf(state));
    assert.deepEqual(firstAlike(read.cells), firstAlike(cells));
    assert.deepEqual(await readIn(page, url, { states }), { ...read, sure: true, doubtful: [] });
    for (const [given, puzzle] of [
      [2, "4x4"],
      [5, "4x4-mod5"],
    ]) {
      const forced = await readIn(page, url, { corners, rows: 4, columns: 4, states: given });
      assert.deepEqual([forced.puzzle, forced.sure], [puzzle, false]);
    }
  }
});

test("a lit side is not taken for uneven light", async (t) => {
  const page = await openHost(t, "", { script: "" });
  for (const cells of ["001/001/001", "111/111/000"].map(digits)) {
    const { url } = await draw(page, { rows: 3, columns: 3, cells, style: "numbered" });
    assert.deepEqual((await readIn(page, url)).cells, cells);
  }
});

test("where a picture leaves room for doubt, the lights in doubt are listed", async (t) => {
  const page = await openHost(t, "", { script: "" });
  const doubts = async ({ url }, options) => {
    const { sure, doubtful } = await readIn(page, url, options);
    assert.equal(sure, doubtful.length === 0);
    return doubtful;
  };
  const drawn = (text, style = "flat") => draw(page, { cells: digits(text), style });
  const plain = await drawn(LEVEL_ONE);
  assert.deepEqual(await doubts(plain), []);
  // Nothing shows that there is a top row and a left column, so the board may go on at any side.
  assert.deepEqual(
    await doubts(await drawn("00000/01101/00111/01010/01101", "vanishing")),
    [0, 1, 2, 3, 4, 7, 8, 11, 12, 13, 14, 15],
  );
  // One odd light may be under the pointer, and one colour may be lit or dark.
  assert.deepEqual(await doubts(await drawn("00000/00100/00000/00000/00000")), [7]);
  assert.deepEqual(await doubts(await drawn("11000/01100/00200/00011/10001")), [12]);
  // A side that has a colour to itself may be a row of buttons.
  assert.deepEqual(
    await doubts(await drawn("11111/11111/11111/11111/00000")),
    [20, 21, 22, 23, 24],
  );
  assert.equal((await doubts(await drawn("11111/11111/11111/11111/11111"))).length, 25);
  assert.equal((await doubts(plain, { corners: plain.corners, rows: 4, columns: 4 })).length, 16);
});

test("six colours are sorted, a large board needs its corners, and corners alone give the size", async (t) => {
  const page = await openHost(t, "", { script: "" });
  const colours = [...Array(36).keys()].map((cell) => (cell * 7 + (cell >> 2)) % 6);
  const six = await readIn(page, (await draw(page, { rows: 6, columns: 6, cells: colours })).url, {
    states: 6,
  });
  assert.equal(six.puzzle, "6x6-mod6");
  assert.equal(new Set(colours.map((colour, cell) => `${colour}${six.cells[cell]}`)).size, 6);
  assert.equal(new Set(six.cells).size, 6);

  const cells = [...engine.generate("40x45", { seed: 1 }).cells];
  // A pointer would hide a whole cell.
  const large = await draw(page, {
    rows: 40,
    columns: 45,
    cells,
    style: "gapless",
    hasPointer: false,
  });
  assert.deepEqual(
    (await readIn(page, large.url, { corners: large.corners, rows: 40, columns: 45 })).cells,
    cells,
  );
  const { url, corners } = await draw(page, { slant: -0.3 });
  assert.deepEqual((await readIn(page, url, { corners })).cells, digits(LEVEL_ONE));
});

test("a picture with no grid is an error, as are bad options and too many pixels", async (t) => {
  const page = await openHost(
    t,
    `<p>${"Stuck on this level since Monday, and no board to show for it. ".repeat(150)}`,
    { script: "" },
  );
  const prose = `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
  for (const url of [prose, (await draw(page, { cells: [], jpeg: 0.5 })).url])
    assert.deepEqual(await readIn(page, url), { code: "bad-board" });
  const dot = { data: new Uint8ClampedArray(4), width: 1, height: 1 };
  for (const [picture, options, code] of [
    [dot, undefined, "bad-board"],
    [{ ...dot, width: 2 }, undefined, "bad-argument"],
    [{ ...dot, width: 9000, height: 9000 }, undefined, "too-large"],
    [dot, { states: 7 }, "bad-argument"],
    [
      dot,
      {
        corners: [
          [0, 0],
          [0, 1],
          [1, 1],
          [1, 0],
        ],
        rows: 3,
        columns: 3,
      },
      "bad-argument",
    ],
    [dot, { corners: [[0, 0]], rows: 3, columns: 3 }, "bad-argument"],
  ])
    assert.throws(() => engine.readPicture(picture, options), { code });
});
