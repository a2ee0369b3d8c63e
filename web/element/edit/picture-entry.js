// Takes a board as a picture. The code that reads one is loaded when the first arrives.
import { html, update } from "../../views/dom.js";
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
  update(zone, {
    onpaste: (event) => take(event, event.clipboardData),
    ondrop: (event) => take(event, event.dataTransfer),
    ondragover: welcomeFiles,
  });
}

export class PictureEntry {
  /** @type {import("./picture/session.js").PictureSession | undefined} */
  session;
  #t;
  #editor;

  /** @param {Translate} t @param {import("./editing.js").Editor} editor */
  constructor(t, editor) {
    this.#t = t;
    this.#editor = editor;
    const label = t("solver.picture");
    this.element = html("div", { class: "row", role: "group", "aria-label": label, hidden: true });
  }

  /** @param {Blob | import("./editing.js").SavedPicture} source */
  async open(source) {
    if (source instanceof Blob) this.#editor.remark(this.#t("solver.readingPicture"));
    try {
      const session = await this.#loadSession();
      await (source instanceof Blob ? session.read(source) : session.restore(source));
    } catch (error) {
      this.#editor.remark("");
      this.#editor.complain(error);
    }
  }

  /** @param {import("./editing.js").Draft} draft It may have a picture from before a change of language. */
  draw({ photo }) {
    if (photo && !this.session) this.#loadSession().then(this.#editor.redraw);
    this.session?.draw();
  }

  async #loadSession() {
    const { PictureSession } = await import("./picture/session.js");
    this.session ??= new PictureSession(this.#t, this.#editor, this.element);
    return this.session;
  }
}
