// The decoder, which loads when the scanner opens.
import decode from "qr/decode.js";
import { attempt } from "../../engine/attempt.js";

/** Trying harder helps with dense codes. The limit keeps a grainy picture from freezing the page. */
const EFFORT = { effort: Infinity, timeLimit: 100 };

/** @param {ImageData} frame */
export const readQr = (frame) => attempt(() => decode(frame, EFFORT));
