// Runs one search, off the page's thread. It is stopped by being terminated.
import instantiate, { solveWithDrafts } from "#wasm";

addEventListener("message", async ({ data: { module, board, budgetMs } }) => {
  try {
    await instantiate({ module_or_path: module });
    const outcome = solveWithDrafts(board, budgetMs, (draft) => postMessage({ outcome: draft }));
    postMessage({ outcome, isFinal: true });
  } catch (error) {
    // A rejected promise would never reach the page.
    reportError(error);
  }
});

addEventListener("messageerror", () => reportError(new Error("The engine could not be shared.")));
