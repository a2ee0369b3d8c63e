// Sends a link through the device's own sheet, or else copies it.

import { copy, textToCopy } from "../views/clipboard.js";
import { t } from "../words/page.js";
import { openDialog } from "./dialog.js";
import { toast } from "./toast.js";

/** @param {{ text?: string, url: string }} message @param {string} copied What to say if it is copied. */
export async function share(message, copied) {
  try {
    return await navigator.share(message);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  const text = [message.text, message.url].filter(Boolean).join("\n");
  if (await copy(text)) return toast(copied);
  const box = textToCopy(t("site.textToCopy"), text);
  openDialog(t("site.copyThis"), box);
  box.focus();
}
