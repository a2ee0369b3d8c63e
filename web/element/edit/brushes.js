// What a tap on the editor's board does, and what the board shows meanwhile.
import { edit, board as finished, grid, reach } from "#wasm";
import { geometryOf } from "../../views/geometry.js";
import { buttonOn, keyOf, marksFor, visibleGoal } from "../../views/picture.js";
import { keyPhrase } from "../../views/words.js";
import { frameOf } from "./board-step.js";

/**
 * @import { Editor } from "./editing.js"
 * @typedef {object} Brush
 * @property {() => { puzzle?: string, picture: import("../../views/picture.js").Picture }} show
 *   With a puzzle, if the board is drawn as another.
 * @property {(key: number) => void} touch
 * @property {(from: number, onto: number, stroke: { state?: number }) => void} [drag]
 * @property {() => { words: string, ways?: Record<string, () => void> }} [prompt] In place of the answer.
 */

/** @param {Editor} editor @returns {Brush} */
export function lightsBrush(editor) {
  return {
    show: () => {
      const { board } = editor.draft();
      return { picture: { cells: board.cells, goal: visibleGoal(board) } };
    },
    ...painting(editor, () => editor.draft().board.cells),
  };
}

/** @param {Editor} editor @returns {Brush} */
export function goalBrush(editor) {
  const goal = () => editor.draft().board.goal ?? finished(editor.draft().board.puzzle).cells;
  return {
    show: () => ({ picture: { cells: goal() } }),
    prompt: () => ({ words: "This is the goal. Tap the lights to paint it." }),
    ...painting(editor, goal),
  };
}

/**
 * The whole grid is drawn, so that a hole can be tapped again.
 * @param {Editor} editor
 * @returns {Brush}
 */
export function holesBrush(editor) {
  const frame = () => frameOf(editor.draft().puzzle) ?? { rows: 1, columns: 1 };
  return {
    show: () => {
      const [{ rows, columns }, { board, puzzle }] = [frame(), editor.draft()];
      const { drawing, runs, lights } = geometryOf(board.puzzle);
      const cells = new Uint8Array(rows * columns);
      for (const { row, column, first, count } of runs.filter(({ first }) => first < lights)) {
        cells.set(board.cells.subarray(first, first + count), row * columns + column);
      }
      const holes = drawing.holes.map(({ row, column }) => row * columns + column);
      return { puzzle: grid(rows, columns, puzzle.states), picture: { cells, holes } };
    },
    prompt: () => ({ words: "Tap a light to cut it out, or a hole to fill it." }),
    touch: (key) => {
      const { columns } = frame();
      editor.change({ kind: "hole", row: Math.floor(key / columns), column: key % columns });
    },
  };
}

/**
 * @param {Editor} editor
 * @param {number} [button] The one being taught.
 * @returns {Brush}
 */
export function teachBrush(editor, button) {
  /** @param {number | undefined} next */
  const choose = (next) => {
    button = next;
    editor.use("teach");
  };
  // A button is taught from nothing the first time, and after that it is corrected.
  const untaught = new Set(
    editor.draft().puzzle.ownControls ? [] : editor.draft().board.cells.keys(),
  );
  // Undo, or a smaller board, may have taken it away.
  const chosen = () =>
    button !== undefined && button < editor.draft().puzzle.buttons ? button : undefined;
  return {
    show: () => {
      const [{ board, puzzle }, button] = [editor.draft(), chosen()];
      if (button === undefined) return { picture: { cells: board.cells } };
      const marks = marksFor(
        untaught.has(button) ? [] : reach(board.puzzle, button),
        puzzle.lights,
      ).map((steps) => steps % puzzle.states);
      return {
        picture: { cells: board.cells, marks, marking: "link", focus: [keyOf(puzzle, button)] },
      };
    },
    prompt: () => {
      const [{ puzzle }, button] = [editor.draft(), chosen()];
      const hasSwitches = puzzle.ownControls === "switches";
      if (button === undefined)
        return { words: `Tap a ${hasSwitches ? "switch" : "button"}, and then what it changes.` };
      const name = keyPhrase(puzzle.puzzle, keyOf(puzzle, button));
      const how = puzzle.states > 2 ? "Each tap adds a step." : "A second tap takes it back.";
      const unlink = () => {
        untaught.delete(button);
        editor.change({ kind: "unlink", button });
      };
      const remove = () => {
        editor.change({ kind: "remove-switch", button });
        choose(undefined);
      };
      /** @type {Record<string, () => void>} */
      const ways = hasSwitches
        ? { "Remove it": remove }
        : {
            None: unlink,
            Next: () => choose((button + 1) % puzzle.buttons),
            "Other…": () => choose(undefined),
          };
      return {
        words: `Mark all that ${name} changes${hasSwitches ? "" : ", itself too"}. ${how}`,
        ways,
      };
    },
    touch: (key) => {
      const [{ board, puzzle }, button] = [editor.draft(), chosen()];
      if (button === undefined || key >= puzzle.lights) return choose(buttonOn(puzzle, key));
      const from = untaught.delete(button) ? edit(board, { kind: "unlink", button }) : board;
      editor.change(() => edit(from, { kind: "link", button, light: key }));
    },
  };
}

/**
 * A tap steps a light on. A drag spreads the state that its first light steps to.
 * @param {Editor} editor
 * @param {() => Uint8Array} layer
 * @returns {Pick<Brush, "touch" | "drag">}
 */
function painting(editor, layer) {
  const next = (/** @type {number} */ light) => (layer()[light] + 1) % editor.draft().puzzle.states;
  /** @param {number} light @param {number} state @param {unknown} [gesture] */
  const paint = (light, state, gesture) => {
    if (light >= layer().length || layer()[light] === state) return;
    editor.change(() => editor.painted(layer().with(light, state)), { gesture });
  };
  return {
    touch: (light) => paint(light, next(light)),
    drag: (from, onto, stroke) => {
      if (from >= layer().length) return;
      stroke.state ??= next(from);
      paint(onto, stroke.state, stroke);
    },
  };
}
