// Teaching the solver what each button changes, one button at a time.
import { reach } from "#wasm";
import { buttonOn, keyOf, marksFor } from "../../views/picture.js";
import { keyPhrase, sentences } from "../../views/words.js";

/** @import { Brush, Draft, Editor } from "./editing.js" */

/**
 * The lights, once for each step, after a tap on one.
 * @param {number[]} lights
 * @param {number} light
 * @param {Draft} draft
 */
export function withStep(lights, light, { puzzle, stride }) {
  const others = lights.filter((other) => other !== light);
  const steps = (lights.length - others.length + stride) % puzzle.states;
  return [...others, ...Array(steps).fill(light)];
}

/**
 * A button, and the lights that it changes.
 * @param {Draft} draft
 * @param {number | undefined} button
 * @param {number[]} lights
 * @returns {import("../../views/picture.js").Picture}
 */
export function linksPicture({ board: { cells }, puzzle }, button, lights) {
  if (button === undefined) return { cells };
  const marks = marksFor(lights, puzzle.lights).map((steps) => steps % puzzle.states);
  return { cells, marks, marking: "link", focus: [keyOf(puzzle, button)] };
}

/**
 * @param {Translate} t
 * @param {Editor} editor
 * @param {number} [button] The one being taught.
 * @param {string} [reason] Why each must be taught.
 * @returns {Brush}
 */
export function teachBrush(t, editor, button, reason = "") {
  /** @param {number | undefined} next */
  const choose = (next) => editor.use(teachBrush(t, editor, next));
  // Undo, or a smaller board, may have taken it away.
  const chosen = () =>
    button !== undefined && button < editor.draft().puzzle.buttons ? button : undefined;
  /** @param {number} button */
  const lightsOf = (button) => [...reach(editor.draft().board.puzzle, button)];
  /** @param {number} button A button is taught from nothing the first time, and then corrected. */
  const isTaught = (button) => {
    const { board, puzzle } = editor.draft();
    return puzzle.ownControls === "switches" || !!board.taught?.includes(button);
  };
  const done = { [t("solver.done")]: () => editor.use() };
  return {
    tool: "teach",
    show() {
      const button = chosen();
      return {
        picture: linksPicture(editor.draft(), button, button === undefined ? [] : lightsOf(button)),
      };
    },
    prompt() {
      const [{ puzzle }, button] = [editor.draft(), chosen()];
      const hasSwitches = puzzle.ownControls === "switches";
      if (button === undefined) {
        const words = sentences(
          t,
          reason,
          t(hasSwitches ? "solver.tapSwitchToTeach" : "solver.tapButtonToTeach"),
        );
        return { words, ways: done };
      }
      const name = keyPhrase(t, puzzle.puzzle, keyOf(puzzle, button));
      const how = puzzle.states > 2 ? t("solver.tapAddsStep") : t("solver.tapTakesBack");
      const remove = () => {
        editor.change({ kind: "remove-switch", button });
        choose(undefined);
      };
      /** @type {Record<string, () => void>} */
      const ways = hasSwitches
        ? { [t("solver.removeSwitch")]: remove }
        : {
            [t("solver.changesNoLights")]: () =>
              editor.change({ kind: "teach", button, lights: [] }),
            [t("solver.nextButton")]: () => choose((button + 1) % puzzle.buttons),
            [t("solver.otherButton")]: () => choose(undefined),
          };
      const words = isTaught(button)
        ? sentences(
            t,
            t(hasSwitches ? "solver.markSwitchChanges" : "solver.markButtonChanges", { name }),
            how,
          )
        : t("solver.replaceMarks", { name });
      return { words, ways: { ...ways, ...done } };
    },
    touch(key) {
      const [draft, button] = [editor.draft(), chosen()];
      if (button === undefined || key >= draft.puzzle.lights)
        return choose(buttonOn(draft.puzzle, key));
      const lights = withStep(isTaught(button) ? lightsOf(button) : [], key, draft);
      editor.change({ kind: "teach", button, lights });
    },
  };
}
