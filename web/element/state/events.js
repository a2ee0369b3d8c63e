// What a change of state means to the page: the events that it sends, but for `gamechange`.
import { boardOf, canClose, isOpen, playOf } from "./state.js";

/** @import { Intent, State } from "./types.js" */

/** @param {State} state */
const pressCount = ({ game }) => (game && (playOf(game)?.count ?? game.moves?.length)) ?? 0;

/** The button, if this intent made a press. @param {State} before @param {Intent} intent @param {State} after */
export function pressMade(before, intent, after) {
  const isMade = intent.kind === "press" && pressCount(after) > pressCount(before);
  return isMade ? intent.button : undefined;
}

/**
 * @param {State} before
 * @param {Intent} intent
 * @param {State} after
 * @returns {Generator<[type: string, detail: object]>}
 */
export function* eventsOf(before, intent, after) {
  if (canClose(before) !== canClose(after)) yield ["explaintoggle", { open: canClose(after) }];
  if (before.game?.photo !== after.game?.photo) yield ["picturechange", {}];
  if (!isOpen(after) || intent.kind === "settle") return;
  const { look, large, asks } = after.display;
  if (look !== before.display?.look || large !== before.display?.large)
    yield ["displaychange", { look, large }];
  const button = pressMade(before, intent, after);
  if (button !== undefined)
    yield ["press", { button, board: structuredClone(boardOf(after.game)) }];
  const { score, witness } = playOf(after.game) ?? {};
  if (score && pressCount(after) > pressCount(before)) {
    yield ["solved", { ...score }];
    if (asks) yield ["answered", { right: true }];
  }
  if (intent.kind === "doubt") yield ["answered", { right: witness !== undefined }];
}
