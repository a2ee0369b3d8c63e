// Brute force's count of candidates, as rows that add up to the total.

const MOST_LENGTHS = 4;

/**
 * @param {Translate} t
 * @param {import("#wasm").Step[]} steps Up to the one on show.
 * @param {number} tried
 * @returns {[string, number][]}
 */
export function triedRows(t, steps, tried) {
  const last = steps.at(-1);
  // The empty play is the first candidate, and has no step of its own.
  const counts = [1];
  for (const step of steps) if (step.kind === "try-length") counts.push(step.candidates);
  const sum = (/** @type {number[]} */ counts) => counts.reduce((sum, count) => sum + count, 0);
  const rest = tried - sum(counts);
  /** @type {[string, number][]} */
  const rows = counts.map((count, length) => [
    t("explain.tally.presses", { presses: length }),
    count,
  ]);
  const folded = rows.length - MOST_LENGTHS;
  if (folded > 1)
    rows.splice(0, folded, [
      t("explain.tally.zeroTo", { presses: folded - 1 }),
      sum(counts.slice(0, folded)),
    ]);
  if (rest > 0 && last && "length" in last)
    rows.push([t("explain.tally.pressesSoFar", { presses: last.length }), rest]);
  return [...rows, [t("explain.tally.triedInAll"), tried]];
}
