// A whole number as a pupil types it.
import { plainDigits } from "../../views/whole-number.js";
import { t } from "../../words/page.js";
import { LONGEST_NUMBER } from "../activity/code.js";

/** What leaves a whole number as it is: "= 4", "4." and "4,0". Three zeros could be a thousand. */
const TRIMMINGS = /^[\s=+]+|[.,٫]0{1,2}\s*$|[\s.,!。，،]+$/g;

/** In decimal, if the text is a whole number. @param {string} text */
export function numberIn(text) {
  if (text.length > LONGEST_NUMBER) return undefined;
  // One language's sign between thousands is another's decimal point.
  const parts = new Intl.NumberFormat(t.locale).formatToParts(1_000_000);
  const thousands = parts.find(({ type }) => type === "group")?.value ?? "";
  const whole = new RegExp(`^(\\d+|\\d{1,3}([\\s${thousands}]\\d{3})+)$`);
  const bare = plainDigits(text).replace(TRIMMINGS, "");
  return whole.test(bare) ? String(BigInt(bare.replace(/\D/g, ""))) : undefined;
}
