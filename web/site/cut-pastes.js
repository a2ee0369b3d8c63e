// A browser cuts a paste to a field's `maxlength` without a word.
import { t } from "../words/page.js";
import { toast } from "./toast.js";

export function tellOfCutPastes() {
  addEventListener("paste", (event) => {
    const [field] = event.composedPath();
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
    const { maxLength, value, selectionStart, selectionEnd } = field;
    const kept = value.length - (Number(selectionEnd) - Number(selectionStart));
    const pasted = event.clipboardData?.getData("text/plain").trimEnd().replaceAll("\r", "") ?? "";
    if (maxLength >= 0 && kept + pasted.length > maxLength)
      toast(t("site.pasteCut", { most: maxLength }));
  });
}
