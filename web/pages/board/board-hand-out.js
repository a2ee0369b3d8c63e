// Hands out one board, which can also be an element on a teacher's own page.
import { linkTo } from "../../site/links.js";
import { codeToCopy, handOut } from "../../teach/hand-out/hand-out.js";
import { offlineCopy, tagCode } from "../../teach/hand-out/markup.js";
import { html } from "../../views/dom.js";

const SINGLE_FILE = "lights-out.html";

/** @param {import("./choices.js").Attributes} attributes */
export function boardHandOut(attributes) {
  const title = attributes.label ?? "Lights Out";
  const given = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
  const script = tagCode("script", { type: "module", src: linkTo("lights-out.js", {}) });
  return handOut({
    title,
    link: () => linkTo(SINGLE_FILE, new URLSearchParams(given)),
    offlinePage: () => offlineCopy(SINGLE_FILE, title, "lights-out", attributes),
    frameHeight: 620,
    moreCode: [
      codeToCopy(
        "Element",
        "For your own HTML, on a web server.",
        `${script}\n${tagCode("lights-out", attributes)}`,
      ),
      html("a", { href: "example.html", class: "note" }, "See an example lesson"),
    ],
  });
}
