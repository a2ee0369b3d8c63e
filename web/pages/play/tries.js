// A day's tries. Each is a text with a sign for each press: + if it brought the win closer, and - if not.
import { resumeGame, solve } from "#wasm";
import { t } from "../../words/words.js";

/** A shared picture shows the last tries, and the first presses of each. */
const SHOWN = { tries: 5, presses: 16 };

/** @param {any} tries */
export const areTries = (tries = []) =>
  Array.isArray(tries) &&
  tries.every((signs) => typeof signs === "string" && /^[+-]+$/.test(signs));

/**
 * A press on the starting board begins a try.
 * @param {import("#wasm").Game} game Just after the press.
 * @param {string[]} tries
 */
export function withPress(game, tries = []) {
  const [before, after] = [game.count - 1, game.count].map((count) => {
    const outcome = solve(resumeGame({ ...game, count }).board);
    return outcome.solvable ? outcome.length : Infinity;
  });
  const sign = after < before ? "+" : "-";
  return game.count === 1 ? [...tries, sign] : [...tries.slice(0, -1), (tries.at(-1) ?? "") + sign];
}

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
