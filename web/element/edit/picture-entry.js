// Takes a board as a picture. The code that reads one is loaded when the first arrives.
import { html, update } from "../../views/dom.js";
import { welcomeFiles } from "../../views/file-chooser.js";
import { inThisLanguage, t } from "../../words/words.js";

/** @param {File} file Windows gives an iPhone's photos no type. */
export const isPicture = ({ type, name }) => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

/**
 * Hears of each picture that is pasted or dropped there.
 * @param {HTMLElement} zone
 * @param {(picture: File) => void} onPicture
 */
export function takePicturesIn(zone, onPicture) {
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    const picture = [...(data?.files ?? [])].find(isPicture);
    // A spreadsheet copies a picture of its cells along with their text.
    if (!picture || event.defaultPrevented || data?.getData("text/plain").includes("\t")) return;
    event.preventDefault();
    onPicture(picture);
  };
  update(zone, {
    onpaste: (event) => take(event, event.clipboardData),
    ondrop: (event) => take(event, event.dataTransfer),
    ondragover: welcomeFiles,
  });
}

export class PictureEntry {
  element = html("div", {
    class: "row",
    role: "group",
    "aria-label": t("solver.picture"),
    hidden: true,
  });
  /** @type {import("./picture/session.js").PictureSession | undefined} */
  session;
  #editor;

  /** @param {import("./editing.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    // A page may hand over a picture at any time.
    this.open = inThisLanguage(this.#open.bind(this));
  }

  /** @returns {import("./editing.js").SavedPicture | undefined} */
  get saved() {
    const photo = this.session?.photo;
    if (!photo?.isRead) return undefined;
    const { image, corners, doubtful, order } = photo;
    return structuredClone({ image, corners, doubtful, order });
  }

  /** @param {Blob | import("./editing.js").SavedPicture} source */
  async #open(source) {
    const read = inThisLanguage((/** @type {typeof import("./picture/session.js")} */ loaded) => {
      this.session ??= new loaded.PictureSession(this.#editor, this.element);
      return source instanceof Blob ? this.session.read(source) : this.session.restore(source);
    });
    const complain = inThisLanguage((/** @type {unknown} */ error) => {
      this.#editor.remark("");
      this.#editor.complain(error);
    });
    if (source instanceof Blob) this.#editor.remark(t("solver.readingPicture"));
    await import("./picture/session.js").then(read).catch(complain);
  }
}
