// The page for one board: the teacher's choices, a preview that follows them, and the hand-outs.
import { lightsOut } from "../../site/board.js";
import { addHeader, part, withEngine } from "../../site/page.js";
import { stage } from "../../teach/form.js";
import { trouble } from "../../views/controls.js";
import { html, setChildren, update } from "../../views/dom.js";
import { t } from "../../words/page.js";
import { boardHandOut } from "./board-hand-out.js";
import { boardStage } from "./board-stage.js";
import { attributesOf, cautionOn, check, draft, openedChoices } from "./choices.js";
import { optionsStage } from "./options-stage.js";

addHeader("teach");
withEngine(() => {
  let choices = openedChoices();
  /** @type {HTMLElement | undefined} */
  let problem;
  const board = boardStage(() => choices, change);
  const options = optionsStage(() => choices, change);
  const handOut = html("div", { class: "stack" });
  const preview = lightsOut();
  const caption = html("p", { class: "note" }, t("teach.board.previewNote"));

  /** @param {Partial<typeof choices>} changed @param {Element} [cause] Its error shows after it. */
  function change(changed, cause) {
    choices = { ...choices, ...changed };
    draft.keep(choices);
    board.draw(choices);
    options.draw(choices);
    const attributes = attributesOf(choices);
    try {
      check(attributes);
      problem?.remove();
      problem = undefined;
      update(preview, attributes);
    } catch (error) {
      showProblem(trouble(t, error), cause);
    }
    preview.hidden = problem !== undefined;
    const caution = !problem && cautionOn(attributes);
    setChildren(
      handOut,
      caution && html("p", { class: "caution" }, caution),
      problem ? t("teach.board.nothingYet") : boardHandOut(attributes),
    );
  }

  /** @param {HTMLElement} message @param {Element} [cause] */
  function showProblem(message, cause) {
    // A change to something else leaves the message beside what went wrong first.
    if (problem) problem.replaceWith(message);
    else if (cause) cause.after(message);
    else board.element.append(message);
    if (!problem) message.scrollIntoView({ block: "nearest" });
    problem = message;
  }

  part("main").append(
    html(
      "div",
      { class: "maker" },
      board.element,
      options.element,
      html(
        "section",
        { class: "preview", "aria-label": t("teach.board.preview") },
        preview,
        caption,
      ),
      stage(t("teach.board.handOutStage"), handOut, board.worksheetLink),
    ),
  );
  change({});
  draft.undoBy(change);
});
