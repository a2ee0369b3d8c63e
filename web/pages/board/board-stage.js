// The first thing to choose: the puzzle, and where its board comes from.

import { boardAsText, isSameStart, unplayed } from "../../element/game-data.js";
import { openEditor } from "../../site/editor-dialog.js";
import { linkTo } from "../../site/links.js";
import { Picker } from "../../site/picker.js";
import { randomSeed, stage } from "../../teach/form.js";
import { onPuzzle, uncropped } from "../../teach/painting.js";
import { Segments } from "../../views/choices.js";
import { button, field, relabel, row } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { paintedStart } from "./choices.js";

/** @import { Choices } from "./choices.js" */

/** @type {Record<string, string>} */
const NOTES = {
  shared: "Everyone gets the same board. Par is its fewest presses.",
  own: "Each visit deals another board. Par is its fewest presses.",
};

/**
 * @param {() => Choices} current
 * @param {(change: Partial<Choices>, cause?: Element) => void} change
 */
export function boardStage(current, change) {
  const openPainter = () => {
    const { look, source } = current();
    // Every stroke is taken, so closing the dialog in any way loses nothing.
    openEditor(
      "Paint the board",
      { ...paintedStart(current()), look: look || undefined },
      {
        actions: {
          ...(source !== "painted" && { "Deal by these rules": () => {} }),
          "Use this board": () => change({ source: "painted" }, dealing),
        },
        onChange({ board, look = "" }, editor) {
          const start = uncropped(paintedStart(current()), boardAsText(board));
          if (!isSameStart(start, boardAsText(board))) editor.game = unplayed(start);
          change({ goal: "", ...start, look }, dealing);
          return "";
        },
      },
    );
  };
  const picker = new Picker(
    (puzzle) => change({ goal: "", ...onPuzzle(paintedStart(current()), puzzle) }, dealing),
    openPainter,
  );
  const paint = button("", openPainter, { "aria-haspopup": "dialog" });
  const sources = new Segments(
    "Board",
    { painted: ["Painted"], shared: ["Random"], own: ["Random for each"] },
    (source) => change({ source }, dealing),
  );
  /** @type {HTMLInputElement} */
  const par = html("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    placeholder: "Any",
    oninput: () => change({ length: par.value }, dealing),
  });
  const another = button("Deal another", () => change({ seed: randomSeed() }, dealing));
  const dealing = row(field("Par", par), another);
  const note = html("p", { class: "note" });
  const sheet = html("a", { class: "note" });

  return {
    element: stage("1. The board", row(picker.element, paint), sources.element, dealing, note),
    worksheetLink: sheet,
    /** @param {Choices} choices */
    draw({ puzzle, source, length, goal }) {
      const isPainted = source === "painted";
      picker.draw(puzzle);
      sources.draw(source);
      relabel(paint, isPainted ? "Paint the board" : "Change rules or goal");
      dealing.hidden = isPainted;
      another.hidden = source !== "shared";
      if (par.value !== length) par.value = length;
      note.textContent = NOTES[source] ?? "";
      sheet.textContent = `Make a worksheet with these rules${goal ? ", but not this goal" : ""}`;
      sheet.href = linkTo("worksheet.html", { puzzle });
    },
  };
}
