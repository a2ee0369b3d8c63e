// Opens the screen of a mode, on the board that the properties or else the attributes give.
import { copyBoard, resumeGame } from "#wasm";
import { EditScreen } from "./edit/edit-screen.js";
import { ExplainScreen } from "./explain/explain-screen.js";
import { FigureScreen } from "./figure/figure-screen.js";
import { MatrixScreen } from "./matrix/matrix-screen.js";
import { PlayScreen } from "./play/play-screen.js";
import { fixesBoard, modeOf, numberOf, startingBoard } from "./settings.js";

/**
 * @param {import("./shell.js").Shell} shell
 * @param {import("./settings.js").Settings} settings
 * @param {{ board?: import("#wasm").Board, game?: import("#wasm").Game }} properties
 * @param {import("./shell.js").Screen} [previous] One of the same mode stays, with its focus and its text.
 * @returns {import("./shell.js").Screen}
 */
export function openScreen(shell, settings, { board: given, game }, previous) {
  const mode = modeOf(settings);
  const fixed = given
    ? copyBoard(given)
    : fixesBoard(settings)
      ? startingBoard(settings)
      : undefined;
  const board = () => (game ? resumeGame(game).board : (fixed ?? startingBoard(settings)));
  if (mode === "figure") {
    const start = board();
    const screen = previous instanceof FigureScreen ? previous : new FigureScreen(shell, start);
    screen.open(start);
    return screen;
  }
  if (mode === "matrix") return new MatrixScreen(shell, board(), { work: game });
  if (mode === "explain")
    return new ExplainScreen(shell, board(), { method: settings.method, work: game });
  if (mode === "edit") {
    const start = game?.following ? resumeGame(game).start : board();
    const screen = previous instanceof EditScreen ? previous : new EditScreen(shell, start);
    screen.open(start, game);
    return screen;
  }
  const screen = previous instanceof PlayScreen ? previous : new PlayScreen(shell);
  screen.open(game ?? board(), { fixed, length: numberOf(settings, "length") });
  return screen;
}
