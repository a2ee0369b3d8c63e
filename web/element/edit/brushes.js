// Painting the lights and the goal, and cutting holes.
import { board as finished, grid } from "#wasm";
import { geometryOf } from "../../views/geometry.js";
import { visibleGoal } from "../../views/picture.js";
import { frameOf } from "./step.js";

/** @import { Brush, Editor } from "./editing.js" */

/** @param {Editor} editor @returns {Brush} */
export function lightsBrush(editor) {
  return {
    tool: "lights",
    show: () => {
      const { board } = editor.draft();
      return { picture: { cells: board.cells, goal: visibleGoal(board) } };
    },
    ...painting(editor, () => editor.draft().board.cells),
    touch: (button) => editor.send({ kind: "press", button }),
  };
}

/** @param {Translate} t @param {Editor} editor @returns {Brush} */
export function goalBrush(t, editor) {
  const goal = () => editor.draft().board.goal ?? finished(editor.draft().board.puzzle).cells;
  return {
    tool: "goal",
    show: () => ({ picture: { cells: goal() } }),
    prompt: () => ({
      words: t("solver.paintGoal"),
      ways: { [t("solver.done")]: () => editor.use() },
    }),
    ...painting(editor, goal),
  };
}

/**
 * The whole grid is drawn, so that a hole can be tapped again.
 * @param {Translate} t
 * @param {Editor} editor
 * @returns {Brush}
 */
export function holesBrush(t, editor) {
  const frame = () => frameOf(editor.draft().puzzle) ?? { rows: 1, columns: 1 };
  return {
    tool: "holes",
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
    prompt: () => ({
      words: t("solver.cutOrFill"),
      ways: { [t("solver.done")]: () => editor.use() },
    }),
    touch: (key) => {
      const { columns } = frame();
      editor.change({ kind: "hole", row: Math.floor(key / columns), column: key % columns });
    },
  };
}

/**
 * Whether a brush can go on after the board has changed.
 * @param {Brush} brush
 * @param {import("./editing.js").Draft} draft
 * @param {import("#wasm").Board | undefined} before
 */
export function stillFits({ tool }, { puzzle, photo }, before) {
  const fits = {
    lights: true,
    holes: puzzle.isSmall && frameOf(puzzle),
    goal: !puzzle.wantsAllSame,
    teach: puzzle.isSmall,
    rule: puzzle.puzzle === before?.puzzle,
    follow: false,
    corners: photo,
  };
  return !!fits[tool];
}

/**
 * A tap steps a light on. A drag spreads the state that its first light steps to.
 * @param {Editor} editor
 * @param {() => Uint8Array} layer
 * @returns {Pick<Brush, "touch" | "drag">}
 */
function painting(editor, layer) {
  /** @param {number} light */
  const next = (light) => (layer()[light] + editor.draft().stride) % editor.draft().puzzle.states;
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
