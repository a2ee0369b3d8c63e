// Errors that are expected, as opposed to bugs.

/** Bad input, with a message for the person who gave it. */
export class Refusal extends Error {}

/** The engine's own refusals have a `code`. @param {unknown} error */
export function isRefusal(error) {
  return (
    error instanceof Refusal ||
    (error instanceof Error && typeof Reflect.get(error, "code") === "string")
  );
}

/**
 * What the action returns, or nothing if it throws this kind of error.
 * @template T
 * @param {new (...values: any[]) => Error} kind
 * @param {() => T} action
 */
export const unless = (kind, action) => catching((error) => error instanceof kind, action);

/** What the action returns, or nothing if it is refused. @template T @param {() => T} action */
export const unlessRefused = (action) => catching(isRefusal, action);

/** @template T @param {(error: unknown) => boolean} isExpected @param {() => T} action */
function catching(isExpected, action) {
  try {
    return action();
  } catch (error) {
    if (isExpected(error)) return undefined;
    throw error;
  }
}
