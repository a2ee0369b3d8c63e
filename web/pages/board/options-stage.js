// The second thing to choose: what pupils see of the board, and what they can do with it.
import { TOOLS } from "../../element/settings.js";
import { stage, titled, toolName } from "../../teach/form.js";
import { Segments } from "../../views/choices.js";
import { field, tickBox } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { METHODS, methodTitle } from "../../views/methods.js";
import { t } from "../../words/page.js";
import { showing } from "./choices.js";

/** @import { Choices } from "./choices.js" */

/**
 * @param {() => Choices} current
 * @param {(change: Partial<Choices>, cause?: Element) => void} change
 */
export function optionsStage(current, change) {
  /** @param {string} label @param {keyof Choices} name @param {Record<string, string>} faces */
  const choice = (label, name, faces) => {
    /** @type {Segments<string>} */
    const segments = new Segments(
      label,
      Object.fromEntries(Object.entries(faces).map(([value, face]) => [value, [face]])),
      (value) => change({ [name]: value }, segments.element),
    );
    return segments;
  };
  const modes = choice(t("teach.board.mode"), "mode", {
    play: t("teach.board.mode.play"),
    figure: t("teach.board.mode.figure"),
    explain: t("teach.board.mode.explain"),
    edit: t("teach.board.mode.edit"),
    matrix: t("teach.board.mode.matrix"),
  });
  const methods = choice(t("teach.board.method"), "method", {
    "": t("teach.board.anyMethod"),
    ...Object.fromEntries(METHODS.map((method) => [method, methodTitle(t, method)])),
  });
  const looks = choice(t("teach.board.look"), "look", {
    "": t("teach.board.look.digits"),
    shapes: t("teach.board.look.shapes"),
    arrows: t("teach.board.look.arrows"),
  });
  const themes = choice(t("teach.board.theme"), "colours", {
    "": t("teach.board.theme.pupils"),
    light: t("teach.board.theme.light"),
    dark: t("teach.board.theme.dark"),
  });
  const tools = TOOLS.map((name) => ({
    name,
    ...tickBox(toolName(name), (isTicked) => {
      const others = current()
        .tools.split(" ")
        .filter((tool) => tool !== name);
      change({ tools: [...others, ...(isTicked ? [name] : [])].join(" ") });
    }),
  }));
  const toolbox = titled(
    html(
      "div",
      { class: "toolbox", role: "group", "aria-label": t("teach.board.tools") },
      ...tools.map(({ element }) => element),
    ),
  );
  /** @param {string} label @param {keyof Choices} name */
  const tick = (label, name, value = "yes") => ({
    name,
    ...tickBox(label, (isTicked) => change({ [name]: isTicked ? value : "" }, modes.element)),
  });
  const ask = tick(t("teach.board.askPossible"), "ask", "possible");
  const trail = tick(t("teach.board.showTrail"), "trail");
  const answer = tick(t("teach.board.showAnswer"), "answer");
  const numbers = tick(t("teach.board.numberLights"), "labels", "numbers");
  const pressable = tick(t("teach.board.pressable"), "pressable");
  /** @type {HTMLInputElement} */
  const title = html("input", {
    type: "text",
    dir: "auto",
    oninput: () => change({ label: title.value }),
  });
  const [methodField, lookField] = [titled(methods.element), titled(looks.element)];
  const more = [
    toolbox,
    ask.element,
    trail.element,
    field(t("teach.board.title"), title),
    lookField,
    titled(themes.element),
  ];

  return {
    element: stage(
      t("teach.board.optionsStage"),
      modes.element,
      methodField,
      answer.element,
      numbers.element,
      pressable.element,
      html(
        "details",
        {},
        html("summary", {}, t("teach.board.moreOptions")),
        html("div", { class: "stack" }, ...more),
      ),
    ),
    /** @param {Choices} choices */
    draw(choices) {
      const shown = showing(choices);
      modes.draw(shown.mode, (mode) => shown.modes.includes(mode));
      methods.draw(
        shown.method ?? "",
        (name) => !name || shown.methods.some((method) => method === name),
      );
      methodField.hidden = shown.mode !== "explain";
      for (const { name, box, element } of tools) {
        box.checked = choices.tools.split(" ").includes(name);
        element.hidden = !shown.tools.includes(name);
      }
      toolbox.hidden = shown.tools.length === 0;
      for (const { name, box } of [ask, trail, answer, numbers, pressable])
        box.checked = choices[name] !== "";
      answer.element.hidden = !shown.canMark;
      for (const { element } of [numbers, pressable]) element.hidden = shown.mode !== "figure";
      ask.element.hidden = !shown.canAsk;
      trail.element.hidden = shown.mode !== "play";
      if (title.value !== choices.label) title.value = choices.label;
      looks.draw(choices.look);
      lookField.hidden = !shown.hasLooks;
      themes.draw(choices.colours);
    },
  };
}
