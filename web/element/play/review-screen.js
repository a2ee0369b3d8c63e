// Looks back on a win over par. It has the game's layout, so that the board stays where it is.

import { createBoardView } from "../../views/board-view.js";
import { button, iconButton, ONCE, relabel } from "../../views/controls.js";
import { html, prefersStillness } from "../../views/dom.js";
import { visibleGoal } from "../../views/picture.js";
import { figure, sentences } from "../../views/words.js";
import { inThisLanguage, t } from "../../words/words.js";
import { reviewSteps } from "./review-steps.js";

/** The pairs fade in at most this many turns, each as long as its animation. */
const FADING = { turns: 8, ms: 450 };

export class ReviewScreen {
  statusPlace = html("div");
  #shell;
  #session;
  #over;
  #onShortest;
  #steps;
  #index = 0;
  #view;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #count = html("b");
  #next = button("", () => this.#advance(), { "data-first-focus": true, ...ONCE });
  #again;

  /**
   * @param {import("../shell.js").Shell} shell
   * @param {import("./session.js").Session} session
   * @param {import("../shell.js").Screen} over
   * @param {{ onShortest?: () => void, onAgain?: () => void }} nextTry Empty where there can be none.
   */
  constructor(shell, session, over, { onShortest, onAgain }) {
    this.#shell = shell;
    this.#session = session;
    this.#over = over;
    this.#onShortest = onShortest;
    this.#steps = reviewSteps(session);
    this.#view = createBoardView(session.puzzle, {});
    this.#again = onAgain && button(t("play.tryAgain"), onAgain);
    this.close = () => shell.show(over);
    const par = html(
      "span",
      {},
      t("play.parLabel"),
      " ",
      html("b", {}, figure(session.state.par?.length ?? 0)),
    );
    const score = html(
      "p",
      {},
      html("span", {}, t("play.pressesLabel"), " ", this.#count),
      " ",
      par,
    );
    this.element = html(
      "div",
      { class: "play review", tabindex: -1 },
      html("div", { class: "news" }, this.statusPlace),
      html("div", { class: "table" }, this.#view.element),
      html(
        "div",
        { class: "score", part: "score" },
        score,
        iconButton(t("play.close"), "close", this.close),
      ),
      html("div", { class: "tools", part: "controls" }, this.#again, this.#next),
    );
  }

  get board() {
    return this.#over.board;
  }

  get game() {
    return this.#over.game;
  }

  enter() {
    const [step, next] = this.#steps.slice(this.#index);
    const warns = next?.isHelp && this.#onShortest && !this.#session.state.reviewed;
    const hadFocus = this.element.matches(":focus-within");
    this.#shell.say(sentences(step.line, warns && t("play.review.countsAsHelp")));
    this.#draw(step.picture, step.presses);
    this.#next.hidden = !next;
    if (next) relabel(this.#next, next.way);
    this.#next.classList.toggle("primary", !warns);
    this.#again?.classList.toggle("primary", !next);
    if (hadFocus && !next) (this.#again ?? this.element).focus({ preventScroll: true });
  }

  leave() {
    clearTimeout(this.#timer);
  }

  #advance() {
    const { from, isHelp } = this.#steps[++this.#index];
    if (isHelp) this.#onShortest?.();
    this.enter();
    if (from && !prefersStillness()) this.#fade([...from]);
  }

  /** @param {number[]} marks They become those of the step, a few buttons at a time. */
  #fade(marks) {
    const { picture, presses } = this.#steps[this.#index];
    const extra = (/** @type {number} */ button) => marks[button] - (picture.marks?.[button] ?? 0);
    const waiting = [...marks.keys()].filter(extra);
    const atOnce = Math.ceil(waiting.length / FADING.turns);
    const turn = () => {
      const count = waiting.reduce((sum, button) => sum + extra(button), presses);
      const fading = waiting.splice(0, atOnce);
      this.#draw({ ...picture, marks: [...marks], fading }, count);
      for (const button of fading) marks[button] -= extra(button);
      if (fading.length > 0) this.#timer = setTimeout(inThisLanguage(turn), FADING.ms);
    };
    turn();
  }

  /** @param {Partial<import("../../views/picture.js").Picture>} picture @param {number} presses */
  #draw(picture, presses) {
    const [{ start }, { look, large }] = [this.#session.state, this.#shell.display];
    this.leave();
    this.#view.draw({ cells: start.cells, goal: visibleGoal(start), look, large, ...picture });
    this.#count.textContent = figure(presses);
  }
}
