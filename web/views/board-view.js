// Chooses how to draw a puzzle, and keeps its views in step.
import { reach } from "#wasm";
import { CanvasBoard } from "./canvas-board.js";
import { html } from "./dom.js";
import { FlatBoard } from "./flat-board.js";
import { drawKey, lightOf } from "./key.js";
import { SolidCube } from "./solid-cube.js";

/**
 * @import { Description } from "#wasm"
 * @import { BoardView, Handlers } from "./picture.js"
 */

/** Past this, buttons would be too small and too many. */
export const MOST_BUTTONS = 1024;
const LARGEST_SOLID = 8;

/** @param {Description} puzzle @param {Handlers} handlers @returns {BoardView} */
export function createBoardView(puzzle, handlers) {
  if (puzzle.lights > MOST_BUTTONS) return new CanvasBoard(puzzle, handlers);
  const { layout, states } = puzzle;
  const flat = new FlatBoard(puzzle, handlers);
  const solid =
    layout.kind === "cube" && layout.size <= LARGEST_SOLID ? new SolidCube(layout.size) : undefined;
  const views = solid ? [solid, flat] : [flat];

  /** @type {HTMLElement[]} */
  let previewed = [];
  /** @param {number | undefined} button */
  const preview = (button) => {
    // A brush changes only the light under it.
    const reaches = button !== undefined && handlers.onActivate && !handlers.onStroke;
    const lights = reaches ? reach(puzzle.puzzle, button) : [];
    for (const key of previewed) key.classList.remove("near");
    previewed = views.flatMap(({ keys }) => lights.map((light) => keys[light]));
    for (const key of previewed) key.classList.add("near");
  };

  const element = html(
    "div",
    {
      class: "board",
      onclick: ({ target }) => {
        const light = lightOf(target);
        if (light !== undefined) handlers.onActivate?.(light);
      },
      onpointerover: ({ target, pointerType }) =>
        preview(pointerType === "touch" ? undefined : lightOf(target)),
      onpointerleave: () => preview(undefined),
      onfocusout: () => preview(undefined),
      onfocusin: ({ target }) => {
        const light = lightOf(target);
        if (light === undefined || !target.matches(":focus-visible")) return;
        preview(light);
        solid?.reveal(light);
      },
    },
    ...views.map((view) => view.element),
  );

  element.classList.toggle("with-solid", solid !== undefined);
  element.classList.toggle("small", layout.kind === "cube" && layout.size <= 3);
  element.classList.toggle("many-states", states > 2);

  return {
    element,
    draw(picture) {
      for (const { keys } of views) {
        for (const [light, key] of keys.entries()) drawKey(key, light, picture, states);
      }
      flat.announce(picture);
    },
    reveal(light) {
      for (const view of views) view.reveal(light);
    },
  };
}
