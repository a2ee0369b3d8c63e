// Words and squares for a day's tries, which the engine keeps.
// Each is a text with a sign for each press: + if it brought the win closer, and - if not.
import { blemishOf } from "#wasm";
import { t } from "../../words/page.js";

/** A shared picture shows the last tries, and the first presses of each. */
const SHOWN = { tries: 5, presses: 16 };

/** @param {any} tries */
export const areTries = (tries = []) =>
  Array.isArray(tries) &&
  tries.every((signs) => typeof signs === "string" && /^[+-]+$/.test(signs));

/**
 * What a win's count of presses leaves out, if anything.
 * @param {{ presses: number, tries?: string[] }} result
 */
export function flawOf({ presses, tries = [] }) {
  const blemish = blemishOf(tries, presses);
  if (blemish?.kind === "later-try") return t("game.flawTry", blemish);
  return blemish && t("game.flawUndone", blemish);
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
