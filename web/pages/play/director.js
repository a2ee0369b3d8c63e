// What the page adds to a game as it is played: the line above the board, and each place's own rules.
import { DEFAULT_PUZZLE } from "../../element/settings.js";
import { CUBE } from "../../views/cube/method.js";
import { t } from "../../words/page.js";
import { setOf } from "./basics.js";
import { directBasics } from "./basics-help.js";
import { isToCome } from "./days.js";
import { mirrorOf } from "./mirrors.js";
import { directRun } from "./run.js";
import { flawOf } from "./tries.js";

/** The chapters that have a line on what is new in them. */
const NOVELTIES = /** @type {const} */ ([
  "cube",
  "4x4-torus",
  "merlin",
  "shapes",
  "hex4",
  "5x5-knight",
  "5x5-mod3",
  "5x5-litonly",
  "6x6",
]);

/** The Cube's levels take these in turn. Each is true of any board. */
const CUBE_TIPS = /** @type {const} */ (["five", "corner", "gap", "cut", "twice", "method", "par"]);

/**
 * @param {import("./places.js").Place} place
 * @param {import("./chapters.js").Records} records
 * @param {import("#wasm").GameState} state
 * @returns {import("../../element/play/direction.js").Direction}
 */
export function direct(
  { kind, link, start, chapter, level = 0, date },
  { progress, saved },
  state,
) {
  if (kind === "run") return directRun(state);
  const set = setOf({ chapter, level });
  if (set) return directBasics(set, state);
  if (!start) return {};
  const { score } = state;
  // Someone who has won nothing yet is told the rule.
  const line = progress.isEmpty ? undefined : lineOf(chapter, level, state);
  return {
    line: isToCome(date) ? t("game.dayToCome") : line,
    flaw: score && flawOf({ presses: score.presses, tries: saved.gameAt(link)?.tries }),
  };
}

/** @param {string | undefined} chapter @param {number} level @param {import("#wasm").GameState} state */
function lineOf(chapter, level, { board, par }) {
  const mirror = chapter === DEFAULT_PUZZLE && par && mirrorOf(par.presses);
  if (mirror) return t(`game.mirrorTip.${mirror.kind}`);
  if (chapter === CUBE && level > 1)
    return t(`game.cubeTip.${CUBE_TIPS[(level - 2) % CUBE_TIPS.length]}`);
  const novelty = NOVELTIES.find((name) => name === (chapter ?? board.puzzle));
  return novelty ? t(`game.novelty.${novelty}`) : t("game.aim");
}
