// Boards that are pasted or dropped anywhere on the solver, as pictures or as text.
import { update } from "../../views/dom.js";
import { welcomeFiles } from "../../views/file-chooser.js";

/** @param {File} file Windows gives an iPhone's photos no type. */
const isPicture = ({ type, name }) => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

/** A file is text unless it is a picture. Other data must say that it is. @param {Blob} data */
export const isText = (data) =>
  data instanceof File ? !isPicture(data) : data.type.startsWith("text/");

/** @param {HTMLElement} zone @param {(board: Blob) => void} onBoard */
export function takeBoardsIn(zone, onBoard) {
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    const board = data && !event.defaultPrevented && boardIn(data, event.composedPath()[0]);
    if (!board) return;
    event.preventDefault();
    onBoard(board);
  };
  update(zone, {
    onpaste: (event) => take(event, event.clipboardData),
    ondrop: (event) => take(event, event.dataTransfer),
    ondragover: welcomeFiles,
  });
}

/** @param {DataTransfer} data @param {EventTarget} target */
function boardIn(data, target) {
  const [files, text] = [[...data.files], data.getData("text/plain")];
  // A spreadsheet copies a picture of its cells along with their text.
  if (files.length > 0 && !text.includes("\t")) return files.find(isPicture) ?? files[0];
  const isField = target instanceof Element && target.matches("textarea, input[type=text]");
  return text.trim() && !isField ? new Blob([text], { type: "text/plain" }) : undefined;
}
