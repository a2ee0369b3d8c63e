// dist/lights-out.html: one board, with the wasm inside, that reports to the page around it.
import "../../engine/packed-wasm.js";
import "#words/inside.js";
import { LightsOutElement } from "../../element/element.js";
import { applySettings, BOARD_SETTINGS, gatherSettings, modeOf } from "../../element/settings.js";
import { unlessRefused } from "../../engine/refusal.js";
import { currentLink } from "../../site/links.js";
import { update } from "../../views/dom.js";
import { t } from "../../words/page.js";
import { fitFrame } from "./fit.js";

// A downloaded copy has its settings as attributes. A query that names a board replaces its board.
const element = /** @type {LightsOutElement} */ (document.querySelector("lights-out"));
const link = currentLink();
if (BOARD_SETTINGS.some((name) => link.has(name))) {
  for (const name of BOARD_SETTINGS) element.removeAttribute(name);
}
const settings = gatherSettings((name) => link.get(name) ?? element.getAttribute(name));
applySettings(element, settings);
document.title = settings.label || document.title;
customElements.define("lights-out", LightsOutElement);
// Another long link differs only in its fragment.
addEventListener("hashchange", () => location.reload());

if (parent === window) {
  // On its own it is the whole page, so the board takes the window and the page takes its colour.
  element.style.setProperty("--lights-out-size", "clamp(260px, 100dvh - 210px, 640px)");
  element.style.setProperty("--lights-out-background", "transparent");
  Object.assign(document.documentElement.style, {
    colorScheme: settings.theme || "light dark",
    background: "Canvas",
  });
  // A clicker must work with no click first.
  if (unlessRefused(() => modeOf(t, settings)) === "explain")
    element.ready.then(() => element.focus());
} else {
  // The messages hold nothing private, and a sandboxed frame cannot know its host's origin.
  const send = (/** @type {object} */ message) => parent.postMessage(message, "*");
  for (const type of ["press", "solved", "gamechange", "answered"]) {
    element.addEventListener(type, (event) =>
      send({ type: `lights-out:${type}`, .../** @type {CustomEvent} */ (event).detail }),
    );
  }
  const canFill = () =>
    unlessRefused(() =>
      modeOf(
        t,
        gatherSettings((name) => element.getAttribute(name)),
      ),
    ) !== "edit";
  const refit = fitFrame(element, canFill, (height) => {
    send({ type: "lights-out:resize", height });
    send({ subject: "lti.frameResize", height });
  });
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.type !== "lights-out:set") return;
    // Any other attribute, such as a handler, would give the parent this origin.
    for (const [name, value] of Object.entries(data.attributes ?? {})) {
      if (!LightsOutElement.observedAttributes.some((own) => own === name)) continue;
      update(element, {
        [name]: value === true || (value !== null && value !== false && String(value)),
      });
    }
    element.ready.then(refit);
  });
}
