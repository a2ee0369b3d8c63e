// The header's way to another language.
import { button, iconButton } from "../views/controls.js";
import { html } from "../views/dom.js";
import { LANGUAGES } from "../words/languages.js";
import { t } from "../words/page.js";
import { openDialog } from "./dialog.js";
import { reloadWith } from "./history.js";
import { lastChoice } from "./language-choice.js";

export function languageButton() {
  return iconButton(t("site.language"), "globe", () => {
    const choices = Object.entries(LANGUAGES).map(([code, name]) =>
      button(name, () => choose(code), {
        lang: code,
        "aria-current": code === t.code && "true",
      }),
    );
    openDialog(
      t("site.language"),
      html("div", { class: "languages" }, ...choices),
      html("p", { class: "note" }, t("site.modelMade")),
    );
  });
}

/** @param {string} code */
function choose(code) {
  lastChoice.write({ code });
  // The address has it too, since storage may be denied.
  reloadWith("lang", code);
}
