// The offline file, which is also a SCORM package's page: the player, with the activity and the wasm inside.
import "../../engine/packed-wasm.js";
import init from "../../engine/load.js";
import { outOf, unsealActivity } from "../../teach/activity/format.js";
import { scoreOf } from "../../teach/activity/marks.js";
import { ActivityPlayer } from "../../teach/player/player.js";
import { deviceKeeper } from "../../teach/player/work-keepers.js";
import { button, row, trouble } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { keepFocusIn } from "../../views/focus.js";
import { ignoreSecondTaps } from "../../views/second-tap.js";
import { t } from "../../words/page.js";
import { courseKeeper } from "./course-keeper.js";
import { Course } from "./scorm.js";

document.documentElement.lang = t.code;
document.documentElement.dir = t.direction;
ignoreSecondTaps(document.documentElement);
keepFocusIn(document.documentElement);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

init(t)
  .then(async () => {
    const activity = unsealActivity(main.dataset.activity ?? "");
    const isForCourse = "scorm" in main.dataset;
    const course = isForCourse && Course.find();
    const keeper = course
      ? await courseKeeper(activity, course, askToResume)
      : deviceKeeper(activity, isForCourse ? t("course.missing") : undefined);
    main.append(new ActivityPlayer(activity, keeper).element);
  })
  .catch((error) => main.append(trouble(t, error)));

/** @param {import("../../teach/player/pupil.js").Pupil} earlier @returns {Promise<boolean>} */
function askToResume({ marks, activity }) {
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ resumes) => () => {
      question.remove();
      resolve(resumes);
    };
    const words = t("course.resume.why", { score: scoreOf(marks), outOf: outOf(activity) });
    const question = html(
      "section",
      { class: "end" },
      html("h1", {}, t("course.resume.heading")),
      html("p", {}, words),
      html("p", {}, t("course.resume.warning")),
      row(
        button(t("course.resume.carryOn"), answer(true), { class: "button primary" }),
        button(t("course.resume.startAgain"), answer(false)),
      ),
    );
    main.append(question);
  });
}
