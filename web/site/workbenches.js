// The row operations made on recent boards, on the workbench's page or over the solver.
import { resumeGame, workbench } from "#wasm";
import { isSameStart } from "../element/game-data.js";
import { store } from "./storage.js";

/** @import { Game } from "#wasm" */

const MOST_KEPT = 24;

/**
 * Each game is one piece of work, the latest first. Work moves with its lights, so a board can have several.
 * @type {import("./storage.js").Stored<{ games: Game[] }>}
 */
const record = store.record("workbenches", ({ games }) =>
  games.every((/** @type {Game} */ game) =>
    layersOf(game).every((operations) => workbench(resumeGame(game).start, operations)),
  ),
);

const keptWork = () => record.read()?.games ?? [];

/** What was cleared, and last what is on show. @param {Game} game */
const layersOf = ({ clearedOperations = [], operations = [] }) => [
  ...clearedOperations,
  operations,
];

/** @param {Game} game */
const hasWork = (game) => layersOf(game).flat().length > 0;

/** @param {string} [puzzle] Without one, of any puzzle. */
export const latestWork = (puzzle) =>
  workOn(keptWork().find(({ start }) => !puzzle || start.puzzle === puzzle)?.start);

/**
 * The latest work on a board. Undo goes on from it to any other that the board has.
 * @param {Game["start"] | undefined} start
 * @returns {Game | undefined}
 */
export function workOn(start) {
  const [latest, ...others] = keptWork().filter((game) => isSameStart(game.start, start));
  if (others.length === 0) return latest;
  const own = layersOf(latest).map((layer) => JSON.stringify(layer));
  const beneath = others
    .reverse()
    .flatMap(layersOf)
    .filter((layer) => !own.includes(JSON.stringify(layer)));
  return { ...latest, clearedOperations: [...beneath, ...(latest.clearedOperations ?? [])] };
}

/**
 * It replaces no work but its own.
 * @param {Game} game
 * @param {Game} [before] The same work, before this change to it or to its lights.
 */
export function keepWork(game, before) {
  const isSameWork = before && hasWork(before) && before.start.puzzle === game.start.puzzle;
  if (!isSameWork && !hasWork(game)) return;
  const games = keptWork();
  const own = isSameWork ? games.findIndex((kept) => showsSame(kept, before)) : -1;
  const others = games.filter((_, index) => index !== own);
  record.write({ games: [...(hasWork(game) ? [game] : []), ...others].slice(0, MOST_KEPT) });
}

/** @param {Game} one @param {Game} other */
function showsSame(one, other) {
  const [first, second] = [one, other].map(({ operations = [] }) => JSON.stringify(operations));
  return isSameStart(one.start, other.start) && first === second;
}
