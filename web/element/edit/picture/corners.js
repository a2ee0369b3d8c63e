// The whole picture, with a handle on each corner of its board and a dot for each light as read.
import { cellCentres, describe } from "#wasm";
import { unlessRefused } from "../../../engine/refusal.js";
import { html, setChildren, svg, update } from "../../../views/dom.js";
import { lightOf } from "../../../views/key.js";
import { DEFAULT_PALETTE } from "../../../views/palette.js";
import { frameOf } from "../step.js";
import { canvasOf } from "./photo.js";

/** @import { Photo } from "../editing.js" */

const CORNERS = /** @type {const} */ (["topLeft", "topRight", "bottomRight", "bottomLeft"]);
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** As a share of the picture's longer side. With Shift it is five times this. */
const KEY_STEP = 0.006;

export class CornersView {
  #t;
  #pixels;
  #onMove;
  /** @type {Photo["corners"]} */
  #corners = [];
  #grid;
  #handles;

  /** @param {Translate} t @param {ImageData} pixels @param {{ onMove: (corners: Photo["corners"], gesture: unknown) => void, onMend: (light: number) => void }} actions */
  constructor(t, pixels, { onMove, onMend }) {
    this.#t = t;
    const { width, height } = pixels;
    this.#pixels = pixels;
    this.#onMove = onMove;
    this.#handles = CORNERS.map((place, corner) =>
      this.#handle(t(`solver.corner.${place}`), corner),
    );
    this.#grid = svg("svg", {
      viewBox: `0 0 ${width} ${height}`,
      "aria-hidden": "true",
      onclick: ({ target }) => {
        const light = lightOf(target);
        if (light !== undefined) onMend(light);
      },
    });
    /** @type {HTMLElement} */
    this.element = html(
      "div",
      { class: "corners", dir: "ltr", "--shape": width / height },
      canvasOf(pixels),
      this.#grid,
      ...this.#handles,
    );
  }

  /** @param {Photo} photo @param {import("#wasm").Board} board */
  draw({ corners, isRead, doubtful }, { puzzle, cells }) {
    const { width, height } = this.#pixels;
    const frame = frameOf(describe(puzzle));
    this.#corners = corners;
    for (const [corner, [x, y]] of corners.entries())
      update(this.#handles[corner], { "--x": x / width, "--y": y / height });
    const centres = isRead && frame ? cellCentres(corners, frame.rows, frame.columns) : [];
    const r =
      Math.hypot(corners[0][0] - corners[2][0], corners[0][1] - corners[2][1]) /
      9 /
      Math.sqrt(cells.length);
    const dots = centres.map(([cx, cy], light) =>
      svg(
        "g",
        { "data-light": light },
        svg("circle", {
          cx,
          cy,
          r: 3 * r,
          class: doubtful.includes(light) ? "cell doubtful" : "cell",
        }),
        svg("circle", { cx, cy, r, fill: DEFAULT_PALETTE.states[cells[light]] }),
      ),
    );
    setChildren(this.#grid, svg("polygon", { points: corners.join(" ") }), ...dots);
  }

  /** @param {string} name @param {number} corner */
  #handle(name, corner) {
    /** @param {number} x @param {number} y */
    const moveTo = (x, y) => {
      const { width, height } = this.#pixels;
      const corners = this.#corners.with(corner, [
        Math.max(0, Math.min(width, x)),
        Math.max(0, Math.min(height, y)),
      ]);
      // A corner cannot pass the others.
      if (unlessRefused(() => cellCentres(corners, 1, 1))) this.#onMove(corners, handle);
    };
    /** @type {HTMLElement} */
    const handle = html("button", {
      type: "button",
      "aria-label": name,
      "aria-description": this.#t("solver.cornerKeys"),
      onpointerdown: ({ pointerId }) => handle.setPointerCapture(pointerId),
      onpointermove: ({ pointerId, clientX, clientY }) => {
        if (!handle.hasPointerCapture(pointerId)) return;
        const { x, y, width } = this.element.getBoundingClientRect();
        const scale = this.#pixels.width / width;
        moveTo((clientX - x) * scale, (clientY - y) * scale);
      },
      onkeydown: (event) => {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        const step =
          KEY_STEP * Math.max(this.#pixels.width, this.#pixels.height) * (event.shiftKey ? 5 : 1);
        const [x, y] = this.#corners[corner];
        moveTo(x + step * arrow[0], y + step * arrow[1]);
      },
    });
    return handle;
  }
}
