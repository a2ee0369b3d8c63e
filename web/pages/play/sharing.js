// What the game page sends to a friend. None of it gives a solution away.
import { isSolved, limits } from "#wasm";
import { boardAsText } from "../../element/game-data.js";
import { linkTo, withoutLanguage } from "../../site/links.js";
import { share } from "../../site/share.js";
import { toast } from "../../site/toast.js";
import { messageOf } from "../../views/words.js";
import { t } from "../../words/page.js";
import { statistics, today } from "./days.js";
import { dailyPlace } from "./places.js";
import { flawOf, pictureOfTries } from "./tries.js";

/** It opens in the friend's own language. @param {Parameters<typeof linkTo>[1]} parameters */
const linkForFriend = (parameters) => withoutLanguage(linkTo("./", parameters));

/** @param {import("./progress.js").Result} result */
export function factsOf(result) {
  const flaw = flawOf(result);
  return flaw ? t("game.resultWithFlaw", { ...result, flaw }) : t("game.result", result);
}

/** @param {{ date: string, isSecond?: boolean }} day @param {import("./progress.js").Progress} progress */
export function shareDay({ date, isSecond }, progress) {
  const result = progress.resultAt({ date, isSecond });
  if (!result) return;
  const { streak } = statistics(progress.days());
  const stars = "★".repeat(result.stars).padEnd(limits().stars, "☆");
  const facts =
    date === today() && streak > 1
      ? t("game.resultWithStreak", { result: factsOf(result), days: streak })
      : factsOf(result);
  const title = t(isSecond ? "game.sharedSecondBoard" : "game.sharedDay", { date });
  const lines = [`${title} ${stars} ${facts}`, ...pictureOfTries(result.tries)];
  const url = linkForFriend(new URLSearchParams(dailyPlace(date, isSecond).link));
  share({ text: lines.join("\n"), url }, t("game.resultCopied"));
}

/**
 * The position, or once that is won, the puzzle.
 * @param {import("../../element/element.js").LightsOutElement} element
 * @param {import("./places.js").Place} place
 */
export function shareBoard(element, place) {
  const { board, game } = element;
  if (!board || !game) return;
  if (place.kind === "run")
    return share({ url: linkForFriend({ run: "" }) }, t("game.runLinkCopied"));
  const look = element.getAttribute("look");
  const isWon = isSolved(board);
  const parameters =
    isWon && place.start
      ? new URLSearchParams(place.link)
      : { ...(isWon ? game.start : boardAsText(board)), ...(look && { look }) };
  try {
    share(
      { url: linkForFriend(parameters) },
      t(isWon ? "game.puzzleLinkCopied" : "game.positionLinkCopied"),
    );
  } catch (error) {
    toast(messageOf(t, error));
  }
}
