// The mirror lines of the 5×5 board.

export const SIDE = 5;
const LAST = SIDE - 1;

/** @type {{ kind: "leftRight" | "topBottom" | "diagonal", ends: number[], reflect: (row: number, column: number) => number[] }[]} */
const MIRRORS = [
  { kind: "leftRight", ends: [2, 22], reflect: (row, column) => [row, LAST - column] },
  { kind: "topBottom", ends: [10, 14], reflect: (row, column) => [LAST - row, column] },
  { kind: "diagonal", ends: [0, 24], reflect: (row, column) => [column, row] },
  {
    kind: "diagonal",
    ends: [4, 20],
    reflect: (row, column) => [LAST - column, LAST - row],
  },
];

/**
 * The first mirror in which these presses look the same, if there is one.
 * @param {ArrayLike<number>} presses
 */
export function mirrorOf(presses) {
  const mirrors = MIRRORS.map(({ kind, ends, reflect }) => {
    const twinOf = (/** @type {number} */ button) => {
      const [row, column] = reflect(Math.floor(button / SIDE), button % SIDE);
      return SIDE * row + column;
    };
    return { kind, ends, twinOf };
  });
  return mirrors.find(({ twinOf }) =>
    Array.from(presses).every((times, button) => times === presses[twinOf(button)]),
  );
}
