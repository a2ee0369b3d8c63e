// The code that a pupil hands in: their name and their answers.

import { Refusal } from "../../engine/refusal.js";
import { t } from "../../words/page.js";
import { tidied } from "./deals.js";
import { piecesOf, takeSealed } from "./finding.js";
import { MOST } from "./format.js";
import { LONGEST_BODY, salvaged, seal, unseal } from "./seal.js";

/**
 * @import { Answer } from "./marks.js"
 * @typedef {object} HandIn
 * @property {string} activity
 * @property {string} name
 * @property {string} [work] Which piece of work it is from. A fresh start, or another device, makes another.
 * @property {number} [changed] When that work last changed, in milliseconds. It never goes backwards.
 * @property {(Answer | null)[]} answers
 * @property {string[]} [written]
 */

/** By the activity's version. */
const TAGS = ["LO1", "LO2"];
/** A course system's IDs can be this long. */
const LONGEST_ID = 255;
export const LONGEST_NUMBER = 400;
export const LONGEST_WRITING = 1000;
/** What is left of a code's head is shorter than this. */
const LONGEST_HEAD = 19;
const MOST_STRAYS = 200;
/** It has an end, since an email's attachment would overflow the stack. */
const LONG_WORD = new RegExp(`[\\w.-]{40,${LONGEST_HEAD + LONGEST_BODY}}`, "g");
const HEAD =
  /^\{(?:"activity":"\w+",)?"name":"([^"\\]{1,255})"(?:,"work":"([^"\\]+)","changed":(\d+),)?/;

/** @param {HandIn} handIn @param {number} version */
export const codeFor = (handIn, version) => seal(TAGS[version - 1], handIn);

/**
 * Every code in some text, whole or not, with how deeply replies quote it.
 * @param {string} text
 */
export function quotedCodesIn(text) {
  let strays = 0;
  return piecesOf(text).flatMap(({ piece, depth, isCode }) => {
    const code = isCode ? takeSealed(piece) : "";
    const words = (piece.match(LONG_WORD) ?? []).filter(
      (word) =>
        !code.toUpperCase().includes(word.slice(0, 40).toUpperCase()) && ++strays <= MOST_STRAYS,
    );
    return [...(code ? [code] : []), ...words.filter(likelyHeadOf)].map((code) => ({
      code,
      depth,
    }));
  });
}

/** @param {string} text */
export const codesIn = (text) => quotedCodesIn(text).map(({ code }) => code);

/** @param {string} code @returns {HandIn} */
export function readCode(code) {
  if (!/^LO\d/.test(code)) throw new Refusal(t("activity.sealed.damagedStart"));
  const { activity, name, work, changed, answers, written = [] } = unseal(TAGS, code, "code") ?? {};
  const isSound =
    typeof activity === "string" &&
    typeof name === "string" &&
    name.length <= LONGEST_ID &&
    [answers, written].every((list) => Array.isArray(list) && list.length <= MOST.tasks) &&
    written.every((/** @type {unknown} */ text) => typeof text === "string");
  if (!isSound) throw new Refusal(t("activity.sealed.altered", { kind: "code" }));
  return {
    activity,
    name: tidied(name),
    ...(typeof work === "string" && { work }),
    ...(Number.isFinite(changed) && { changed }),
    answers: answers.map(knownPartsOf),
    written,
  };
}

/**
 * Whose a damaged code seems to be, so that the teacher knows whom to ask again. If its head is
 * damaged, its body may start anywhere near. No ordinary word gives a name.
 * @param {string} code
 */
export function likelyHeadOf(code) {
  const mended = [
    code,
    `LO1.0.0.${code.slice(code.lastIndexOf(".", LONGEST_HEAD) + 1)}`,
    ...Array.from({ length: LONGEST_HEAD }, (_, lost) => `LO2${"0".repeat(13)}${code.slice(lost)}`),
  ];
  for (const sealed of mended) {
    const [, name, work, changed] = salvaged(sealed).match(HEAD) ?? [];
    if (name) return { name: tidied(name), work, changed: work ? Number(changed) : undefined };
  }
  return undefined;
}

/**
 * The engine checks the moves and the operations as it replays them.
 * @param {any} answer
 * @returns {Answer | null}
 */
function knownPartsOf(answer) {
  if (!answer) return null;
  const { moves, operations, impossible, number, weights, tries, helped } = answer;
  const isNumber =
    typeof number === "string" && number.length <= LONGEST_NUMBER && /^\d+$/.test(number);
  return {
    moves,
    operations,
    weights,
    impossible: impossible === true,
    number: isNumber ? number : undefined,
    tries: Number.isInteger(tries) ? tries : undefined,
    helped: helped === true,
  };
}
