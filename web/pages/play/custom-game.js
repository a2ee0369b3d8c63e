// A game on a puzzle of the player's own making.
import { boardAsText, isUnpainted } from "../../element/game-data.js";
import { openEditor } from "../../site/editor-dialog.js";
import { placeOf } from "./places.js";

/**
 * @param {import("../../views/dom.js").Attributes} start The puzzle on show, and its look.
 * @param {(place: import("./places.js").Place, look?: string) => void} go
 */
export function openCustomGame(start, go) {
  openEditor("Your own puzzle", start, {
    action: "Play",
    onChange: ({ board }) =>
      isUnpainted(board) ? "Paint a board, or one is dealt." : "You play this board.",
    onUse({ board, look }) {
      const { board: painted, ...rules } = boardAsText(board);
      const place = placeOf(
        new URLSearchParams({ ...rules, ...(!isUnpainted(board) && { board: painted }) }),
      );
      if (place) go(place, look);
    },
  });
}
