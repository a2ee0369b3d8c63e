// Choosing among a few things, and choosing a number.
import { enable, iconButton, numberInput, setNumber, setRange } from "./controls.js";
import { html, update } from "./dom.js";
import { wholeNumber } from "./whole-number.js";

/**
 * A row of buttons, of which at most one is on.
 * @template {string} Value
 */
export class Segments {
  #buttons;

  /**
   * @param {string} label
   * @param {Partial<Record<Value, import("./dom.js").Child[]>>} faces
   * @param {(value: Value) => void} onChoose
   */
  constructor(label, faces, onChoose) {
    this.#buttons = Object.entries(faces).map(([value, face]) =>
      html(
        "button",
        {
          type: "button",
          part: "control",
          value,
          onclick: () => onChoose(/** @type {Value} */ (value)),
        },
        .../** @type {import("./dom.js").Child[]} */ (face),
      ),
    );
    this.element = html(
      "div",
      { class: "segments", role: "group", "aria-label": label },
      ...this.#buttons,
    );
  }

  /** @param {string | undefined} chosen @param {(value: string) => boolean} [isOffered] */
  draw(chosen, isOffered = () => true) {
    for (const button of this.#buttons) {
      update(button, {
        "aria-pressed": String(button.value === chosen),
        hidden: !isOffered(button.value),
      });
    }
  }
}

export class Stepper {
  #range = { value: 0, least: 0, most: 0 };
  #input = numberInput(0, 0, "");
  #fewer;
  #more;

  /**
   * @param {Translate} t
   * @param {string} label
   * @param {(value: number) => void} onChoose
   * @param {(error: unknown) => void} onMistake
   */
  constructor(t, label, onChoose, onMistake) {
    // Other languages quote the label as it is, since their nouns may keep a capital or decline.
    const field = t.code === "en" ? label.toLowerCase() : label;
    this.#fewer = iconButton(t("board.fewerOfField", { field }), "minus", () =>
      onChoose(this.#range.value - 1),
    );
    this.#more = iconButton(t("board.moreOfField", { field }), "new", () =>
      onChoose(this.#range.value + 1),
    );
    update(this.#input, {
      "aria-label": label,
      onchange: () => {
        const [typed, { value, least, most }] = [this.#input.value, this.#range];
        setNumber(this.#input, value);
        try {
          onChoose(wholeNumber(t, typed, label, least, most));
        } catch (error) {
          onMistake(error);
        }
      },
    });
    this.element = html(
      "div",
      { class: "stepper" },
      html("span", {}, label),
      this.#fewer,
      this.#input,
      this.#more,
    );
  }

  /** @param {number} value @param {number} least @param {number} most */
  draw(value, least, most) {
    // A redraw must not undo what is being typed.
    if (value !== this.#range.value) setNumber(this.#input, value);
    this.#range = { value, least, most };
    setRange(this.#input, least, most);
    enable(this.#fewer, value > least);
    enable(this.#more, value < most);
  }
}
