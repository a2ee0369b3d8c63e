// A pupil's first screen, which asks for a name.
import { undoable } from "../../site/toast.js";
import { button, iconButton, ONCE, row } from "../../views/controls.js";
import { html, setChildren } from "../../views/dom.js";
import { counted } from "../../views/words.js";
import { LONGEST_NAME, normalised, tidied } from "../activity/deals.js";
import { entry } from "../entry.js";

export class Welcome {
  #roll;
  #onStart;
  #offerUndo;
  #input = html("input", {
    type: "text",
    id: "pupil-name",
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    "data-lead": true,
    oninput: () => setChildren(this.#question),
  });
  #question = html("div", { class: "name-question", "aria-live": "polite" });
  #earlier = html("div", { class: "earlier" });

  /**
   * @param {import("../activity/format.js").Activity} activity
   * @param {import("./work-keepers.js").Roll | undefined} roll
   * @param {(name: string) => void} onStart
   */
  constructor(activity, roll, onStart) {
    this.#roll = roll;
    this.#onStart = onStart;
    this.#offerUndo =
      roll &&
      undoable((/** @type {import("./work-keepers.js").Removed} */ removed) => {
        roll.restore(removed);
        this.#drawEarlier();
      });
    const start = (/** @type {string} */ name) => {
      const known = roll?.find(name);
      if (known) return this.#ask(known);
      if (normalised(name, activity)) return onStart(tidied(name));
      this.#input.value = "";
      this.#input.reportValidity();
    };
    const { tasks } = activity;
    const dealing = tasks.some(({ par }) => par)
      ? " Your name deals your boards, so spell it the same way each time."
      : "";
    const about = `${counted(tasks.length, "task")}.${dealing} Nothing leaves this device until you hand it in.`;
    this.element = html(
      "section",
      { class: "end" },
      html("label", { for: "pupil-name", class: "big" }, "Your name or ID"),
      entry(this.#input, "Start", start),
      this.#question,
      html("p", { class: "note" }, about),
      this.#earlier,
    );
  }

  /** For the next pupil. */
  reset() {
    this.#input.value = "";
    setChildren(this.#question);
    this.#drawEarlier();
  }

  /** @param {string} known */
  #ask(known) {
    const differ = () => {
      const advice =
        "Add something that is yours alone, such as your family name. Then choose Start.";
      setChildren(this.#question, html("p", {}, advice));
      this.#input.focus();
    };
    setChildren(
      this.#question,
      html("p", {}, html("bdi", {}, known), " already has work on this device. Is that you?"),
      row(
        button("Yes, carry on", () => this.#onStart(known)),
        button("No, I am someone else", differ),
      ),
    );
  }

  #drawEarlier() {
    const roll = this.#roll;
    if (!roll) return;
    const lines = roll.names().map((name) => {
      const remove = () => {
        this.#offerUndo?.(`Removed the work of ${name}.`, roll.remove(name));
        this.reset();
      };
      return row(
        button(`Carry on as ${name}`, () => this.#onStart(name)),
        iconButton(`Remove the work of ${name}`, "close", remove, ONCE),
      );
    });
    setChildren(this.#earlier, ...lines);
  }
}
