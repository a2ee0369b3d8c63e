// A pupil's first screen, which asks for a name.
import { undoable } from "../../site/toast.js";
import { button, iconButton, ONCE, row } from "../../views/controls.js";
import { html, setChildren } from "../../views/dom.js";
import { sentences } from "../../views/words.js";
import { t } from "../../words/page.js";
import { LONGEST_NAME, normalised, tidied } from "../activity/deals.js";
import { entry } from "../entry.js";

export class Welcome {
  #roll;
  #onStart;
  #offerUndo;
  #input = html("input", {
    type: "text",
    id: "pupil-name",
    dir: "auto",
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    "data-lead": true,
    oninput: () => setChildren(this.#question),
  });
  #question = html("div", { class: "name-question", tabindex: -1 });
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
      if (known) return this.#ask(known, t("activity.welcome.addToName"));
      if (normalised(name, activity)) return onStart(tidied(name));
      this.#input.value = "";
      this.#input.reportValidity();
    };
    const { tasks } = activity;
    const about = sentences(
      t,
      t("activity.welcome.taskCount", { count: tasks.length }),
      tasks.some(({ par }) => par) && t("activity.welcome.nameDeals"),
      t("activity.welcome.privacy"),
    );
    this.element = html(
      "section",
      { class: "end" },
      html("label", { for: "pupil-name", class: "big" }, t("activity.welcome.name")),
      entry(this.#input, t("activity.welcome.start"), start),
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

  /** @param {string} known @param {string} [advice] For someone who is not that pupil. */
  #ask(known, advice) {
    const differ = () => {
      setChildren(this.#question, advice && html("p", {}, advice));
      this.#input.focus();
    };
    setChildren(
      this.#question,
      html("p", {}, t("activity.welcome.isThatYou", { name: known })),
      row(
        button(t("activity.welcome.samePupil"), () => this.#onStart(known)),
        button(t("activity.welcome.otherPupil"), differ),
      ),
    );
    this.#question.focus();
  }

  #drawEarlier() {
    const roll = this.#roll;
    if (!roll) return;
    const lines = roll.names().map((name) => {
      const remove = () => {
        this.#offerUndo?.(t("activity.welcome.removed", { name }), roll.remove(name));
        this.reset();
      };
      return row(
        button(t("activity.welcome.carryOn", { name }), () => this.#ask(name)),
        iconButton(t("activity.welcome.remove", { name }), "close", remove, ONCE),
      );
    });
    setChildren(this.#earlier, ...lines);
  }
}
