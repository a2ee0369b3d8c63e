// The worksheet's form. Its values are text, under the names that a link gives them.
import { limits } from "#wasm";
import { unlessRefused } from "../../engine/refusal.js";
import { openEditor } from "../../site/editor-dialog.js";
import { Picker } from "../../site/picker.js";
import { formDraft, randomSeed, titled } from "../../teach/form.js";
import { Segments } from "../../views/choices.js";
import { button, field, numberInput, row, tickBox } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { wholeNumber } from "../../views/whole-number.js";
import { t } from "../../words/page.js";
import { MOST_VERSIONS } from "./versions.js";

/** @typedef {typeof DEFAULTS} Values */

const DEFAULTS = {
  puzzle: "5x5",
  difficulty: "easy",
  count: "12",
  seed: randomSeed(),
  impossible: "no",
  versions: "1",
  space: "none",
  title: "Lights Out",
  instruction: "",
};

export const draft = formDraft("worksheet", DEFAULTS);

/** @param {Values} values */
const isMixed = ({ impossible }) => !/^(no|false|off|0)$/i.test(impossible.trim());

/**
 * Throws if a number is out of its range.
 * @param {Values} values
 */
export function orderOf(values) {
  const { seed, worksheetBoards } = limits();
  const order = {
    puzzle: values.puzzle,
    difficulty: values.difficulty,
    count: wholeNumber(t, values.count, t("sheet.form.boards"), 1, worksheetBoards),
    seed: wholeNumber(t, values.seed, t("sheet.form.setNumber"), 0, seed),
    mixed: isMixed(values),
  };
  return {
    order,
    versions: wholeNumber(t, values.versions, t("sheet.form.versions"), 1, MOST_VERSIONS),
  };
}

/**
 * @param {(change: Partial<Values>, cause: Element) => void} change
 * @param {() => void} beforeShuffle A printed key needs the set number that is about to go.
 */
export function orderForm(change, beforeShuffle) {
  const inputs = {
    count: numberInput(1, limits().worksheetBoards, ""),
    versions: numberInput(1, MOST_VERSIONS, ""),
    seed: numberInput(0, limits().seed, ""),
    title: html("input", { type: "text", dir: "auto" }),
    instruction: html("textarea", { rows: 2, dir: "auto" }),
  };
  /** @param {keyof Values} name @param {string} value @param {Element} control */
  const set = (name, value, control) =>
    change({ [name]: value }, control.closest(".order > *") ?? control);
  const names = /** @type {(keyof typeof inputs)[]} */ (Object.keys(inputs));
  for (const name of names)
    inputs[name].addEventListener("input", () => set(name, inputs[name].value, inputs[name]));

  /** @param {string} puzzle */
  const pick = (puzzle) => set("puzzle", puzzle, picker.element);
  /** @type {Picker} */
  const picker = new Picker(pick, (puzzle) =>
    openEditor(
      t("sheet.form.ownPuzzle"),
      { puzzle },
      {
        actions: { [t("sheet.form.usePuzzle")]: ({ board }) => pick(board.puzzle) },
        onChange: () => t("sheet.form.editorNote"),
      },
    ),
  );
  /** @type {Segments<string>} */
  const difficulty = new Segments(
    t("sheet.form.difficulty"),
    Object.fromEntries(
      limits().difficulties.map((name) => [
        name,
        [t("sheet.form.difficultyName", { difficulty: name })],
      ]),
    ),
    (name) => set("difficulty", name, difficulty.element),
  );
  /** @type {Segments<string>} */
  const space = new Segments(
    t("sheet.form.workingSpace"),
    {
      none: [t("sheet.form.noSpace")],
      lines: [t("sheet.form.lines")],
      boards: [t("sheet.form.blankBoards")],
    },
    (name) => set("space", name, space.element),
  );
  /** @type {ReturnType<typeof tickBox>} */
  const mixed = tickBox(t("sheet.form.mixImpossible"), (isTicked) =>
    set("impossible", isTicked ? "yes" : "no", mixed.element),
  );
  const shuffle = button(t("sheet.form.otherBoards"), () => {
    beforeShuffle();
    set("seed", randomSeed(), inputs.seed);
  });

  return {
    element: html(
      "div",
      { class: "stack order" },
      row(picker.element, difficulty.element),
      row(
        field(t("sheet.form.boards"), inputs.count),
        field(t("sheet.form.versions"), inputs.versions),
      ),
      mixed.element,
      titled(space.element),
      field(t("sheet.form.title"), inputs.title),
      field(t("sheet.form.instruction"), inputs.instruction),
      row(field(t("sheet.form.setNumber"), inputs.seed), shuffle),
    ),
    /** @param {Values} values */
    draw(values) {
      for (const name of names)
        if (inputs[name].value !== values[name]) inputs[name].value = values[name];
      difficulty.draw(values.difficulty);
      space.draw(values.space);
      mixed.box.checked = isMixed(values);
      // Dealing the sheet says what is wrong with a link's puzzle.
      unlessRefused(() => picker.draw(values.puzzle));
    },
  };
}
