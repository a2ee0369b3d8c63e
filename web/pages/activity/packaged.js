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
import { courseKeeper } from "./course-keeper.js";
import { Course } from "./scorm.js";

const NO_COURSE = "There is no course to report to here. Hand in your code when you have finished.";

ignoreSecondTaps(document.documentElement);
keepFocusIn(document.documentElement);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

init()
  .then(async () => {
    const activity = unsealActivity(main.dataset.activity ?? "");
    const isForCourse = "scorm" in main.dataset;
    const course = isForCourse && Course.find();
    const keeper = course
      ? await courseKeeper(activity, course, askToResume)
      : deviceKeeper(activity, isForCourse ? NO_COURSE : undefined);
    main.append(new ActivityPlayer(activity, keeper).element);
  })
  .catch((error) => main.append(trouble(error)));

/** @param {import("../../teach/player/pupil.js").Pupil} earlier @returns {Promise<boolean>} */
function askToResume({ marks, activity }) {
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ resumes) => () => {
      question.remove();
      resolve(resumes);
    };
    const words = `This browser has earlier work of yours, with ${scoreOf(marks)} of ${outOf(activity)} right, but the course shows none. That happens after Back, and in a new attempt.`;
    const question = html(
      "section",
      { class: "end" },
      html("h1", {}, "Carry on?"),
      html("p", {}, words),
      row(
        button("Carry on with that work", answer(true), { class: "button primary" }),
        button("Start a new attempt", answer(false)),
      ),
    );
    main.append(question);
  });
}
