// Each method's short and full names, and what it sets out to do.

/** @import { Method } from "#wasm" */

/** In the order that they are offered in. @type {Method[]} */
export const METHODS = ["chase", "bottom-up", "matrix", "gather", "basis", "brute-force"];

/** @param {Translate} t @param {Method} method */
export const methodName = (t, method) => t(`board.methodName.${method}`);

/** @param {Translate} t @param {Method} method */
export const methodTitle = (t, method) => t(`board.methodTitle.${method}`);

/** @param {Translate} t @param {Method} method */
export const methodIdea = (t, method) => t(`board.methodIdea.${method}`);
