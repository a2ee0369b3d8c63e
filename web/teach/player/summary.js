// A pupil's last screen: the marks, and the code to hand in.
import { attempt } from "../../engine/attempt.js";
import { copyButton, textToCopy } from "../../views/clipboard.js";
import { button, ONCE, row } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { download, fileName } from "../../views/download.js";
import { isScored, KINDS, outOf, titleOf } from "../activity/format.js";
import { SIGNS, scoreOf } from "../activity/marks.js";
import { qrCode } from "../qr.js";

/** @param {import("./pupil.js").Pupil} pupil @param {import("./work-keepers.js").WorkKeeper["course"]} course */
export function summary(pupil, course) {
  const { marks, activity } = pupil;
  const lines = activity.tasks.map((task, index) => {
    const { grade, words } = marks[index];
    const writing = pupil.workOn(index).text?.trim() ? "Written answer given" : "No written answer";
    const parts = [`${SIGNS[grade]} ${words}`.trim(), task.written && writing].filter(Boolean);
    return (
      (isScored(task) || task.written) &&
      html(
        "li",
        { value: index + 1 },
        html("b", {}, KINDS[task.kind].name),
        " ",
        html("span", { "data-grade": grade }, parts.join(" · ")),
      )
    );
  });
  const score = `${scoreOf(marks)} of ${outOf(activity)} right`;
  return html(
    "section",
    { class: "end" },
    html("h2", { class: "big", tabindex: -1, "data-lead": true }, score),
    course && html("p", {}, course.news()),
    course?.finish &&
      row(button("Finish and send my score", course.finish, { class: "button primary", ...ONCE })),
    ...handIn(pupil, !!course),
    html("ol", { class: "results" }, ...lines),
  );
}

/** @param {import("./pupil.js").Pupil} pupil @param {boolean} isSpare The course is the first way. */
function handIn({ code, name, activity }, isSpare) {
  const save = () =>
    download(
      `${fileName(`${name} ${titleOf(activity)}`)}.txt`,
      new Blob([`${code}\n`], { type: "text/plain" }),
    );
  const picture = attempt(() => qrCode(code, "QR code to hand in"));
  const ask = isSpare
    ? "If your teacher asks for it, here is your code."
    : picture
      ? "Show this to your teacher's camera, or send the code."
      : "Send your teacher this code.";
  return [
    html(
      "p",
      {},
      `${ask} It holds your name and your answers. If you do more, hand in the new one.`,
    ),
    picture,
    textToCopy("Your code", code),
    copyButton("Copy code", () => code, { class: isSpare ? "button" : "button primary" }).element,
    row(button("Save as a file", save, { icon: "save" })),
  ];
}
