// Runs one search, or reads one picture, off the page's thread. It is stopped by being terminated.
import instantiate, { readPicture, solveWithDrafts } from "#wasm";
import { unlessRefused } from "./refusal.js";

addEventListener("message", async ({ data: { module, board, budgetMs, pixels, options } }) => {
  try {
    await instantiate({ module_or_path: module });
    const outcome = pixels
      ? unlessRefused(() => readPicture(pixels, options))
      : solveWithDrafts(board, budgetMs, (draft) => postMessage({ outcome: draft }));
    postMessage({ outcome, isFinal: true });
  } catch (error) {
    // A rejected promise would never reach the page.
    reportError(error);
  }
});

addEventListener("messageerror", () => reportError(new Error("The engine could not be shared.")));
