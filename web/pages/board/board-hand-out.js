// Hands out one board, which can also be an element on a teacher's own page.

import { figureSettings } from "../../element/figure/figure-settings.js";
import { lookOf, startingBoard } from "../../element/settings.js";
import { linkTo, shareable, withoutLanguage } from "../../site/links.js";
import { codeToCopy, handOut, saveButton } from "../../teach/hand-out/hand-out.js";
import { offlineCopy, tagCode } from "../../teach/hand-out/markup.js";
import { html } from "../../views/dom.js";
import { fileName } from "../../views/download.js";
import { figure } from "../../views/figure.js";
import { t } from "../../words/page.js";

const SINGLE_FILE = "lights-out.html";

/** @param {import("./choices.js").Attributes} chosen */
export function boardHandOut(chosen) {
  const { code } = t;
  /** @type {typeof chosen} */
  const attributes = { ...chosen, lang: code === "en" ? undefined : code };
  const title = attributes.label ?? t("teach.board.defaultTitle");
  const given = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
  const link = () => linkTo(SINGLE_FILE, new URLSearchParams(given));
  const src = shareable(withoutLanguage(linkTo("lights-out.js", {})));
  const script = tagCode("script", { type: "module", src });
  return handOut({
    title,
    link: () => (attributes.lang ? link() : withoutLanguage(link())),
    offlinePage: () => offlineCopy(SINGLE_FILE, title, "lights-out", attributes),
    frameHeight: attributes.mode === "figure" ? 300 : 620,
    moreFiles: attributes.mode === "figure" ? svgButtons(title, attributes) : [],
    moreCode: [
      codeToCopy("element", `${script}\n${tagCode("lights-out", attributes)}`),
      html("a", { href: linkTo("example.html", {}), class: "note" }, t("teach.board.seeExample")),
    ],
  });
}

/** @param {string} title @param {import("./choices.js").Attributes} attributes */
function svgButtons(title, attributes) {
  /** @param {boolean} print */
  const file = (print) => async () => {
    const board = startingBoard(t, attributes);
    const { marks, highlight = [], labels } = figureSettings(t, attributes, board).drawn;
    const options = {
      marks,
      highlight: [...highlight],
      labels,
      look: lookOf(t, attributes),
      print,
    };
    return new Blob([figure(t, board, options)], { type: "image/svg+xml" });
  };
  const name = fileName(title);
  return [
    saveButton(t("teach.board.saveSvg"), t("teach.board.saveSvgNote"), `${name}.svg`, file(false)),
    saveButton(
      t("teach.board.savePrintSvg"),
      t("teach.board.savePrintSvgNote"),
      `${name}-${fileName(t("teach.board.printFileEnding"))}.svg`,
      file(true),
    ),
  ];
}
