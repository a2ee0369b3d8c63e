// Every QR code that a pupil is offered can be read by the scanner.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readQr } from "../web/pages/marking/read-qr.js";
import { qrForCamera } from "../web/teach/qr.js";
import { CAMERA, filmed, seeded } from "./support/camera.js";
import "./support/english.js";

/** The scanner takes these in under half a second. */
const FRAMES = 4;
/** From the QR standard: how many capitals and digits each version holds, from 1 to 25. */
const CAPACITIES = [
  25, 47, 77, 114, 154, 195, 224, 279, 335, 395, 468, 535, 619, 667, 758, 854, 938, 1046, 1153,
  1249, 1352, 1460, 1588, 1704, 1853,
];

globalThis.document = {
  createElementNS: () => ({
    getAttribute() {},
    setAttribute(name, value) {
      this[name] = value;
    },
    replaceChildren(...children) {
      this.children = children;
    },
  }),
};

function codeOf(length) {
  const random = seeded(length);
  const sign = () => "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[Math.floor(32 * random())];
  return `LO2${Array.from({ length: length - 3 }, sign).join("")}`;
}

function squaresOf({ children: [ground, path] }) {
  const squares = Array.from({ length: ground.height }, () => Array(Number(ground.width)));
  for (const [, x, y] of path.d.matchAll(/M(\d+) (\d+)/g)) squares[y][x] = true;
  return squares;
}

function readsWithinFrames(squares, seed) {
  for (let frame = 0; frame < FRAMES; frame++) {
    const data = new Uint8ClampedArray(4 * CAMERA.width * CAMERA.height);
    const greys = filmed(squares, FRAMES * seed + frame);
    for (let at = 0; at < data.length; at++) data[at] = at % 4 === 3 ? 255 : greys[at >> 2];
    const text = readQr({ ...CAMERA, data });
    if (text) return text;
  }
}

test("the longest code of every version that is offered is read from a phone's screen", () => {
  for (const [index, length] of CAPACITIES.entries()) {
    const version = index + 1;
    const squares = squaresOf(qrForCamera(codeOf(length), "Code"));
    assert.equal(squares.length, 17 + 4 * version + 2 * 4);
    assert.equal(readsWithinFrames(squares, version), codeOf(length), `version ${version}`);
  }
});

test("a longer code is not offered to the camera, even one too long for any QR code", () => {
  for (const length of [CAPACITIES.at(-1) + 1, 5000])
    assert.equal(qrForCamera(codeOf(length), "Code"), undefined);
});
