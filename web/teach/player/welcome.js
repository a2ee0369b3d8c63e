// A pupil's first screen, which asks for a name.
import { button, row } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { counted } from "../../views/words.js";
import { LONGEST_NAME, normalised, tidied } from "../activity/deals.js";
import { entry } from "../entry.js";

/**
 * @param {import("../activity/format.js").Activity} activity
 * @param {string[]} earlier Those who have worked on this device.
 * @param {(name: string) => void} onStart
 */
export function welcome({ tasks }, earlier, onStart) {
  const input = html("input", {
    type: "text",
    id: "pupil-name",
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    "data-lead": true,
  });
  const start = (/** @type {string} */ name) => {
    if (normalised(name)) return onStart(tidied(name));
    input.value = "";
    input.reportValidity();
  };
  const dealing = tasks.some(({ par }) => par)
    ? " Your name deals your boards, so spell it the same way each time."
    : "";
  return html(
    "section",
    { class: "end" },
    html("label", { for: "pupil-name", class: "big" }, "Your name or ID"),
    entry(input, "Start", start),
    html(
      "p",
      { class: "note" },
      `${counted(tasks.length, "task")}.${dealing} Nothing leaves this device until you hand it in.`,
    ),
    row(...earlier.map((name) => button(`Carry on as ${name}`, () => onStart(name)))),
  );
}
