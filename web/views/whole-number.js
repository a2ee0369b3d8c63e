/**
 * Reads typed text, or throws a message that names the field and its range.
 * @param {string} text
 * @param {string} field
 * @param {number} least
 * @param {number} most
 */
export function wholeNumber(text, field, least, most) {
  const number = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (number >= least && number <= most) return number;
  const given = text.trim() && `, not "${text.trim().slice(0, 40)}"`;
  throw new Error(`${field} must be a whole number from ${least} to ${most}${given}.`);
}
