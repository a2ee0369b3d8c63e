// The codes that have come in for one activity, class by class.
import { view } from "../../site/history.js";
import { store } from "../../site/storage.js";
import { codesIn } from "../../teach/activity/code.js";
import { digest } from "../../teach/activity/seal.js";
import { t } from "../../words/words.js";

/** @import { Received } from "./results.js" */

const LONGEST_TEXT = 2_000_000;
const MOST_CODES = 1000;
/** By how they start. */
const PACKED_FILES = /** @type {const} */ ([
  ["PK\x03\x04", "zip"],
  ["%PDF", "pdf"],
]);

export class Inbox {
  /** @type {import("../../site/storage.js").Folder<Received>} */
  #codes;
  /** @type {import("../../site/storage.js").Stored<{ group: string }>} */
  #latest;

  /** @param {string} id The activity's. */
  constructor(id) {
    this.#codes = store.folder(`handed-in/${id}`, ({ code }) => typeof code === "string");
    this.#latest = store.record(`class/${id}`, ({ group }) => typeof group === "string");
    // Each tab then keeps to its own class.
    this.group = view.read().group ?? this.#latest.read()?.group ?? "";
  }

  /** The class on show. The first has no name. @returns {string} */
  get group() {
    return view.read().group;
  }

  set group(group) {
    view.write({ group });
    if (group || this.#latest.read()) this.#latest.write({ group });
  }

  get groups() {
    const named = this.#codes.entries().map(([, { group = "" }]) => group);
    return [...new Set(["", ...named, this.group])].sort();
  }

  get entries() {
    return this.#codes.entries().filter(([, { group = "" }]) => group === this.group);
  }

  /**
   * Returns the codes, or throws what was wrong.
   * @param {string} text
   * @param {string} [source]
   */
  take(text, source) {
    const codes = text.length > LONGEST_TEXT ? undefined : codesIn(text);
    if (!codes || codes.length > MOST_CODES)
      throw new Error(
        source
          ? t("marking.tooMuchInFile", { file: source, most: MOST_CODES })
          : t("marking.tooMuchInText", { most: MOST_CODES }),
      );
    if (codes.length === 0)
      throw new Error(
        source ? t("marking.noCodeInFile", { file: source }) : t("marking.noCodeInText"),
      );
    const [group, received] = [this.group || undefined, Date.now()];
    // Within one paste, the later code came later.
    for (const [index, code] of codes.entries())
      this.keep({ code, source, group, received: received + index / MOST_CODES });
    return codes;
  }

  /** @param {File} file */
  async takeFile(file) {
    const start = await file.slice(0, 4).text();
    for (const [signature, kind] of PACKED_FILES)
      if (start === signature) throw new Error(t(`marking.packed.${kind}`, { file: file.name }));
    if (file.size > LONGEST_TEXT) throw new Error(t("marking.fileTooLarge", { file: file.name }));
    this.take(await file.text(), file.name);
  }

  /** @param {Received} received */
  keep({ code, source, group, received, chosen }) {
    const record = this.#recordOf({ code, group });
    record.write({ code, source, group, received, chosen: chosen ?? record.read()?.chosen });
  }

  /** @param {Received} received */
  remove(received) {
    this.#recordOf(received).remove();
  }

  /** @param {Received} received */
  #recordOf({ code, group = "" }) {
    return this.#codes.at(digest(code + group));
  }
}
