// Chooses how to draw a puzzle, and keeps its views in step.

import { reach } from "#wasm";
import { canFold } from "./board-svg.js";
import { withVoice } from "./board-voice.js";
import { CanvasBoard } from "./canvas-board.js";
import { CubePair } from "./cube/pair.js";
import { html } from "./dom.js";
import { FlatBoard } from "./flat-board.js";
import { drawKey, lightOf } from "./key.js";
import { buttonOn, canPress, MOST_BUTTONS } from "./picture.js";

/**
 * @import { Description } from "#wasm"
 * @import { BoardView, Handlers } from "./picture.js"
 */

const LARGEST_SOLID = 8;

/** @param {Translate} t @param {Description} puzzle @param {Handlers} handlers @returns {BoardView} */
export function createBoardView(t, puzzle, handlers) {
  return withVoice(t, puzzle, handlers, (handlers) =>
    puzzle.lights > MOST_BUTTONS
      ? new CanvasBoard(t, puzzle, handlers)
      : boardOfButtons(t, puzzle, handlers),
  );
}

/** @param {Translate} t @param {Description} puzzle @param {Handlers} handlers @returns {BoardView} */
function boardOfButtons(t, puzzle, handlers) {
  const { family, states } = puzzle;
  const flat = new FlatBoard(t, puzzle, handlers);
  const cube =
    family.kind === "cube" && canFold(puzzle) && family.size <= LARGEST_SOLID && !handlers.isFlat
      ? new CubePair(t, puzzle, family.size, flat.element, handlers)
      : undefined;
  const views = cube ? [cube, flat] : [flat];

  /** @type {HTMLElement[]} */
  let previewed = [];
  /** @param {number | undefined} key */
  const pressable = (key) =>
    handlers.onActivate && key !== undefined && canPress(puzzle, key)
      ? buttonOn(puzzle, key)
      : undefined;
  /** @param {number | undefined} key */
  const preview = (key) => {
    const button = pressable(key);
    const lights = button === undefined ? [] : reach(puzzle.puzzle, button);
    for (const key of previewed) key.classList.remove("near");
    previewed = views.flatMap(({ keys }) => lights.map((light) => keys[light]));
    for (const key of previewed) key.classList.add("near");
    cube?.preview(button === undefined ? undefined : key);
  };

  /** @type {HTMLElement} */
  const element = html(
    "div",
    {
      class: "board",
      onclick: ({ target }) => {
        const key = cube?.tappedLight(target) ?? lightOf(target);
        const button = pressable(key);
        if (button !== undefined) handlers.onActivate?.(button);
        else if (key !== undefined) handlers.onTouch?.(key);
        if (key !== undefined && handlers.onTouch) cube?.bringIntoView(key);
      },
      onpointerover: ({ target, pointerType }) =>
        preview(pointerType === "touch" ? undefined : lightOf(target)),
      onpointerleave: () => preview(undefined),
      onfocusout: () => {
        preview(undefined);
        cube?.point(undefined);
      },
      onfocusin: ({ target }) => {
        const light = lightOf(target);
        if (light === undefined || !target.matches(":focus-visible")) return;
        preview(light);
        cube?.point(light);
      },
    },
    flat.element,
  );

  cube?.mount(element);
  element.classList.toggle("many-states", states > 2);

  return {
    element,
    draw(picture) {
      for (const { keys } of views) {
        for (const [key, element] of keys.entries()) drawKey(t, element, key, picture, puzzle);
      }
      flat.annotate(picture);
      cube?.draw(picture);
    },
    reveal(key) {
      for (const view of views) view.reveal(key);
    },
  };
}
