// Which way the solid is turned: it follows a finger, glides on, and springs to rest.
import { prefersStillness } from "../dom.js";
import { FIRST_VIEW } from "./folding.js";
import { nearestRest } from "./resting.js";

/** @import { View } from "./folding.js" */

/** For each millisecond. The spring is critically damped, so a turn takes about five times the inverse. */
const STIFFNESS = 0.011;
/** A flick would carry the cube on for this long, at the speed that it was let go with. */
const GLIDE_MS = 130;
/** The speed is that of the last moves. A finger that has rested this long has none. */
const RECENT_MS = 90;
/** In degrees: the furthest glide, and near enough to stop. */
const DEGREES = { glide: 150, near: 0.1 };
const AXES = /** @type {const} */ (["yaw", "pitch"]);

export class Turning {
  /** As it is drawn. @type {View} */
  view = FIRST_VIEW;
  /** Where it is going. @type {View} */
  target = FIRST_VIEW;
  /** @type {(View & { time: number })[]} */
  #recent = [];
  #frame = 0;
  #onTurn;

  /** @param {(view: View) => void} onTurn */
  constructor(onTurn) {
    this.#onTurn = onTurn;
  }

  /** @param {View} by @param {number} time */
  drag(by, time) {
    cancelAnimationFrame(this.#frame);
    const pitch = Math.max(-90, Math.min(90, this.view.pitch + by.pitch));
    this.target = { yaw: this.view.yaw + by.yaw, pitch };
    this.#recent = [...this.#since(time), { ...this.target, time }];
    this.#show(this.target);
  }

  /** @param {number} time */
  letGo(time) {
    const [first] = this.#since(time);
    const ms = first ? Math.max(16, time - first.time) : Number.POSITIVE_INFINITY;
    const most = DEGREES.glide / GLIDE_MS;
    const [yaw, pitch] = AXES.map((axis) =>
      Math.max(-most, Math.min(most, (this.view[axis] - (first?.[axis] ?? 0)) / ms)),
    );
    this.#recent = [];
    const glided = {
      yaw: this.view.yaw + GLIDE_MS * yaw,
      pitch: this.view.pitch + GLIDE_MS * pitch,
    };
    this.turnTo(nearestRest(glided), { yaw, pitch });
  }

  /** @param {View} target @param {View} [speed] In degrees for each millisecond. */
  turnTo(target, speed = { yaw: 0, pitch: 0 }) {
    if (prefersStillness()) return this.jumpTo(target);
    cancelAnimationFrame(this.#frame);
    this.target = target;
    const [from, started] = [this.view, performance.now()];
    const move = () => {
      const ms = performance.now() - started;
      const [yaw, pitch] = AXES.map((axis) => {
        const away = from[axis] - target[axis];
        return (away + (speed[axis] + STIFFNESS * away) * ms) * Math.exp(-STIFFNESS * ms);
      });
      if (ms > 1 / STIFFNESS && Math.hypot(yaw, pitch) < DEGREES.near) return this.#show(target);
      this.#show({ yaw: target.yaw + yaw, pitch: target.pitch + pitch });
      this.#frame = requestAnimationFrame(move);
    };
    this.#frame = requestAnimationFrame(move);
  }

  /** @param {View} target */
  jumpTo(target) {
    cancelAnimationFrame(this.#frame);
    this.target = target;
    this.#show(target);
  }

  /** @param {number} time */
  #since(time) {
    return this.#recent.filter((move) => time - move.time < RECENT_MS);
  }

  /** @param {View} view */
  #show(view) {
    this.view = view;
    this.#onTurn(view);
  }
}
