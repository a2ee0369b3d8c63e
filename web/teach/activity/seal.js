// Data as text that survives a link or an email, and shows if it was cut short or altered:
// TAG.LENGTH.CHECK.BODY, where the body is deflated JSON in base64url.
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";

/** Of the JSON. */
export const MOST_BYTES = 400_000;
const LONGEST_BODY = 60_000;
/** Inflating this much at a time stops a bomb before it has grown far past the limit. */
const SIP = 256;
/** A word, and the lines of one word each that follow it. */
const WRAPPED = /^[\w.-]*(?:[ \r]*\n[> ]*[\w-]+$)*/m;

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
  const body = btoa(strFromU8(packed, true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `${tag}.${body.length}.${digest(body)}.${body}`;
}

/**
 * Takes the sealed text that `text` starts with. Lines that an email has wrapped are joined again.
 * @param {string} text
 * @returns {{ sealed: string, rest: string }}
 */
export function takeSealed(text) {
  const [head, length, check] = text.match(/^\w+\.(\d{1,5})\.(\w{8})\./) ?? [];
  if (head) {
    let [body, end] = ["", head.length];
    for (; end < text.length && body.length < Number(length); end++) {
      if (!/[\s>]/.test(text[end])) body += text[end];
    }
    if (digest(body) === check) return { sealed: head + body, rest: text.slice(end) };
  }
  const [lines] = /** @type {string[]} */ (text.slice(0, 2 * LONGEST_BODY).match(WRAPPED));
  return { sealed: lines.replace(/[\s>]/g, ""), rest: text.slice(lines.length) };
}

/**
 * @param {string} tag
 * @param {string} sealed
 * @param {string} noun What a message calls it.
 * @returns {any}
 */
export function unseal(tag, sealed, noun) {
  const refusal = (/** @type {string} */ fault) => new Error(`This ${noun} ${fault}.`);
  const [found, length, check, body] = sealed.split(".", 4);
  const [kind, version] = [tag.replace(/\d+$/, ""), found.match(/\d+$/)?.[0]];
  if (found !== tag)
    throw refusal(
      found === kind + version ? "is from a newer version of Lights Out" : "is not one of ours",
    );
  if (Number(length) > LONGEST_BODY) throw refusal("is too large");
  if (body === undefined || (body.length < Number(length) && digest(body) !== check))
    throw refusal("is cut short");
  if (body.length !== Number(length) || digest(body) !== check) throw refusal("has been altered");
  try {
    return JSON.parse(inflated(body, true));
  } catch (error) {
    throw refusal(error instanceof RangeError ? "is too large" : "has been altered");
  }
}

/**
 * The start of the JSON, as far as damaged text still gives it. None of it can be trusted.
 * @param {string} sealed
 */
export function salvaged(sealed) {
  const body = (sealed.split(".")[3] ?? "").slice(0, SIP);
  try {
    return inflated(body.slice(0, body.length - (body.length % 4)), false);
  } catch {
    return "";
  }
}

/** @param {string} body @param {boolean} isWhole */
function inflated(body, isWhole) {
  const packed = strToU8(atob(body.replaceAll("-", "+").replaceAll("_", "/")), true);
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  const stream = new Inflate((part) => {
    bytes += part.length;
    if (bytes > MOST_BYTES) throw new RangeError();
    text += decoder.decode(part, { stream: true });
  });
  for (let at = 0; at < packed.length; at += SIP)
    stream.push(packed.subarray(at, at + SIP), isWhole && at + SIP >= packed.length);
  return text;
}
