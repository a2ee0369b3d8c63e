// Hands out one board, which can also be an element on a teacher's own page.

import { figureSettings } from "../../element/figure/figure-settings.js";
import { lookOf, startingBoard } from "../../element/settings.js";
import { linkTo, shareable } from "../../site/links.js";
import { codeToCopy, handOut, saveButton } from "../../teach/hand-out/hand-out.js";
import { offlineCopy, tagCode } from "../../teach/hand-out/markup.js";
import { html } from "../../views/dom.js";
import { fileName } from "../../views/download.js";
import { figure } from "../../views/figure.js";

const SINGLE_FILE = "lights-out.html";

/** @param {import("./choices.js").Attributes} attributes */
export function boardHandOut(attributes) {
  const title = attributes.label ?? "Lights Out";
  const given = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
  const script = tagCode("script", { type: "module", src: shareable(linkTo("lights-out.js", {})) });
  return handOut({
    title,
    link: () => linkTo(SINGLE_FILE, new URLSearchParams(given)),
    offlinePage: () => offlineCopy(SINGLE_FILE, title, "lights-out", attributes),
    frameHeight: attributes.mode === "figure" ? 300 : 620,
    moreFiles: attributes.mode === "figure" ? svgButtons(title, attributes) : [],
    moreCode: [
      codeToCopy(
        "Element",
        "For your own HTML, on a web server.",
        `${script}\n${tagCode("lights-out", attributes)}`,
      ),
      html("a", { href: "example.html", class: "note" }, "See an example article"),
    ],
  });
}

/** @param {string} title @param {import("./choices.js").Attributes} attributes */
function svgButtons(title, attributes) {
  /** @param {boolean} print */
  const file = (print) => async () => {
    const board = startingBoard(attributes);
    const { marks, highlight = [], labels } = figureSettings(attributes, board).drawn;
    const options = { marks, highlight: [...highlight], labels, look: lookOf(attributes), print };
    return new Blob([figure(board, options)], { type: "image/svg+xml" });
  };
  const name = fileName(title);
  return [
    saveButton("Save SVG", "In colour, for slides and pages.", `${name}.svg`, file(false)),
    saveButton("Save SVG for print", "In black and white.", `${name}-print.svg`, file(true)),
  ];
}
