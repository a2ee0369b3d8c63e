// The Cube as an object that can be turned and pressed. Assistive technology uses the net instead.
import { iconButton } from "./controls.js";
import { html, update } from "./dom.js";
import { watchDrags } from "./drag.js";
import { createKey } from "./key.js";
import { FACE_IDS, faceAttributes } from "./words.js";

/** A face is shown a little turned, so that two of its neighbours show too. */
const GLANCE = { yaw: -32, pitch: -24 };
const END_ON_PITCH = 62;
const DEGREES_PER_PIXEL = 0.6;
/** @type {Record<string, number | undefined>} */
const SIDE_YAWS = { L: 90, F: 0, R: -90, B: 180 };
/** @type {Record<string, number | undefined>} */
const END_PITCHES = { U: -END_ON_PITCH, D: END_ON_PITCH };

export class SolidCube {
  #size;
  #yaw = GLANCE.yaw;
  #pitch = GLANCE.pitch;
  #solid;

  /** @param {Translate} t @param {number} size */
  constructor(t, size) {
    this.#size = size;
    const perFace = size * size;
    this.keys = Array.from({ length: FACE_IDS.length * perFace }, (_, light) =>
      createKey("div", light),
    );
    const faces = FACE_IDS.map((_, face) =>
      html(
        "div",
        { class: "face", ...faceAttributes(t, face) },
        ...this.keys.slice(face * perFace, (face + 1) * perFace),
      ),
    );
    this.#solid = html("div", { class: "solid", "--size": size }, ...faces);
    const stage = html("div", { class: "stage", "aria-hidden": "true" }, this.#solid);
    watchDrags(stage, ({ right, down }) =>
      this.#turnTo(this.#yaw + right * DEGREES_PER_PIXEL, this.#pitch - down * DEGREES_PER_PIXEL),
    );
    const turns = {
      left: () => this.#turnTo(this.#yaw - 90, this.#pitch),
      up: () => this.#tilt(END_ON_PITCH),
      down: () => this.#tilt(-END_ON_PITCH),
      right: () => this.#turnTo(this.#yaw + 90, this.#pitch),
    };
    const buttons = /** @type {const} */ (["left", "up", "down", "right"]).map((way) => {
      const button = iconButton(t(`board.turnCube.${way}`), way, turns[way]);
      update(button, { "--way": way });
      return button;
    });
    const pad = html("div", { class: "turn-pad" }, ...buttons);
    this.element = html("div", { class: "turntable", part: "cube" }, pad, stage);
    this.#turnTo(this.#yaw, this.#pitch);
  }

  /**
   * Turns the light's face forward, by the shorter way round.
   * @param {number} light
   */
  reveal(light) {
    const face = FACE_IDS[Math.floor(light / this.#size ** 2)];
    const yaw = (SIDE_YAWS[face] ?? 0) + GLANCE.yaw;
    const pitch = END_PITCHES[face] ?? GLANCE.pitch;
    this.#turnTo(yaw + 360 * Math.round((this.#yaw - yaw) / 360), pitch);
  }

  /** @param {number | undefined} light The one that the keyboard is on. */
  point(light) {
    for (const [index, key] of this.keys.entries())
      key.classList.toggle("current", index === light);
  }

  /**
   * From one end to the other, it stops at the sides on the way.
   * @param {number} pitch
   */
  #tilt(pitch) {
    const isAtOtherEnd = this.#pitch * Math.sign(pitch) < -45;
    this.#turnTo(this.#yaw, isAtOtherEnd ? GLANCE.pitch : pitch);
  }

  /** @param {number} yaw @param {number} pitch */
  #turnTo(yaw, pitch) {
    this.#yaw = yaw;
    this.#pitch = Math.max(-90, Math.min(90, pitch));
    update(this.#solid, { "--yaw": `${this.#yaw}deg`, "--pitch": `${this.#pitch}deg` });
  }
}
