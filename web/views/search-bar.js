// A long search's progress, with "Stop" and "Search longer".
import { button, relabel } from "./controls.js";
import { html } from "./dom.js";
import { figure } from "./words.js";

/** @import { Search } from "../engine/search.js" */

export class SearchBar {
  /** @type {Search | undefined} */
  #search;
  #bar = html("progress", { "aria-label": "Search time used" });
  #bounds = html("span");
  #action = button("Stop", () =>
    this.#search?.isRunning ? this.#search.stop() : this.#search?.searchLonger(),
  );
  element = html(
    "div",
    { class: "search-bar", hidden: true },
    html("div", {}, this.#bounds, this.#bar),
    this.#action,
  );

  /** @param {Search | undefined} search */
  draw(search) {
    this.#search = search;
    this.element.hidden = !search || search.isSettled;
    if (!search || search.isSettled) return;
    const { outcome, isRunning, budgetMs, startedAt } = search;
    this.#bounds.textContent = outcome?.solvable
      ? `The shortest is between ${figure(outcome.lowerBound)} and ${figure(outcome.length)}.`
      : isRunning
        ? "Working…"
        : "Stopped before any answer.";
    this.#bar.hidden = !isRunning;
    this.#bar.value = (performance.now() - startedAt) / budgetMs;
    this.#action.hidden = !isRunning && !search.canSearchLonger;
    relabel(this.#action, isRunning ? "Stop" : "Search longer");
  }
}
