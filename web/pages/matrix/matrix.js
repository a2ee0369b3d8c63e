// The workbench's page: the element, with a choice of puzzle and an address that holds the board.
import { deal, describe, workbench } from "#wasm";
import { isUnpainted, unplayed } from "../../element/game-data.js";
import { applySettings, gatherSettings } from "../../element/settings.js";
import { loaded } from "../../engine/load.js";
import { asBoard } from "../../site/board.js";
import { openEditor } from "../../site/editor-dialog.js";
import { followHistory, setAddress, view } from "../../site/history.js";
import { currentLink } from "../../site/links.js";
import { addHeader, part, theme } from "../../site/page.js";
import { Picker } from "../../site/picker.js";
import { KNOWN_PUZZLES } from "../../views/words.js";

/** Small ones that differ: one solution, then a null space, then a larger system, then mod 3. */
const USUAL = ["2x2", "2x3", "3x3", "2x2-mod3"];

addHeader("Learn");
const element = asBoard(part("lights-out"));
loaded.then(start);

function start() {
  /** @type {Map<string, import("#wasm").Game>} */
  const work = new Map();
  /** @param {import("#wasm").Game} game */
  const open = (game) => {
    element.game = game;
    follow("push");
  };
  /** @param {string} puzzle */
  const pick = (puzzle) => open(work.get(puzzle) ?? unplayed(deal(puzzle, "medium")));
  /** @param {string} puzzle */
  const customise = (puzzle) =>
    openEditor(
      "Your own puzzle",
      { puzzle },
      {
        action: "Use this puzzle",
        onChange({ board }) {
          workbench(board, []);
          return isUnpainted(board) ? "Paint a board, or one is dealt." : "";
        },
        onUse: ({ board }) =>
          isUnpainted(board) && !board.goal ? pick(board.puzzle) : open(unplayed(board)),
      },
    );
  const known = Object.keys(KNOWN_PUZZLES).filter((puzzle) => describe(puzzle).fitsWorkbench);
  const picker = new Picker(pick, customise, [...USUAL, ...known]);
  part(".bar").append(picker.element);

  // The address holds the board, and the tab's history the work on it.
  /** @param {"push" | "replace"} how */
  function follow(how = "replace") {
    const { game } = element;
    if (!game) return;
    picker.draw(game.start.puzzle);
    work.set(game.start.puzzle, game);
    setAddress(how, { ...game.start, ...(theme && { theme }) }, { game });
  }
  function arrive() {
    const asked = currentLink();
    applySettings(element, { ...gatherSettings((name) => asked.get(name)), mode: "matrix" });
    element.game = view.read().game;
    follow();
  }
  element.addEventListener("gamechange", () => follow());
  followHistory(arrive);
  arrive();
}
