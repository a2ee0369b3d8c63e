// What the basics draw on the board. A set's first level shows its idea with a hand, the next ones
// only outline it, and the last leaves the player alone. The hand comes back to anyone who is lost.
import { chaseTable, grid, quietPatterns, reach } from "#wasm";
import { DEFAULT_PUZZLE } from "../../element/settings.js";
import { boardSvg } from "../../views/board-svg.js";
import { html, update } from "../../views/dom.js";
import { describedSvg } from "../../views/figures.js";
import { listed, nonZeroPositions } from "../../views/words.js";
import { t } from "../../words/page.js";
import { RULES_FOUND } from "./basics.js";
import { chaseOnly, wholeMethod } from "./cube-help.js";
import { mirrorOf, SIDE } from "./mirrors.js";

/**
 * @import { GameState, Idea } from "#wasm"
 * @import { Picture } from "../../views/picture.js"
 * @typedef {NonNullable<ReturnType<typeof import("./basics.js").setOf>>} Set
 * @typedef {object} Position
 * @property {Set} set
 * @property {GameState} state
 * @property {number[]} presses Those that lit the board.
 * @property {number[]} tally The same, with the player's added.
 * @property {number[]} owed The buttons still to press.
 * @property {boolean} hasHand
 * @typedef {object} Help
 * @property {Partial<Picture>} [always] Part of the level.
 * @property {Partial<Picture>} guide Until the player is left alone.
 * @property {number} [next] Where the hand goes, if not to the first button owed.
 * @property {Element[]} [legend]
 * @property {string} [line] Says what the guide means, once the player has begun.
 */

const LIGHTS = SIDE * SIDE;
/**
 * After how many presses the player is lost, by par. A method takes more, and the top row two chases.
 * @type {Partial<Record<Idea, (par: number) => number>>}
 */
const PATIENCE = { chase: (par) => par + 5, "top-row": (par) => 3 * par, quiet: (par) => par + 6 };
const STRAYING = 3;
/** Besides a set's first, the levels that bring something new, counting from 0. @type {Partial<Record<Idea, number>>} */
const ALSO_SHOWN = { cross: 1, rings: 2 };

/** The presses on this level since it was opened or won, which Undo and Restart do not take back. */
let effort = { level: "", count: 0, presses: 0 };

/** @type {Record<Idea, (position: Position, isAlone: boolean) => Help>} */
const HELP = {
  cross,
  edges: cross,
  overlap: cross,
  twice,
  symmetry,
  chase,
  "top-row": topRow,
  quiet,
  "cube-crosses": cross,
  cuts: cross,
  bottom: chaseOnly,
  rings: chaseOnly,
  "top-edges": wholeMethod,
  "top-corners": wholeMethod,
  "whole-cube": wholeMethod,
};

/** @param {Set} set @param {GameState} state @returns {import("../../element/play/direction.js").Direction} */
export function directBasics(set, state) {
  const { idea, presses, index, isLast } = set;
  const level = `${set.chapter} ${set.level}`;
  const { par, score } = state;
  const tally = withMoves(presses, state);
  const owed = oddIn(idea === "quiet" && par ? withMoves(par.presses, state) : tally);
  const length = par?.length ?? 0;
  const isLost = pressesOn(level, state) >= (PATIENCE[idea]?.(length) ?? length + STRAYING);
  const isShown = index === 0 || index === ALSO_SHOWN[idea];
  const position = { set, state, presses, tally, owed, hasHand: isShown || isLost };
  const { always, guide, next, legend, line } = HELP[idea](position, isLast);
  const coached = next ?? owed[0];
  const isGuided = !isLast || isLost;
  const picture = {
    turnTo: { light: openingLight(set), reason: level },
    ...always,
    ...(isGuided && guide),
    ...(position.hasHand && { coached }),
  };
  return {
    line: (isGuided && state.count > 0 && line) || set.line,
    picture: score ? undefined : picture,
    legend: legend && html("div", { class: "legend" }, ...legend),
  };
}

/** A cube opens on its top if that is all there is to read, and else where the presses begin. @param {Set} set */
function openingLight({ idea, board, presses }) {
  if (RULES_FOUND[idea]) return board.cells.indexOf(1);
  return HELP[idea] === cross ? presses.indexOf(1) : board.cells.lastIndexOf(1);
}

/** @param {string} level @param {GameState} state */
function pressesOn(level, { count, restarted, score }) {
  const isFresh = level !== effort.level || score;
  const presses = isFresh
    ? count + restarted.length
    : effort.presses + Math.max(0, count - effort.count);
  effort = { level, count, presses: score ? 0 : presses };
  return effort.presses;
}

/** @param {Position} position @returns {Help} */
function cross({ set, owed: [next] }) {
  return { guide: { focus: next === undefined ? [] : [...reach(set.board.puzzle, next)] } };
}

/** @param {Position} position @returns {Help} */
function twice({ tally, owed }) {
  const spent = [...tally.keys()].filter((button) => tally[button] > 0 && !owed.includes(button));
  return { always: { marks: tally, marking: "tally" }, guide: { spent } };
}

/** @param {Position} position @returns {Help} */
function symmetry({ presses, owed }) {
  const mirror = mirrorOf(presses);
  const twins = owed.filter(
    (button) => presses[button] && !owed.includes(mirror?.twinOf(button) ?? button),
  );
  return { guide: { mirror: mirror?.ends, focus: twins }, next: twins[0] };
}

/** @param {Position} position @returns {Help} */
function chase({ state: { board } }) {
  const row = Math.floor(board.cells.indexOf(1) / SIDE);
  return { guide: { focus: oddIn(board.cells).filter((light) => light < SIDE * (row + 1)) } };
}

/** @param {Position} position @param {boolean} isAlone @returns {Help} */
function topRow(position, isAlone) {
  const { state, presses, owed, hasHand } = position;
  const { cells } = state.board;
  const isChased = cells.indexOf(1) >= LIGHTS - SIDE;
  const legend = chaseTable(DEFAULT_PUZZLE).map(({ bottom, top }) => {
    // It stays marked over a Restart, which is when it is needed.
    const isMatch = isChased
      ? String(bottom) === String(cells.slice(-SIDE))
      : state.restarted.length > 0 && String(top) === String(presses.slice(0, SIDE));
    const [above, below] = [top, bottom].map((row) => listed(t, nonZeroPositions(row)));
    const picture = boardSvg(
      grid(3, SIDE),
      { cells: [...Array(2 * SIDE).fill(0), ...bottom], marks: top },
      { label: t("game.chaseTableEntry", { below, above }) },
    );
    update(picture, { "aria-current": isMatch && "true" });
    return picture;
  });
  // While the hand is on the top row, an outline must not ask for a chase.
  const guide = hasHand && owed[0] < SIDE && !isChased ? {} : chase(position).guide;
  return { guide, legend: isAlone && !hasHand ? undefined : legend };
}

/** @param {Position} position @param {boolean} isAlone @returns {Help} */
function quiet({ state, presses, tally }, isAlone) {
  const [one, other] = quietPatterns(DEFAULT_PUZZLE);
  const patterns = [one, other, one.map((times, button) => times ^ other[button])];
  const pictures = patterns.map((marks) =>
    describedSvg(t, DEFAULT_PUZZLE, { cells: new Uint8Array(LIGHTS), marks }),
  );
  return {
    always: { marks: tally.map((times) => times % 2) },
    guide: {
      focus: oddIn(presses.map((times, button) => times + (state.par?.presses[button] ?? 0))),
    },
    legend: isAlone ? pictures : undefined,
  };
}

/** @param {ArrayLike<number>} presses @param {GameState} state */
function withMoves(presses, { moves, count }) {
  const tally = Array.from(presses);
  for (const button of moves.slice(0, count)) tally[button]++;
  return tally;
}

/** @param {ArrayLike<number>} counts */
function oddIn(counts) {
  return Array.from(counts).flatMap((times, index) => (times % 2 ? [index] : []));
}
