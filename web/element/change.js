// The one way in which an element's state changes.
import { editRules } from "./edit/edit-rules.js";
import { explainRules } from "./explain/explain-rules.js";
import { figureRules } from "./figure/figure-rules.js";
import { matrixRules } from "./matrix/matrix-rules.js";
import { settled, withAttribute, withProperties } from "./page-rules.js";
import { playRules, reviewRules } from "./play/play-rules.js";
import { canClose, isOpen, topScreen, withChoice, withScreenClosed } from "./state/state.js";

/** @import { Intent, Rules, Screens, State } from "./state/types.js" */

/** @type {{ [Kind in keyof Screens]: Rules<Kind> }} */
const RULES = {
  play: playRules,
  review: reviewRules,
  edit: editRules,
  explain: explainRules,
  matrix: matrixRules,
  figure: figureRules,
};

/**
 * The state after an intent. It throws a refusal if the engine has a reason to give.
 * @param {State} state
 * @param {Intent} intent
 * @returns {State}
 */
export function change(state, intent) {
  const { asked } = state;
  switch (intent.kind) {
    case "attribute":
      return withAttribute(state, intent);
    case "properties":
      return withProperties(state, intent);
    case "same-game":
      return { ...state, asked: { ...asked, game: intent.game } };
    case "director":
      return { ...state, asked: { ...asked, director: intent.director }, isSettled: false };
    case "settle":
      return settled({ ...state, language: intent.language });
  }
  if (!isOpen(state)) return state;
  if (intent.kind === "choose") return withChoice(state, intent.choice);
  if (intent.kind === "close") return canClose(state) ? withScreenClosed(state) : state;
  const screen = topScreen(state);
  return /** @type {Rules<any>} */ (RULES[screen.kind])(state, screen, intent) ?? state;
}
