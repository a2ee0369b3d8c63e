// The ways to get a board or an activity to a class: a link, a QR code, a file, and code for a page.

import { unlessRefused } from "../../engine/refusal.js";
import { openDialog } from "../../site/dialog.js";
import { isLocal, shareable } from "../../site/links.js";
import { copyButton, textToCopy } from "../../views/clipboard.js";
import { html } from "../../views/dom.js";
import { download, fileName } from "../../views/download.js";
import { reportingButton } from "../../views/reporting-button.js";
import { t } from "../../words/page.js";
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

/** @param {Item} item */
export function handOut(item) {
  const { title, offlinePage, frameHeight, moreFiles = [], moreCode = [] } = item;
  const link = () => shareable(item.link());
  const address = unlessRefused(link);
  const project = () =>
    void openDialog(title, qrCode(link(), t("teach.handOut.qrPicture"))).classList.add("projected");
  const isHardToScan = unlessRefused(() => isDense(link())) ?? true;
  const page = async () => new Blob([await offlinePage()], { type: "text/html" });
  const frame = address && codeToCopy("iframe", iframeCode(address, title, frameHeight));
  return html(
    "div",
    { class: "hand-out" },
    address && textToCopy(t("teach.handOut.link"), address, 1),
    isLocal(shareable(location.href)) &&
      html("p", { class: "caution" }, t("teach.handOut.localWarning")),
    copyButton(t, t("teach.handOut.copyLink"), link, {
      note: t("teach.handOut.copyLinkNote"),
      class: "button primary",
    }).element,
    reportingButton(t, t("teach.handOut.showQr"), project, {
      note: isHardToScan ? t("teach.handOut.qrTooDense") : t("teach.handOut.showQrNote"),
    }).element,
    saveButton(
      t("teach.handOut.saveOffline"),
      t("teach.handOut.saveOfflineNote"),
      `${fileName(title)}.html`,
      page,
    ),
    ...moreFiles,
    html("details", {}, html("summary", {}, t("teach.handOut.codeForPage")), frame, ...moreCode),
  );
}

/** @param {string} label @param {string} note @param {string} name @param {() => Promise<Blob>} make */
export function saveButton(label, note, name, make) {
  const save = async () => {
    download(name, await make());
    return t("teach.handOut.savedAs", { file: name });
  };
  return reportingButton(t, label, save, { note }).element;
}

/** @param {"iframe" | "element"} kind @param {string} code */
export function codeToCopy(kind, code) {
  const note = t(`teach.handOut.codeNote.${kind}`);
  const copy = copyButton(t, t(`teach.handOut.copyCode.${kind}`), () => code, { note });
  const box = textToCopy(t(`teach.handOut.code.${kind}`), code);
  return html("div", { class: "code" }, box, copy.element);
}
