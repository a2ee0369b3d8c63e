// A day's tries. Each is a text with a sign for each press: + if it brought the win closer, and - if not.
import { resumeGame, solve } from "#wasm";
import { t } from "../../words/page.js";

/** @import { Game } from "#wasm" */

/** A shared picture shows the last tries, and the first presses of each. */
const SHOWN = { tries: 5, presses: 16 };

/** @param {any} tries */
export const areTries = (tries = []) =>
  Array.isArray(tries) &&
  tries.every((signs) => typeof signs === "string" && /^[+-]+$/.test(signs));

/**
 * The first press of a game, or after a Restart, begins a try. The last try is the one on the board.
 * @param {Game | undefined} before
 * @param {Game} game Just after the press.
 * @param {string[]} tries
 */
export function withPress(before, game, tries = []) {
  const [from, to] = [game.count - 1, game.count].map((count) => {
    const outcome = solve(resumeGame({ ...game, count }).board);
    return outcome.solvable ? outcome.length : Infinity;
  });
  const sign = to < from ? "+" : "-";
  return before?.moves.length
    ? [...tries.slice(0, -1), (tries.at(-1) ?? "") + sign]
    : [...tries, sign];
}

/**
 * Whether a try was wholly undone and then left, so that the one which Restart cleared is the last again.
 * @param {Game | undefined} before
 * @param {Game} game
 */
export function returnsToEarlierTry(before, game) {
  const isUndone = before?.count === 0 && before.moves.length > 0;
  return isUndone && !!before.restarted && (!game.restarted || game.moves.length === 0);
}

/** @param {string[]} tries */
export const withLastTwoSwapped = (tries = []) => [
  ...tries.slice(0, -2),
  ...tries.slice(-2).reverse(),
];

/**
 * What a win's count of presses leaves out, if anything.
 * @param {{ presses: number, tries?: string[] }} result
 */
export function flawOf({ presses, tries = [] }) {
  if (tries.length > 1) return t("game.flawTry", { number: tries.length });
  const undone = (tries[0]?.length ?? 0) - presses;
  return undone > 0 ? t("game.flawUndone", { presses: undone }) : undefined;
}

/**
 * One line of emoji for each try. It does not say which buttons were pressed.
 * @param {string[]} tries
 */
export function pictureOfTries(tries = []) {
  const lines = tries.slice(-SHOWN.tries).map((signs) => {
    const squares = [...signs.slice(0, SHOWN.presses)].map((sign) => (sign === "+" ? "🟨" : "⬛"));
    return (
      squares.join("") + (signs.length > SHOWN.presses ? ` +${signs.length - SHOWN.presses}` : "")
    );
  });
  return [...(tries.length > SHOWN.tries ? ["…"] : []), ...lines];
}
