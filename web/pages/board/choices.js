// What a teacher has chosen for one board, and the element's attributes that follow from it.
import { describe, explain, hasImpossibleBoards, isSolved, limits, solve } from "#wasm";
import { figureSettings } from "../../element/figure/figure-settings.js";
import { boardAsText } from "../../element/game-data.js";
import { DISCREET_TOOLS, startingBoard, TOOLS } from "../../element/settings.js";
import { unlessRefused } from "../../engine/refusal.js";
import { formDraft, randomSeed } from "../../teach/form.js";
import { wholeNumber } from "../../views/whole-number.js";
import { t } from "../../words/page.js";

/**
 * A choice that does not apply at present is kept, and left out of the attributes.
 * @typedef {typeof DEFAULTS} Choices
 * @typedef {Record<string, string | undefined>} Attributes
 */

const DEFAULTS = {
  puzzle: "5x5",
  board: "01000/11100/01010/00111/00010",
  goal: "",
  /** `painted`, or dealt: `shared` by everyone, or each pupil's `own`. */
  source: "painted",
  length: "",
  seed: randomSeed(),
  mode: "play",
  method: "",
  tools: TOOLS.filter((tool) => tool !== "new").join(" "),
  ask: "",
  trail: "",
  answer: "",
  labels: "",
  pressable: "",
  look: "",
  colours: "",
  label: "",
};

/** @type {Record<string, readonly string[]>} */
const TOOLS_OF_MODE = {
  play: TOOLS,
  figure: [],
  explain: [],
  edit: ["explain"],
  matrix: TOOLS.filter((tool) => tool !== "explain"),
};

export const draft = formDraft("board", DEFAULTS);

/** A draft whose board cannot be read is given up. */
export function openedChoices() {
  return unlessRefused(() => paintedStart(draft.opened)) ? draft.opened : DEFAULTS;
}

/** @param {Choices} choices */
export function paintedStart({ puzzle, board, goal }) {
  return boardAsText(startingBoard(t, { puzzle, board, goal: goal || undefined }));
}

/**
 * What the chosen puzzle can show, and what it does show.
 * @param {Choices} choices
 */
export function showing(choices) {
  const { methods, fitsWorkbench, states } = describe(choices.puzzle);
  const modes = [
    "play",
    "figure",
    methods.length > 0 && "explain",
    "edit",
    fitsWorkbench && "matrix",
  ];
  const mode = modes.includes(choices.mode) ? choices.mode : "play";
  const canAsk =
    mode === "play" && choices.source === "painted" && hasImpossibleBoards(choices.puzzle);
  const tools = canAsk && choices.ask ? DISCREET_TOOLS : TOOLS_OF_MODE[mode];
  return {
    canAsk,
    canMark: mode === "figure" && choices.source !== "own",
    modes,
    mode,
    methods,
    method: methods.find((method) => method === choices.method),
    tools: tools.filter((tool) => tool !== "explain" || methods.length > 0),
    hasLooks: states > 2 || choices.look !== "",
  };
}

/**
 * Every attribute is named, and is undefined where the element's default will do.
 * @param {Choices} choices
 * @returns {Attributes}
 */
export function attributesOf(choices) {
  const { source } = choices;
  const { mode, method, tools, canAsk, canMark } = showing(choices);
  // A tool that has no box is left as the element has it.
  const kept = TOOLS.filter(
    (tool) => !tools.includes(tool) || choices.tools.split(" ").includes(tool),
  );
  /** @param {string | false | undefined} value */
  const given = (value) => value || undefined;
  const start = {
    puzzle: choices.puzzle,
    board: given(source === "painted" && choices.board),
    goal: given(choices.goal),
    length: given(source !== "painted" && choices.length),
    seed: given(source === "shared" && choices.seed),
  };
  const isFigure = mode === "figure";
  const answer =
    canMark && choices.answer ? unlessRefused(() => answerTo(startingBoard(t, start))) : undefined;
  return {
    ...start,
    mode: given(mode !== "play" && mode),
    method: given(mode === "explain" && method),
    tools: kept.length < TOOLS.length ? kept.join(" ") : undefined,
    ask: given(canAsk && choices.ask),
    trail: mode === "play" && choices.trail ? "" : undefined,
    marks: answer?.marks,
    highlight: answer?.highlight,
    labels: given(isFigure && choices.labels),
    pressable: isFigure && choices.pressable ? "" : undefined,
    look: given(choices.look),
    theme: given(choices.colours),
    label: given(choices.label.trim()),
  };
}

/**
 * A solution to ring, or the lights that prove there is none.
 * @param {import("#wasm").Board} board
 */
function answerTo(board) {
  const [{ puzzle }, outcome] = [board, solve(board)];
  /** @param {Uint8Array} cells */
  const asText = (cells) => boardAsText({ puzzle, cells }).board;
  if (!outcome.solvable) return { highlight: asText(outcome.witness) };
  const hasSwitches = describe(puzzle).ownControls === "switches";
  return { marks: hasSwitches ? outcome.presses.join("") : asText(outcome.presses) };
}

/**
 * Throws what the element would otherwise show to the pupils.
 * @param {Attributes} attributes
 */
export function check(attributes) {
  if (attributes.length) wholeNumber(t, attributes.length, t("teach.board.par"), 1, limits().seed);
  const board = startingBoard(t, attributes);
  if (attributes.mode === "figure") figureSettings(t, attributes, board);
  if (attributes.method) explain(board, /** @type {import("#wasm").Method} */ (attributes.method));
}

/**
 * What the teacher may not have meant, of a board that can be handed out all the same.
 * @param {Attributes} attributes
 */
export function cautionOn(attributes) {
  if (attributes.board === undefined || ["edit", "figure"].includes(attributes.mode ?? ""))
    return undefined;
  const board = startingBoard(t, attributes);
  if (isSolved(board)) return t("teach.board.alreadyFinished");
  if (attributes.ask || solve(board, { budgetMs: 0 }).solvable) return undefined;
  return t("teach.board.impossible");
}
