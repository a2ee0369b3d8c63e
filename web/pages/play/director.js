// What the page adds to a game as it is played: the line above the board, and each place's own rules.
import { DEFAULT_PUZZLE } from "../../element/settings.js";
import { directBasics } from "./basics-help.js";
import { mirrorOf } from "./mirrors.js";
import { BASICS } from "./places.js";
import { directRun } from "./run.js";
import { flawOf } from "./tries.js";

/**
 * What is new in each chapter.
 * @type {Record<string, string | undefined>}
 */
const NOVELTIES = {
  cube: "No edges here: a cross bends round onto the next face.",
  "4x4-torus": "The edges are joined: a cross that leaves one side comes in at the other.",
  merlin:
    "Light just the keys with a dot. Corners, sides and the middle each flip their own shape.",
  shapes: "A gap in the board cuts a cross short, as an edge does.",
  hex4: "Each light has up to six neighbours, so look for flowers.",
  "5x5-knight": "A press flips itself, and each light that is a knight's move away.",
  "5x5-mod3": "A press adds 1, and 3 is off. So it takes three presses to cancel.",
  "5x5-litonly": "Only a lit light can be pressed, so the order matters.",
  "6x6": "No quiet patterns on 6×6: there is one solution, and a wrong press must be taken back.",
};

/**
 * @param {import("./places.js").Place} place
 * @param {import("./chapters.js").Records} records
 * @param {import("#wasm").GameState} state
 * @returns {import("../../element/play/direction.js").Direction}
 */
export function direct({ kind, link, start, chapter, level = 0 }, { progress, saved }, state) {
  if (kind === "run") return directRun(state);
  if (chapter === BASICS) return directBasics(level, state);
  if (!start) return {};
  const { score } = state;
  return {
    // Someone who has won nothing yet is told the rule.
    line: progress.isEmpty ? undefined : lineOf(chapter, state),
    flaw: score && flawOf({ presses: score.presses, tries: saved.gameAt(link)?.tries }),
  };
}

/** @param {string | undefined} chapter @param {import("#wasm").GameState} state */
function lineOf(chapter, { board, par }) {
  const mirror = chapter === DEFAULT_PUZZLE && par && mirrorOf(par.presses);
  if (mirror) return `To make par, think in twins: mirror your presses ${mirror.words}.`;
  return NOVELTIES[chapter ?? board.puzzle] ?? "Turn every light off.";
}
