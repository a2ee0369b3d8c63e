// The row operations made on recent boards, on the workbench's page or over the solver.
import { resumeGame, workbench } from "#wasm";
import { isSameStart } from "../element/game-data.js";
import { store } from "./storage.js";

/** @import { Game } from "#wasm" */

const MOST_KEPT = 24;

/** @type {import("./storage.js").Stored<{ games: Game[] }>} */
const record = store.record("workbenches", ({ games }) =>
  games.every((/** @type {Game} */ game) =>
    workbench(resumeGame(game).start, game.operations ?? []),
  ),
);

/** The latest first. */
export const keptWork = () => record.read()?.games ?? [];

/** @param {Game["start"] | undefined} start */
export const workOn = (start) => keptWork().find((game) => isSameStart(game.start, start));

/**
 * @param {Game} game
 * @param {Game} [before] The same work, before this change to it or to its lights.
 */
export function keepWork(game, before) {
  const isSameWork = before?.operations?.length && before.start.puzzle === game.start.puzzle;
  const games = game.operations?.length ? [game] : [];
  if (games.length === 0 && !isSameWork) return;
  const replaced = isSameWork ? [game.start, before.start] : [game.start];
  const others = keptWork().filter(
    ({ start }) => !replaced.some((gone) => isSameStart(gone, start)),
  );
  record.write({ games: [...games, ...others].slice(0, MOST_KEPT) });
}
