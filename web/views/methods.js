// Each method's short and full names, and what it sets out to do.
import { t } from "../words/words.js";

/** @import { Method } from "#wasm" */

/** In the order that they are offered in. @type {Method[]} */
export const METHODS = ["bottom-up", "chase", "matrix", "gather", "basis", "brute-force"];

/** @param {Method} method */
export const methodName = (method) => t(`board.methodName.${method}`);

/** @param {Method} method */
export const methodTitle = (method) => t(`board.methodTitle.${method}`);

/** @param {Method} method */
export const methodIdea = (method) => t(`board.methodIdea.${method}`);
