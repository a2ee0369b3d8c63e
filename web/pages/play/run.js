// A run: board after board, each with a par one higher, until the spare presses run out.
import { generate, resumeGame } from "#wasm";
import { unplayed } from "../../element/game-data.js";
import { t } from "../../words/page.js";

/** @import { Game, GameState } from "#wasm" */

/** Enough to take back two slips on each board. */
const SPARE_PRESSES = 4;
const FIRST_PAR = 2;
/** No 5×5 board needs more than 15 presses, so the run goes on to 6×6. */
const MOST_PAR = { "5x5": 15, "6x6": 36 };

/**
 * A run is nothing but its present game: the par says how far it has come.
 * @param {GameState} state
 */
export function runOf({ par, count, score }) {
  const length = par?.length ?? FIRST_PAR;
  const [number, left] = [length - FIRST_PAR + 1, length + SPARE_PRESSES - count];
  const isLost = !score && left <= 0;
  const isOver = isLost || (!!score && length >= MOST_PAR["6x6"]);
  return { number, left, won: score ? number : number - 1, isLost, isOver };
}

/**
 * A run's time ends at its last win, so a board that is lost adds nothing to it.
 * @param {Game & { ms?: number, wonMs?: number }} game Just won or lost.
 */
export function resultOfRun(game) {
  const boards = runOf(resumeGame(game)).won;
  return { boards, ms: (boards > 0 ? game.wonMs : undefined) ?? game.ms ?? 0 };
}

/**
 * The game under way, or the board after a win, or the first of a new run.
 * @param {Game | undefined} game
 */
export function gameToRun(game) {
  const run = game && runOf(resumeGame(game));
  if (game && run && !run.isOver && run.won < run.number) return game;
  const length = FIRST_PAR + (run && !run.isOver ? run.won : 0);
  return unplayed(generate(length <= MOST_PAR["5x5"] ? "5x5" : "6x6", { length }));
}

/** @param {GameState} state @returns {import("../../element/play/direction.js").Direction} */
export function directRun(state) {
  const { number, left, won, isLost } = runOf(state);
  if (!isLost) return { line: t("game.runBoard", { number, presses: left }) };
  return {
    line: t("game.runLost", { boards: won }),
    defeat: { title: t("game.runOverTitle"), facts: t("game.runOverFacts", { boards: won }) },
  };
}
