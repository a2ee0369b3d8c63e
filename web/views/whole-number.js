import { Refusal } from "../engine/refusal.js";

/**
 * Arabic-Indic, Persian and full-width digits as ASCII. Each set starts at a multiple of 16.
 * @param {string} text
 */
export function plainDigits(text) {
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]/g, (digit) =>
    String(digit.charCodeAt(0) % 16),
  );
}

/** NaN, unless it is all digits. @param {string} text */
export function typedNumber(text) {
  const digits = plainDigits(text.trim());
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

/**
 * Reads typed text, or throws a message that names the field and its range.
 * @param {Translate} t
 * @param {string} text
 * @param {string} field
 * @param {number} least
 * @param {number} most
 */
export function wholeNumber(t, text, field, least, most) {
  const number = typedNumber(text);
  if (number >= least && number <= most) return number;
  const given = text.trim().slice(0, 40);
  throw new Refusal(
    given
      ? t("board.notWholeNumber", { field, least, most, given })
      : t("board.needsWholeNumber", { field, least, most }),
  );
}
