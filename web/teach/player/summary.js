// A pupil's last screen: the marks, and the code to hand in.
import { copyButton, textToCopy } from "../../views/clipboard.js";
import { button, row } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { download, fileName } from "../../views/download.js";
import { KINDS, titleOf } from "../activity/format.js";
import { SIGNS, scoreOf } from "../activity/marks.js";

/** @param {import("./pupil.js").Pupil} pupil @param {boolean} isCollected */
export function summary(pupil, isCollected) {
  const { marks, activity } = pupil;
  const lines = marks.map(({ grade, words }, index) =>
    html(
      "li",
      {},
      html("b", {}, KINDS[activity.tasks[index].kind].name),
      " ",
      html("span", { "data-grade": grade }, `${SIGNS[grade]} ${words}`),
    ),
  );
  return html(
    "section",
    { class: "end" },
    html(
      "h2",
      { class: "big", tabindex: -1, "data-lead": true },
      `${scoreOf(marks)} of ${marks.length} right`,
    ),
    ...(isCollected
      ? [
          html(
            "p",
            {},
            "Your score has gone to the course. You can close this, or go back to any task.",
          ),
        ]
      : handIn(pupil)),
    html("ol", { class: "results" }, ...lines),
  );
}

/** @param {import("./pupil.js").Pupil} pupil */
function handIn({ code, name, activity }) {
  const save = () =>
    download(
      `${fileName(`${name} ${titleOf(activity)}`)}.txt`,
      new Blob([`${code}\n`], { type: "text/plain" }),
    );
  return [
    html(
      "p",
      {},
      "Send your teacher this code. It holds your name and your moves. If you do more, send the new one.",
    ),
    textToCopy("Your code", code),
    copyButton("Copy code", () => code, { class: "button primary" }).element,
    row(button("Save as a file", save, { icon: "save" })),
  ];
}
