// printout.html: an activity on paper, with a sheet or a key for each name.
import { view } from "../../site/history.js";
import { linkTo } from "../../site/links.js";
import { addHeader, part, withEngine } from "../../site/page.js";
import { LONGEST_NAME, tidied } from "../../teach/activity/deals.js";
import { linkedActivity, linkFor } from "../../teach/activity/links.js";
import { loadMathsOf } from "../../teach/activity/prompt.js";
import { activitySheet } from "../../teach/sheets/activity.js";
import { Segments } from "../../views/choices.js";
import { button, field, linkButton, row, trouble } from "../../views/controls.js";
import { html, setChildren } from "../../views/dom.js";
import { t } from "../../words/page.js";

const MOST_SHEETS = 60;
const TYPING_PAUSE_MS = 300;

addHeader("teach");

withEngine(async () => {
  const activity = linkedActivity();
  if (!activity) return location.replace(linkTo("builder.html", {}));
  await loadMathsOf(activity);
  const sheets = html("div");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const names = html(
    "textarea",
    {
      rows: 3,
      dir: "auto",
      oninput: () => {
        view.write({ names: names.value });
        clearTimeout(timer);
        timer = setTimeout(draw, TYPING_PAUSE_MS);
      },
    },
    view.read().names,
  );
  const sides = new Segments(
    t("sheet.printout.whatToPrint"),
    { tasks: [t("sheet.printout.tasks")], answers: [t("sheet.printout.answers")] },
    (side) => {
      view.write({ side });
      draw();
    },
  );
  const draw = () => {
    const { side = "tasks" } = view.read();
    const listed = names.value
      .split("\n")
      .map((name) => tidied(name).slice(0, LONGEST_NAME))
      .filter(Boolean);
    sides.draw(side);
    setChildren(
      sheets,
      listed.length > MOST_SHEETS &&
        trouble(t, t("sheet.printout.tooManyNames", { most: MOST_SHEETS })),
      ...(listed.length > 0 ? listed.slice(0, MOST_SHEETS) : [""]).map((name) =>
        activitySheet(activity, name, side === "answers"),
      ),
    );
  };
  addEventListener("beforeprint", draw);
  part("main").append(
    html(
      "div",
      { class: "print-options" },
      html("h1", {}, t("sheet.printout.heading")),
      field(t("sheet.printout.names"), names),
      row(
        sides.element,
        button(t("sheet.print"), () => print(), { class: "button primary" }),
        linkButton(t("sheet.editActivity"), linkFor("builder", activity)),
      ),
    ),
    sheets,
  );
  draw();
});
