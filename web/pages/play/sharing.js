// What the game page sends to a friend. None of it gives a solution away.
import { isSolved, limits } from "#wasm";
import { boardAsText } from "../../element/game-data.js";
import { linkTo } from "../../site/links.js";
import { share } from "../../site/share.js";
import { toast } from "../../site/toast.js";
import { counted, messageOf } from "../../views/words.js";
import { statistics, today } from "./days.js";
import { dailyPlace } from "./places.js";
import { flawOf, pictureOfTries } from "./tries.js";

/** @param {import("./progress.js").Result} result */
export function factsOf(result) {
  const { presses, par, helped } = result;
  const facts = [counted(presses, "press"), `par ${par}`, flawOf(result), helped && "with help"];
  return facts.filter(Boolean).join(", ");
}

/** @param {{ date: string, isSecond?: boolean }} day @param {import("./progress.js").Progress} progress */
export function shareDay({ date, isSecond }, progress) {
  const result = progress.resultAt({ date, isSecond });
  if (!result) return;
  const { streak } = statistics(progress.days());
  const stars = "★".repeat(result.stars).padEnd(limits().stars, "☆");
  const facts = factsOf(result) + (date === today() && streak > 1 ? `, ${streak}-day streak` : "");
  const title = `Lights Out ${date}${isSecond ? ", second board" : ""}`;
  const lines = [`${title} ${stars} ${facts}`, ...pictureOfTries(result.tries)];
  const url = linkTo("./", new URLSearchParams(dailyPlace(date, isSecond).link));
  share({ text: lines.join("\n"), url }, "Result copied.");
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
    return share({ url: linkTo("./", { run: "" }) }, "A link to a run is copied.");
  const look = element.getAttribute("look");
  const isWon = isSolved(board);
  const parameters =
    isWon && place.start
      ? new URLSearchParams(place.link)
      : { ...(isWon ? game.start : boardAsText(board)), ...(look && { look }) };
  try {
    share(
      { url: linkTo("./", parameters) },
      `A link to this ${isWon ? "puzzle" : "position"} is copied.`,
    );
  } catch (error) {
    toast(messageOf(error));
  }
}
