// The decoder, which loads when the scanner opens.
import decode from "qr/decode.js";

/** Trying harder helps with dense codes. The limit keeps a grainy picture from freezing the page. */
const EFFORT = { effort: Infinity, timeLimit: 100 };

/** The decoder's way to say that it found no code is a plain error. @param {ImageData} frame */
export function readQr(frame) {
  try {
    return decode(frame, EFFORT);
  } catch {
    return undefined;
  }
}
