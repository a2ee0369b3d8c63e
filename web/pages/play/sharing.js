// What the game page sends to a friend. None of it gives a solution away.
import { isSolved, limits } from "#wasm";
import { boardAsText } from "../../element/game-data.js";
import { linkTo } from "../../site/links.js";
import { share } from "../../site/share.js";
import { toast } from "../../site/toast.js";
import { counted, messageOf } from "../../views/words.js";
import { statistics, today } from "./days.js";

/** @param {string} date @param {import("./progress.js").Progress} progress */
export function shareDay(date, progress) {
  const result = progress.resultAt({ date });
  if (!result) return;
  const { streak } = statistics(progress.days());
  const stars = "★".repeat(result.stars).padEnd(limits().stars, "☆");
  const facts = [
    counted(result.presses, "press"),
    `par ${result.par}`,
    result.helped && "with help",
    date === today() && streak > 1 && `${streak}-day streak`,
  ];
  const text = `Lights Out ${date} ${stars} ${facts.filter(Boolean).join(", ")}`;
  share({ text, url: linkTo("./", { daily: date }) }, "Result copied.");
}

/**
 * The position, or once that is won, the puzzle.
 * @param {import("../../element/element.js").LightsOutElement} element
 * @param {import("./places.js").Place} place
 */
export function shareBoard(element, place) {
  const { board, game } = element;
  if (!board || !game) return;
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
