// Takes a board as a picture. The code that reads one is loaded when the first arrives.
import { html } from "../../views/dom.js";
import { welcomeFiles } from "../../views/file-chooser.js";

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
  zone.addEventListener("paste", (event) => take(event, event.clipboardData));
  zone.addEventListener("drop", (event) => take(event, event.dataTransfer));
  zone.addEventListener("dragover", welcomeFiles);
}

export class PictureEntry {
  element = html("div", { class: "row", role: "group", "aria-label": "Picture", hidden: true });
  /** @type {import("./picture/session.js").PictureSession | undefined} */
  session;
  #editor;

  /** @param {import("./editing.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @returns {import("./editing.js").SavedPicture | undefined} */
  get saved() {
    const photo = this.session?.photo;
    if (!photo?.isRead) return undefined;
    const { image, corners, doubtful, order } = photo;
    return structuredClone({ image, corners, doubtful, order });
  }

  /** @param {Blob | import("./editing.js").SavedPicture} source */
  async open(source) {
    try {
      if (source instanceof Blob) this.#editor.remark("Reading the picture…");
      const { PictureSession } = await import("./picture/session.js");
      this.session ??= new PictureSession(this.#editor, this.element);
      await (source instanceof Blob ? this.session.read(source) : this.session.restore(source));
    } catch (error) {
      this.#editor.remark("");
      this.#editor.complain(error);
    }
  }
}
