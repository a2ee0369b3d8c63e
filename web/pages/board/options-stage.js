// The second thing to choose: what pupils see of the board, and what they can do with it.
import { TOOLS } from "../../element/settings.js";
import { stage, titled } from "../../teach/form.js";
import { Segments } from "../../views/choices.js";
import { field, tickBox } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { METHODS } from "../../views/methods.js";
import { capitalised } from "../../views/words.js";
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
  const modes = choice("Show", "mode", {
    play: "Game",
    figure: "Figure",
    explain: "Explain",
    edit: "Solver",
    matrix: "Matrix",
  });
  const methods = choice("Method", "method", {
    "": "Pupil's choice",
    ...Object.fromEntries(Object.entries(METHODS).map(([name, { title }]) => [name, title])),
  });
  const looks = choice("Show states as", "look", {
    "": "Digits",
    shapes: "Colours",
    arrows: "Arrows",
  });
  const themes = choice("Theme", "colours", { "": "The pupil's", light: "Light", dark: "Dark" });
  const tools = TOOLS.map((name) => ({
    name,
    ...tickBox(capitalised(name), (isTicked) => {
      const others = current()
        .tools.split(" ")
        .filter((tool) => tool !== name);
      change({ tools: [...others, ...(isTicked ? [name] : [])].join(" ") });
    }),
  }));
  const toolbox = titled(
    html(
      "div",
      { class: "toolbox", role: "group", "aria-label": "Tools" },
      ...tools.map(({ element }) => element),
    ),
  );
  /** @param {string} label @param {keyof Choices} name */
  const tick = (label, name, value = "yes") => ({
    name,
    ...tickBox(label, (isTicked) => change({ [name]: isTicked ? value : "" }, modes.element)),
  });
  const ask = tick("Ask “Is it possible?”", "ask", "possible");
  const trail = tick("Mark the presses made", "trail");
  const answer = tick("Ring a solution, or outline the proof that there is none", "answer");
  const numbers = tick("Number the lights", "labels", "numbers");
  const pressable = tick("Let readers press it", "pressable");
  /** @type {HTMLInputElement} */
  const title = html("input", { type: "text", oninput: () => change({ label: title.value }) });
  const [methodField, lookField] = [titled(methods.element), titled(looks.element)];
  const more = [
    toolbox,
    ask.element,
    trail.element,
    field("Title", title),
    lookField,
    titled(themes.element),
  ];

  return {
    element: stage(
      "2. What pupils see",
      modes.element,
      methodField,
      answer.element,
      numbers.element,
      pressable.element,
      html(
        "details",
        {},
        html("summary", {}, "Tools, title and more"),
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
