// The Cube's method, kept within reach of its games. It says nothing of the board, so it is not help.
import { openDialog } from "../../site/dialog.js";
import { button } from "../../views/controls.js";
import { CUBE, ruleFor, rulePicture, ruleWords } from "../../views/cube/method.js";
import { html } from "../../views/dom.js";
import { t } from "../../words/page.js";
import { firstLevelOf } from "./basics.js";
import { chapterNamed, levelToResume } from "./chapters.js";
import { CUBE_BASICS } from "./places.js";

/** @import { Place } from "./places.js" */

const LAYERS = /** @type {const} */ ([
  "down-face",
  "low-ring",
  "middle-ring",
  "high-ring",
  "up-edge",
  "up-centre",
]);

/**
 * The way to the rules, and for a newcomer to the Cube, to its basics.
 * @param {Place} place A game of the Cube.
 * @param {import("./chapters.js").Records} records
 * @param {(place: Place) => void} go
 */
export function cubeReminder({ chapter, level = 0 }, records, go) {
  const [basics, levels] = [CUBE_BASICS, CUBE].map(chapterNamed);
  const isTaught = chapter === CUBE_BASICS;
  // In the basics, the player finds the rules first.
  if (!basics || !levels || (isTaught && level <= firstLevelOf(chapter, "top-corners")))
    return undefined;
  const learn = isTaught ? undefined : () => go(levelToResume(basics, records));
  const isNew = ![basics, levels].some((each) => records.progress.resultsIn(each).some(Boolean));
  const rules = button(t("game.twoRules"), () => openRules(learn), {
    class: "link",
    "aria-haspopup": "dialog",
  });
  rules.prepend(rulePicture(ruleFor("corner")));
  return html(
    "div",
    { slot: "aside" },
    isNew && learn && button(t("game.learnCube"), learn, { class: "link" }),
    rules,
  );
}

/** @param {(() => void) | undefined} learn */
function openRules(learn) {
  const rules = [ruleFor("corner"), ruleFor("edge")].map((rule) =>
    html("figure", {}, rulePicture(rule), html("figcaption", {}, ruleWords(t, rule))),
  );
  const steps = LAYERS.map((layer) => html("li", {}, t(`board.cubeChase.${layer}`)));
  const toBasics = () => {
    dialog.close();
    learn?.();
  };
  const dialog = openDialog(
    t("game.twoRules"),
    html("div", { class: "rules" }, ...rules),
    html("p", {}, t("game.twoRulesUse")),
    html("details", {}, html("summary", {}, t("game.howToChase")), html("ol", {}, ...steps)),
    learn && button(t("game.learnCube"), toBasics),
  );
  dialog.classList.add("two-rules");
}
