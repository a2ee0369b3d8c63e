// Finds sealed text in a message, and undoes what mail and chat programs have done to it.

import { strFromU8, strToU8 } from "fflate";
import { unless } from "../../engine/refusal.js";
import { plainDigits } from "../../views/whole-number.js";
import { digest, LONGEST_BODY, partsOf } from "./seal.js";

/** What wrapping and quoting put in. */
const GAPS = /[\s>]+/g;
/** A word, and the lines of one word each that follow it. */
const WRAPPED = /^[\w.\p{Pd}-]*(?:[ \r]*\n[> ]*[\w.\p{Pd}-]+[ \r]*$)*/mu;
const DASH = /[\u2010-\u2015\u2212]/g;
/** Each dash may stand for one, two or three hyphens. Past this many, they are taken to be alike. */
const MOST_GUESSED_DASHES = 5;

/** A line may wrap between any two of these. @param {string[]} signs */
const spread = (signs) => signs.join("[\\s>]{0,9}");
const DOTTED_START = spread(["L", "O", "\\d", "\\.", "\\d"]);
const PLAIN_START = spread(["L", "O", "[2-9]", ...Array(5).fill("\\d")]);
/** In small letters it needs its check too, since "paolo2045187" is a name. */
const SMALL_START = "[Ll]o[2-9]\\d{5}[\\da-f]{8}";
const CODE_START = new RegExp(`(?=${DOTTED_START}|${PLAIN_START}|${SMALL_START})`);
/** The rest of a part's head, and then its body. */
const BASE64_PART =
  /Content-Transfer-Encoding: *base64\r?\n(?:.+\r?\n){0,20}\r?\n([A-Za-z\d+/=\r\n]+)/gi;
/** What mail programs put above a quotation that has no > on its lines, in the site's languages. */
const REPLY_HEAD = new RegExp(
  [
    String.raw`\d:\d\d[^]{0,150}?(?:wrote|escribió|a écrit|schrieb|写道|كتا?ب)(?:[^<]{0,99}<[^>]{0,99}>)?.{0,60}[:：][ \r]*\n(?!\s*>)`,
    String.raw`^(?:Sent|Enviado(?: el)?|Envoyé|Gesendet|发送时间|تم الإرسال)\s?[:：]`,
    "^-{3,} ?Original Message",
  ].join("|"),
  "gm",
);

/** @param {string} text */
function undamaged(text) {
  return (
    text
      .replace(
        BASE64_PART,
        (part, body) =>
          unless(DOMException, () => `\n${strFromU8(strToU8(atob(body), true))}\n`) ?? part,
      )
      // A saved email ends its long lines with =, and writes some signs as = and their number.
      .replace(/=\r?\n/g, "")
      .replace(/(?:=[0-9A-F]{2})+/g, (signs) =>
        new TextDecoder().decode(
          Uint8Array.from(signs.split("=").slice(1), (hex) => Number.parseInt(hex, 16)),
        ),
      )
      .replace(/\p{Default_Ignorable_Code_Point}|\0|\\(?=[_.-])/gu, "")
  );
}

/**
 * The text, cut before each code, with how deeply replies quote that code. Only the first piece may
 * start with something else.
 * @param {string} text
 */
export function piecesOf(text) {
  let [heads, signs] = [0, 0];
  return plainDigits(undamaged(text))
    .split(CODE_START)
    .map((piece) => {
      const depth = heads + signs;
      heads += piece.match(REPLY_HEAD)?.length ?? 0;
      const line = piece.lastIndexOf("\n") + 1;
      if (line > 0 || piece.startsWith(">"))
        signs = (piece.slice(line).match(/^[> ]*/)?.[0] ?? "").replaceAll(" ", "").length;
      return { piece, depth, isCode: piece.search(CODE_START) === 0 };
    });
}

/**
 * Takes the sealed text that `text` starts with: whole if it can be mended, and else as far as it runs.
 * @param {string} text
 */
export function takeSealed(text) {
  const near = text.slice(0, 2 * LONGEST_BODY);
  const cased = (/** @type {string} */ sealed) =>
    /^\w+\./.test(sealed.slice(0, 6)) ? sealed : sealed.toUpperCase();
  const joined = cased(near.replace(GAPS, ""));
  const { length, check, body } = partsOf(joined);
  const head = joined.slice(0, joined.length - body.length);
  const mended = spellingsOf(body.slice(0, length))
    .map((spelling) => spelling.slice(0, length))
    .find((spelling) => digest(spelling) === check);
  if (mended) return head + mended;
  return cased((near.match(WRAPPED)?.[0] ?? "").replace(GAPS, ""));
}

/** @param {string} body */
function spellingsOf(body) {
  const [first, ...rest] = body.split(DASH);
  const hyphens = ["--", "-", "---"];
  if (rest.length > MOST_GUESSED_DASHES) return hyphens.map((each) => body.replace(DASH, each));
  return rest.reduce(
    (starts, part) => starts.flatMap((start) => hyphens.map((each) => start + each + part)),
    [first],
  );
}
