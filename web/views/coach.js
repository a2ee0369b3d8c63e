// Shows the rule without words: a hand on a button, and arrows to the lights that it changes.
import { reach } from "#wasm";
import { svg } from "./dom.js";
import { geometryOf } from "./geometry.js";
import { keyOf } from "./picture.js";

/** Its fingertip is at the origin. */
const HAND =
  "M-4 0a4 4 0 0 1 8 0v13a4 4 0 0 1 7.5 1.5 4 4 0 0 1 7.5 2 4 4 0 0 1 7 3V30c0 6-4 8-4 14H0c-2-6-9-12-13-19-2-4 3-7 6-3l3 4z";

/** @param {import("#wasm").Description} puzzle @param {number} button */
export function coachFigure(puzzle, button) {
  const geometry = geometryOf(puzzle.puzzle);
  const key = keyOf(puzzle, button);
  const [x, y] = geometry.spot(key);
  const arrows = reach(puzzle.puzzle, button)
    .filter((light) => light !== key)
    .map((light) => {
      const [toX, toY] = geometry.spot(light);
      const length = 100 * Math.hypot(toX - x, toY - y);
      const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
      return svg("path", {
        class: "spread",
        transform: `rotate(${turn})`,
        d: `M34 -5H${length - 20}v-11l24 16-24 16V5H34z`,
      });
    });
  const { width, height } = geometry.drawing;
  return svg(
    "svg",
    { class: "coach", viewBox: `0 0 ${100 * width} ${100 * height}`, "aria-hidden": "true" },
    svg(
      "g",
      { transform: `translate(${100 * x + 50} ${100 * y + 50})` },
      ...arrows,
      svg("path", { class: "hand", d: HAND }),
    ),
  );
}
