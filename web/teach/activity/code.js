// The code that a pupil hands in: their name and their answers.
import { tidied } from "./deals.js";
import { MOST } from "./format.js";
import { salvaged, seal, takeSealed, unseal } from "./seal.js";

/**
 * @import { Answer } from "./marks.js"
 * @typedef {{ activity: string, name: string, answers: (Answer | null)[] }} HandIn
 */

const TAG = "LO1";
/** A course system's IDs can be this long. */
const LONGEST_ID = 255;
export const LONGEST_NUMBER = 400;
/** Looks like the body of a code whose start is missing, and not like a file's name. */
const STRAY = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?!.*\.[a-z]{2,4}\.?$)[\w.-]{40,}$/;

/** @param {HandIn} handIn */
export const codeFor = (handIn) => seal(TAG, handIn);

/**
 * Every code in some text, whole or not, with whatever is around them left out.
 * @param {string} text
 */
export function codesIn(text) {
  return text.split(/(?=\bLO\d{1,3}\.\d)/).flatMap((piece) => {
    const { sealed, rest } = /^LO\d+\./.test(piece) ? takeSealed(piece) : { rest: piece };
    const strays = rest
      .split(/\s+/)
      .map((word) => word.slice(0, 80))
      .filter((word) => STRAY.test(word));
    return sealed ? [sealed, ...strays] : strays;
  });
}

/** @param {string} code @returns {HandIn} */
export function readCode(code) {
  if (!/^LO\d+\./.test(code)) throw new Error("This code is cut short or altered at its start.");
  const { activity, name, answers } = unseal(TAG, code, "code") ?? {};
  const isSound =
    typeof activity === "string" &&
    typeof name === "string" &&
    name.length <= LONGEST_ID &&
    Array.isArray(answers) &&
    answers.length <= MOST.tasks;
  if (!isSound) throw new Error("This code has been altered.");
  return { activity, name: tidied(name), answers: answers.map(knownPartsOf) };
}

/**
 * Whose a damaged code seems to be, so that the teacher knows whom to ask again.
 * @param {string} code
 */
export const likelyNameIn = (code) => salvaged(code).match(/"name":"([^"\\]{1,255})"/)?.[1];

/**
 * The engine checks the moves and the operations as it replays them.
 * @param {any} answer
 * @returns {Answer | null}
 */
function knownPartsOf(answer) {
  if (!answer) return null;
  const { moves, operations, impossible, number, tries, helped } = answer;
  const isNumber =
    typeof number === "string" && number.length <= LONGEST_NUMBER && /^\d+$/.test(number);
  return {
    moves,
    operations,
    impossible: impossible === true,
    number: isNumber ? number : undefined,
    tries: Number.isInteger(tries) ? tries : undefined,
    helped: helped === true,
  };
}
