// A pupil's last screen: the marks, and the code to hand in.
import { copyButton, textToCopy } from "../../views/clipboard.js";
import { button, ONCE, row } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { download, fileName } from "../../views/download.js";
import { sentences } from "../../views/words.js";
import { t } from "../../words/page.js";
import { isScored, kindName, outOf, titleOf } from "../activity/format.js";
import { SIGNS, scoreOf } from "../activity/marks.js";
import { qrForCamera } from "../qr.js";
import { numberIn } from "./typed-number.js";
import { excessWarning } from "./writing.js";

/** @param {import("./pupil.js").Pupil} pupil @param {import("./work-keepers.js").WorkKeeper["course"]} course */
export function summary(pupil, course) {
  const { marks, activity } = pupil;
  const lines = activity.tasks.map(
    (task, index) => (isScored(task) || task.written) && taskLine(pupil, index),
  );
  const news = course?.news();
  const score = t("activity.summary.score", { score: scoreOf(marks), outOf: outOf(activity) });
  return html(
    "section",
    { class: "end" },
    html("h2", { class: "big", tabindex: -1, "data-lead": true }, score),
    !!news && html("p", {}, news),
    course?.finish &&
      row(
        button(t("activity.sendScore"), course.finish, {
          class: "button primary",
          ...ONCE,
        }),
      ),
    ...handIn(pupil, !!course),
    html("ol", { class: "results" }, ...lines),
  );
}

/** @param {import("./pupil.js").Pupil} pupil @param {number} index */
function taskLine(pupil, index) {
  const task = pupil.activity.tasks[index];
  const { typed = "", text = "" } = pupil.workOn(index);
  // Showing the mark of an unchecked guess would be a free try.
  const { grade, words } = pupil.unchecked(index)
    ? { grade: /** @type {const} */ ("open"), words: t("activity.summary.unchecked") }
    : pupil.markOf(index);
  const isUnread = typed.trim() && !numberIn(typed) && !pupil.isFinal(index);
  const writing = text.trim() ? t("activity.summary.written") : t("activity.summary.notWritten");
  const parts = [
    `${SIGNS[grade]} ${words}`.trim(),
    isUnread && t("activity.summary.notNumber", { typed: typed.trim() }),
    task.written && (excessWarning(text) || writing),
  ];
  return html(
    "li",
    { value: index + 1 },
    html("b", {}, kindName(task.kind)),
    " ",
    html("span", { "data-grade": grade }, parts.filter(Boolean).join(" · ")),
  );
}

/** @param {import("./pupil.js").Pupil} pupil @param {boolean} isSpare The course is the first way. */
function handIn({ code, name, activity }, isSpare) {
  const save = () =>
    download(
      `${fileName(`${name} ${titleOf(activity)}`)}.txt`,
      new Blob([`${code}\n`], { type: "text/plain" }),
    );
  const picture = qrForCamera(code, t("activity.handIn.qrCode"));
  const ask = isSpare
    ? t("activity.handIn.ifAsked")
    : picture
      ? t("activity.handIn.showOrSend")
      : t("activity.handIn.send");
  return [
    html("p", {}, sentences(t, ask, t("activity.handIn.aboutCode"))),
    picture,
    textToCopy(t("activity.handIn.code"), code),
    copyButton(t, t("activity.handIn.copy"), () => code, {
      class: isSpare ? "button" : "button primary",
    }).element,
    row(button(t("activity.handIn.save"), save, { icon: "save" })),
  ];
}
