import { iconButton } from "../views/controls.js";
import { html } from "../views/dom.js";
import { t } from "../words/page.js";
import { catchBack } from "./history.js";

/**
 * Opens a modal dialog, which Back closes, and which is removed when it closes.
 * @param {string} title
 * @param {import("../views/dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const heading = html(
    "div",
    { class: "heading" },
    html("h2", {}, title),
    iconButton(t("site.close"), "close", () => dialog.close()),
  );
  let isOnBackdrop = false;
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    {
      "aria-label": title,
      onclose: () => {
        release();
        dialog.remove();
      },
      // Only the backdrop is the dialog itself: its content fills it.
      onpointerdown: ({ target }) => {
        isOnBackdrop = target === dialog;
      },
      // Closing any sooner would let the tap through to the page.
      onclick: ({ target }) => isOnBackdrop && target === dialog && dialog.close(),
    },
    html("div", {}, heading, ...content),
  );
  const release = catchBack(() => dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
