// Data as text that shows if it was cut short or altered: a tag, a length, a check, and deflated JSON.
import { base32crockford, base64urlnopad } from "@scure/base";
import { deflateSync, Inflate, strToU8 } from "fflate";
import { Refusal } from "../../engine/refusal.js";
import { t } from "../../words/page.js";

/** Of the JSON. */
export const MOST_BYTES = 400_000;
export const LONGEST_BODY = 60_000;
/** Inflating this much at a time stops a bomb before it has grown far past the limit. */
const SIP = 256;

/**
 * Dotted text is the shorter, for links. Plain text is capitals and digits alone, which no mail or
 * chat program changes. Its body has no L and no O, so a tag always marks a start.
 */
const STYLES = {
  dotted: { coder: base64urlnopad, parts: /^([A-Z]+\d+)\.(\d*)\.?(\w*)\.?(.*)$/s },
  plain: { coder: base32crockford, parts: /^(LO\d)(\d{0,5})(\w{0,8})(.*)$/s },
};
const PLAIN_TAGS = ["LO2"];

/**
 * 32-bit FNV-1a of the text in UTF-8.
 * @param {string} text
 */
export function hash(text) {
  return strToU8(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
}

/** @param {string} text */
export const digest = (text) => hash(text).toString(16).padStart(8, "0");

/** @param {string} tag @param {unknown} value */
export function seal(tag, value) {
  const packed = deflateSync(strToU8(JSON.stringify(value)), { level: 9 });
  const isPlain = PLAIN_TAGS.includes(tag);
  const body = STYLES[isPlain ? "plain" : "dotted"].coder.encode(packed);
  if (!isPlain) return `${tag}.${body.length}.${digest(body)}.${body}`;
  return `${tag}${String(body.length).padStart(5, "0")}${digest(body).toUpperCase()}${body}`;
}

/** Whatever is missing is empty. @param {string} sealed */
export function partsOf(sealed) {
  const { coder, parts } = STYLES.dotted.parts.test(sealed) ? STYLES.dotted : STYLES.plain;
  const [, tag = "", length = "", check = "", body = ""] = sealed.match(parts) ?? [];
  return { tag, length: Number(length), check: check.toLowerCase(), body, coder };
}

/**
 * @param {string[]} tags Those that can be read.
 * @param {string} sealed
 * @param {"link" | "code" | "tab" | "record"} kind Nobody is told of a fault in the last two.
 * @returns {any}
 */
export function unseal(tags, sealed, kind) {
  /** @param {"newer" | "foreign" | "tooLarge" | "cutShort" | "altered"} fault */
  const refusal = (fault) => new Refusal(t(`activity.sealed.${fault}`, { kind }));
  const { tag, length, check, body, coder } = partsOf(sealed);
  const lettersOf = (/** @type {string} */ tag) => tag.replace(/\d+$/, "");
  if (!tags.includes(tag))
    throw refusal(lettersOf(tag) === lettersOf(tags[0]) ? "newer" : "foreign");
  if (length > LONGEST_BODY) throw refusal("tooLarge");
  if (!body || (body.length < length && digest(body) !== check)) throw refusal("cutShort");
  if (body.length !== length || digest(body) !== check) throw refusal("altered");
  try {
    const parts = /** @type {string[]} */ ([]);
    inflate(coder.decode(body), SIP, true, parts);
    return JSON.parse(parts.join(""));
  } catch (error) {
    throw refusal(error instanceof RangeError ? "tooLarge" : "altered");
  }
}

/**
 * The start of the JSON, as far as damaged text still gives it. None of it can be trusted.
 * @param {string} sealed
 */
export function salvaged(sealed) {
  const { body, coder } = partsOf(sealed);
  // Eight characters are a whole number of bytes in either style.
  const [start] = body.match(/^([\w-]{8}){0,64}/) ?? [""];
  const parts = /** @type {string[]} */ ([]);
  try {
    inflate(coder.decode(start), 1, false, parts);
  } catch {
    // What came before the damage is still of use.
  }
  return parts.join("");
}

/** @param {Uint8Array} packed @param {number} sip @param {boolean} isWhole @param {string[]} parts It adds the text to these. */
function inflate(packed, sip, isWhole, parts) {
  const decoder = new TextDecoder();
  let bytes = 0;
  const stream = new Inflate((part) => {
    bytes += part.length;
    if (bytes > MOST_BYTES) throw new RangeError();
    parts.push(decoder.decode(part, { stream: true }));
  });
  for (let at = 0; at < packed.length; at += sip)
    stream.push(packed.subarray(at, at + sip), isWhole && at + sip >= packed.length);
}
