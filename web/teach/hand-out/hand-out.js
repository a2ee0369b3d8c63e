// The ways to get a board or an activity to a class: a link, a QR code, a file, and code for a page.
import { attempt } from "../../engine/attempt.js";
import { openDialog } from "../../site/dialog.js";
import { isLocal, shareable } from "../../site/links.js";
import { copyButton, textToCopy } from "../../views/clipboard.js";
import { html } from "../../views/dom.js";
import { download, fileName } from "../../views/download.js";
import { reportingButton } from "../../views/reporting-button.js";
import { isDense, qrCode } from "../qr.js";
import { iframeCode } from "./markup.js";

/**
 * @typedef {object} Item
 * @property {string} title
 * @property {() => string} link It throws if the item is too large for one.
 * @property {() => Promise<string>} offlinePage
 * @property {number} frameHeight
 * @property {HTMLElement[]} [moreFiles]
 * @property {HTMLElement[]} [moreCode]
 */

const LOCAL_WARNING =
  "This site is on your own computer, so its links and code work only here. Saved files work anywhere. For the room's network, start it with “npm start -- --host”.";
const DENSE =
  "This one is too dense to scan from across a room. Send the link, or shorten the prompts.";

/** @param {Item} item */
export function handOut(item) {
  const { title, offlinePage, frameHeight, moreFiles = [], moreCode = [] } = item;
  const link = () => shareable(item.link());
  const address = attempt(link);
  const project = () =>
    void openDialog(title, qrCode(link(), "QR code of the link")).classList.add("projected");
  const isHardToScan = attempt(() => isDense(link())) ?? true;
  const page = async () => new Blob([await offlinePage()], { type: "text/html" });
  const frame =
    address &&
    codeToCopy(
      "Iframe",
      "For Canvas, Moodle and most page editors.",
      iframeCode(address, title, frameHeight),
    );
  return html(
    "div",
    { class: "hand-out" },
    address && textToCopy("Link for pupils", address, 1),
    isLocal(shareable(location.href)) && html("p", { class: "caution" }, LOCAL_WARNING),
    copyButton("Copy link", link, { note: "Send it, or post it.", class: "button primary" })
      .element,
    reportingButton("Show QR code", project, {
      note: isHardToScan ? DENSE : "Project it, for tablets and phones.",
    }).element,
    saveButton(
      "Save offline file",
      "One file that needs no internet.",
      `${fileName(title)}.html`,
      page,
    ),
    ...moreFiles,
    html("details", {}, html("summary", {}, "Code for your page"), frame, ...moreCode),
  );
}

/** @param {string} label @param {string} note @param {string} name @param {() => Promise<Blob>} make */
export function saveButton(label, note, name, make) {
  const save = async () => {
    download(name, await make());
    return `Saved as ${name}.`;
  };
  return reportingButton(label, save, { note }).element;
}

/** @param {string} name @param {string} note @param {string} code */
export function codeToCopy(name, note, code) {
  const copy = copyButton(`Copy ${name.toLowerCase()}`, () => code, { note });
  return html("div", { class: "code" }, textToCopy(`${name} code`, code), copy.element);
}
