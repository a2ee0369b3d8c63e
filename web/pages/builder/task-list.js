// The row of an activity's tasks. A card is drawn again only if its question or its board changes.
import { trialOf } from "../../teach/activity/flaws.js";
import { kindName } from "../../teach/activity/format.js";
import { thumbnail } from "../../teach/library/cards.js";
import { html, setChildren, update } from "../../views/dom.js";
import { card } from "../../views/puzzle-cards.js";
import { t } from "../../words/page.js";

export class TaskList {
  element = html("nav", { class: "task-list", "aria-label": t("builder.tasks") });
  /** @type {{ element: HTMLElement, trial?: import("../../teach/activity/flaws.js").Trial }[]} */
  #cards = [];
  #onSelect;

  /** @param {(index: number) => void} onSelect */
  constructor(onSelect) {
    this.#onSelect = onSelect;
  }

  /** @param {import("../../teach/activity/format.js").Task[]} tasks @param {number} current */
  draw(tasks, current) {
    for (const { element } of this.#cards.splice(tasks.length)) element.remove();
    for (const [index, task] of tasks.entries()) {
      this.#cards[index] ??= {
        element: this.element.appendChild(card(() => this.#onSelect(index), false)),
      };
      const [drawn, trial] = [this.#cards[index], trialOf(task)];
      update(drawn.element, { "aria-current": index === current && "true" });
      if (drawn.trial === trial) continue;
      drawn.trial = trial;
      setChildren(
        drawn.element,
        thumbnail(task),
        `${index + 1}. ${kindName(task.kind)}`,
        trial.flaw && html("span", { "data-grade": "wrong" }, t("builder.mendThis")),
      );
    }
  }
}
