// The editor's answer: the search, which solution is on show, and the doubts about a board that has none.
import { add, describe, goalKind, lengthOf, play, quietPattern } from "#wasm";
import { Search } from "../../engine/search.js";
import { stateName } from "../../views/looks.js";
import { marksFor } from "../../views/picture.js";
import { counted, figure } from "../../views/words.js";
import { Doubts } from "./doubts.js";

/** The engine numbers solutions in 32 bits, which is more than anyone will step through. */
const MOST_STEPPED = 2n ** 32n;

export class Answer {
  /** Number 0 is the best one. */
  index = 0;
  wantsProof = false;
  /** @type {Doubts | undefined} */
  #doubts;
  #followed;
  #clues;
  #board;
  #goal;
  /** @type {Uint8Array | undefined} */
  #presses;

  /**
   * @param {import("#wasm").Board} board
   * @param {() => void} onChange
   * @param {import("./following.js").Followed} [followed]
   * @param {import("./doubts.js").Clues} [clues]
   */
  constructor(board, onChange, followed, clues) {
    this.#clues = clues;
    this.#board = board;
    this.#followed = followed;
    this.#goal = goalKind(board);
    this.search = new Search(board, () => {
      this.#choose(this.index);
      onChange();
    });
    this.#choose(0);
  }

  get solution() {
    const { outcome } = this.search;
    return outcome?.solvable ? outcome : undefined;
  }

  /** The solution on show. */
  get presses() {
    return this.#presses;
  }

  get witness() {
    const { outcome } = this.search;
    return outcome?.solvable === false ? outcome.witness : undefined;
  }

  /** Nothing, if there is none to raise. A large board is not one that somebody has copied by eye. */
  get doubts() {
    const isOpen = (this.witness || this.#followed) && this.search.outcome;
    if (!isOpen || !describe(this.#board.puzzle).isSmall) return undefined;
    this.#doubts ??= new Doubts(this.#board, !!this.witness, this.#followed, this.#clues);
    return this.#doubts.isEmpty ? undefined : this.#doubts;
  }

  get showsProof() {
    return !!this.witness && (this.wantsProof || !this.doubts);
  }

  /** Each press, in an order that works. */
  get route() {
    const each = (/** @type {number} */ times, /** @type {number} */ button) =>
      Array(times).fill(button);
    return this.solution?.order ?? Array.from(this.presses ?? [], each).flat();
  }

  /**
   * The solution, or the proof.
   * @returns {{ marks?: Uint8Array, marking?: "witness", order?: number[] }}
   */
  get marks() {
    const { witness, presses, solution } = this;
    if (witness) return { marks: witness, marking: "witness" };
    if (!presses || (solution?.length === 0 && this.index === 0)) return {};
    return { marks: presses, order: solution?.order };
  }

  /**
   * What the board shows: the doubts come before either.
   * @returns {Partial<import("../../views/picture.js").Picture>}
   */
  get shownMarks() {
    const { doubts } = this;
    if (!doubts || this.showsProof) return this.marks;
    const lights = doubts.blamesRule ? [] : doubts.lights;
    return { marks: marksFor(lights, this.#board.cells.length), marking: "suspect" };
  }

  /** @param {number} by */
  step(by) {
    const total = this.solution?.solutions ?? 1n;
    const count = Number(total < MOST_STEPPED ? total : MOST_STEPPED);
    this.#choose((this.index + by + count) % count);
  }

  /**
   * A headline, and the rest of its sentence, which names the goal.
   * @param {import("./editing.js").Draft} draft
   */
  words(draft) {
    const doubts = this.showsProof ? undefined : this.doubts;
    if (!doubts) return this.verdict(draft);
    if (doubts.blamesRule)
      return ["Is the rule right?", "Another would make just this of your presses."];
    const others = this.#followed ? "the rule" : "the rule or the goal";
    return [
      "Impossible as it stands.",
      doubts.lights.length > 0
        ? `A light marked ? may be wrong, or ${others}.`
        : `No one light is to blame. Check ${others}.`,
    ];
  }

  /**
   * The same, with no doubts raised.
   * @param {import("./editing.js").Draft} draft
   */
  verdict({ puzzle, look }) {
    const { outcome, isRunning } = this.search;
    const aim = this.#aim(puzzle.states, look);
    if (!outcome) return isRunning ? ["Solving…", ""] : ["Stopped", "before any answer."];
    if (!outcome.solvable) return ["Impossible:", `no presses can ${aim}.`];
    const { length, shortest, solutions } = outcome;
    if (this.index > 0) {
      return [
        counted(lengthOf(this.presses ?? new Uint8Array()), "press"),
        `to ${aim}. The ${shortest ? "shortest" : "best found"} has ${figure(length)}.`,
      ];
    }
    if (length === 0) return ["Nothing to solve yet.", "Tap the lights to match your board."];
    // Progress goes to the bar, so that a screen reader is not flooded.
    if (isRunning) return ["It can be done.", `Looking for the shortest way to ${aim}…`];
    const others =
      solutions === 1n ? "It is the only solution." : `There are ${figure(solutions)} solutions.`;
    return [
      `${shortest ? "Shortest" : "Best found"}: ${counted(length, "press")}`,
      `to ${aim}. ${outcome.order ? "Only a lit light is pressed." : others}`,
    ];
  }

  /** @param {number} index */
  #choose(index) {
    const [best, { puzzle }] = [this.solution?.presses, this.#board];
    const presses = best && index > 0 ? add(puzzle, best, quietPattern(puzzle, index)) : best;
    [this.index, this.#presses] = [index, presses];
  }

  /** @param {number} states @param {import("./editing.js").Draft["look"]} look */
  #aim(states, look) {
    /** @param {number} state */
    const allIn = (state) => {
      if (look === "arrows") return `point every arrow ${stateName(look, state, states)}`;
      if (state === 0 || states === 2) return `turn every light ${state ? "on" : "off"}`;
      return look === "shapes"
        ? `give every light a ${stateName(look, state, states)}`
        : `set every light to ${state}`;
    };
    if (this.#goal === "pattern") return "reach your pattern";
    if (this.#goal !== "same") return allIn(this.#goal === "on" ? 1 : 0);
    return this.presses
      ? `${allIn(play(this.#board, this.presses).cells[0])}, all the same`
      : "make them all the same";
  }
}
