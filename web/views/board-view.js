// Chooses how to draw a puzzle, and keeps its views in step.

import { reach } from "#wasm";
import { withVoice } from "./board-voice.js";
import { CanvasBoard } from "./canvas-board.js";
import { button, relabel } from "./controls.js";
import { html } from "./dom.js";
import { FlatBoard } from "./flat-board.js";
import { drawKey, lightOf } from "./key.js";
import { buttonOn, canPress, MOST_BUTTONS } from "./picture.js";
import { SolidCube } from "./solid-cube.js";

/**
 * @import { Description } from "#wasm"
 * @import { BoardView, Handlers } from "./picture.js"
 */

const LARGEST_SOLID = 8;
/** In pixels: the least that holds a cube beside its net, and the least in which both are large. */
const SIDE_BY_SIDE = { least: 380, roomy: 600 };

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
  const solid =
    family.kind === "cube" && family.size <= LARGEST_SOLID && !handlers.isFlat
      ? new SolidCube(t, family.size)
      : undefined;
  const views = solid ? [solid, flat] : [flat];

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
  };

  const isCubeLarge = () => element.classList.contains("cube-large");
  const swap =
    solid &&
    handlers.onEnlarge &&
    button("", () => handlers.onEnlarge?.(isCubeLarge() ? "net" : "cube"), {
      class: "button swap",
    });
  /** @type {HTMLElement} */
  const element = html(
    "div",
    {
      class: "board",
      onclick: ({ target }) => {
        const key = lightOf(target);
        const button = pressable(key);
        if (button !== undefined) handlers.onActivate?.(button);
        else if (key !== undefined) handlers.onTouch?.(key);
      },
      onpointerover: ({ target, pointerType }) =>
        preview(pointerType === "touch" ? undefined : lightOf(target)),
      onpointerleave: () => preview(undefined),
      onfocusout: () => {
        preview(undefined);
        solid?.point(undefined);
      },
      onfocusin: ({ target }) => {
        const light = lightOf(target);
        if (light === undefined || !target.matches(":focus-visible")) return;
        preview(light);
        solid?.reveal(light);
        solid?.point(light);
      },
    },
    ...views.map((view) => view.element),
    swap,
  );

  if (solid) arrangeByRoom(element);
  element.classList.toggle("with-solid", solid !== undefined);
  element.classList.toggle("small", family.kind === "cube" && family.size <= 3);
  element.classList.toggle("many-states", states > 2);

  return {
    element,
    draw(picture) {
      for (const { keys } of views) {
        for (const [key, element] of keys.entries()) drawKey(t, element, key, picture, puzzle);
      }
      flat.annotate(picture);
      element.classList.toggle("cube-large", picture.large === "cube");
      if (swap) relabel(swap, isCubeLarge() ? t("board.largeNet") : t("board.largeCube"));
    },
    reveal(key) {
      for (const view of views) view.reveal(key);
    },
  };
}

/**
 * A cube stands above its net or beside it. CSS cannot ask, as the room's height is a property.
 * @param {HTMLElement} element
 */
function arrangeByRoom(element) {
  const gauge = element.appendChild(html("div", { class: "gauge" }));
  const arrange = () => {
    const width = gauge.clientWidth;
    const isWide = width >= Math.max(SIDE_BY_SIDE.least, 1.2 * gauge.clientHeight);
    element.classList.toggle("wide", isWide);
    element.classList.toggle("roomy", isWide && width >= SIDE_BY_SIDE.roomy);
  };
  new ResizeObserver(arrange).observe(gauge);
}
