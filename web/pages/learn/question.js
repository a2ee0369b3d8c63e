// The question that ends a lesson.
import { Segments } from "../../views/choices.js";
import { html, setChildren } from "../../views/dom.js";
import { t } from "../../words/page.js";

/** @param {import("./questions.js").Question} question @param {boolean} isDone @param {() => void} onRight */
export function questionSection({ ask, answers, right }, isDone, onRight) {
  const feedback = html("p", { class: "feedback", "aria-live": "polite" });
  const faces = Object.fromEntries(answers.map(([answer], index) => [index, [answer]]));
  /** @param {number} chosen */
  const draw = (chosen) => {
    choices.draw(String(chosen));
    const verdict = html(
      "b",
      {},
      chosen === right ? t("learn.question.right") : t("learn.question.wrong"),
    );
    setChildren(feedback, verdict, " ", answers[chosen][1]);
  };
  const choices = new Segments(t("learn.question.answers"), faces, (chosen) => {
    draw(Number(chosen));
    feedback.scrollIntoView({ block: "nearest" });
    if (Number(chosen) === right) onRight();
  });
  if (isDone) draw(right);
  else choices.draw(undefined);
  return html(
    "section",
    { class: "question" },
    html("h2", {}, t("learn.question.heading")),
    html("p", {}, ask),
    choices.element,
    feedback,
  );
}
