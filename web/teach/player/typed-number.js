// A number as a pupil types it.
import { plainDigits } from "../../views/whole-number.js";
import { language } from "../../words/words.js";

/** Digits, perhaps in thousands. One language's sign for those is another's decimal point. */
export function numberPattern() {
  const parts = new Intl.NumberFormat(language().locale).formatToParts(1_000_000);
  const thousands = parts.find(({ type }) => type === "group")?.value ?? "";
  const digits = "0-9\u0660-\u0669\u06f0-\u06f9\uff10-\uff19";
  return `\\s*[${digits}][${digits} ${thousands}]*`;
}

/** In decimal, if the text is a number. @param {string} text */
export function numberIn(text) {
  const isNumber = new RegExp(`^(?:${numberPattern()})$`, "u").test(text);
  return isNumber ? String(BigInt(plainDigits(text).replace(/\D/g, ""))) : undefined;
}
