// The Learn page: the list of lessons, or the one that the link names, loaded on demand.
import { lessons } from "../../site/lesson-progress.js";
import { currentLink, linkTo } from "../../site/links.js";
import { addHeader, part, theme, withEngine } from "../../site/page.js";
import { button, icon, trouble } from "../../views/controls.js";
import { html, setChildren } from "../../views/dom.js";
import { fullScreenButton } from "../../views/full-screen.js";
import { followProgress } from "./follow-progress.js";
import { questionSection } from "./question.js";
import { QUESTIONS } from "./questions.js";

const LESSONS = [
  {
    name: "order",
    title: "Order doesn't matter",
    hook: "And pressing twice is the same as not pressing.",
    load: () => import("./lessons/order.js"),
  },
  {
    name: "chase",
    title: "Chase the lights",
    hook: "Find your own method for every 5×5 board that can be solved.",
    load: () => import("./lessons/chase.js"),
  },
  {
    name: "quiet",
    title: "Quiet patterns",
    hook: "Presses that change nothing lead to the shortest solution.",
    load: () => import("./lessons/quiet.js"),
  },
  {
    name: "possible",
    title: "Possible or not?",
    hook: "Most boards cannot be solved. Two counts tell you which.",
    load: () => import("./lessons/possible.js"),
  },
  {
    name: "matrix",
    title: "The matrix",
    hook: "The whole game as one system of equations.",
    load: () => import("./lessons/matrix.js"),
  },
  {
    name: "cube",
    title: "The Cube",
    hook: "How one good idea beats a lifetime of computing.",
    load: () => import("./lessons/cube.js"),
  },
  {
    name: "sizes",
    title: "Other sizes",
    hook: "Which grids have quiet patterns, and what they look like.",
    load: () => import("./lessons/sizes.js"),
  },
];

/** @param {string} [lesson] */
const lessonLink = (lesson) =>
  linkTo("learn.html", { ...(lesson && { lesson }), ...(theme && { theme }) });

addHeader("Learn");
const article = part("article");
const asked = currentLink().get("lesson");
const index = LESSONS.findIndex(({ name }, index) => asked === name || asked === String(index + 1));
if (index < 0) showList();
else showLesson(index);
// Back may bring the list out of the browser's cache, with the progress that it had then.
addEventListener("pageshow", ({ persisted }) => persisted && index < 0 && showList());

function showList() {
  const items = LESSONS.map(({ name, title, hook }) =>
    html(
      "li",
      {},
      html(
        "a",
        { href: lessonLink(name), "data-done": isDone(name) },
        html("b", {}, title),
        html("span", {}, hook),
        badge(name),
      ),
    ),
  );
  article.replaceChildren(
    html("h1", {}, "Why it works"),
    html(
      "p",
      { class: "lead" },
      "Seven short lessons, each with something to press. After the second you can solve a 5×5 board by hand, or show that it cannot be done.",
    ),
    asked === null ? "" : trouble("There is no lesson of that name. Choose one below."),
    html("ol", { class: "lessons" }, ...items),
    html(
      "p",
      {},
      "For practice at row reduction, open the ",
      html("a", { href: linkTo("matrix.html", theme ? { theme } : {}) }, "matrix workbench"),
      ".",
    ),
  );
}

/** @param {string} name */
function isDone(name) {
  return lessons.at(name).read()?.done === true;
}

/** @param {string} name */
function badge(name) {
  const reached = lessons.at(name).read();
  if (!reached) return undefined;
  const { part, parts, done } = reached;
  if (done) return html("small", { class: "done" }, icon("solve"), "Done");
  return html("small", {}, part < parts ? `Part ${part} of ${parts}` : "The question is left");
}

/**
 * A way back to the furthest part of a lesson that is under way.
 * @param {string} name
 * @param {HTMLElement[]} sections
 */
function resumption(name, sections) {
  const { part = 1, done = false } = lessons.at(name).read() ?? {};
  const heading = sections[part - 1]?.querySelector("h2");
  if (done || part === 1 || !heading) return "";
  const resume = () => {
    heading.tabIndex = -1;
    heading.focus();
    heading.scrollIntoView();
  };
  return button(`Continue from part ${part}`, resume, { icon: "down" });
}

/** @param {number} index */
function showLesson(index) {
  const { name, title, load } = LESSONS[index];
  const next = LESSONS[index + 1];
  document.title = `${title} · Lights Out`;
  const [topBadge, endBadge] = [html("span"), html("p", { class: "lesson-end" })];
  const showDone = () => {
    if (!isDone(name)) return;
    setChildren(topBadge, badge(name));
    setChildren(endBadge, icon("solve"), `Lesson ${index + 1} is done.`);
  };
  showDone();
  article.append(
    html(
      "div",
      { class: "lesson-top" },
      html("p", { class: "note" }, `Lesson ${index + 1} of ${LESSONS.length}`),
      topBadge,
      fullScreenButton(part("main")),
    ),
    html("h1", {}, title),
  );
  withEngine(async () => {
    const { default: lesson } = await load().catch((cause) => {
      throw new Error("This lesson could not be loaded. Check the network.", { cause });
    });
    const onward = next
      ? { href: lessonLink(next.name), words: `Next: ${next.title}` }
      : { href: "solver.html", words: "Explore in the solver" };
    const question = questionSection(QUESTIONS[name], isDone(name), () => {
      finish();
      showDone();
    });
    const sections = [...lesson(), question];
    const finish = followProgress(name, sections);
    article.append(
      resumption(name, sections),
      ...sections,
      endBadge,
      html(
        "nav",
        { class: "row onward", "aria-label": "Lessons" },
        html("a", { class: "button", href: lessonLink() }, icon("left"), "All lessons"),
        html("a", { class: "button primary", href: onward.href }, onward.words, icon("right")),
      ),
    );
  });
}
