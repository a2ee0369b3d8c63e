import { button } from "./controls.js";
import { html } from "./dom.js";

/**
 * A button that chooses files.
 * @param {string} label
 * @param {(files: File[]) => void} onFiles It gets at least one.
 * @param {{ multiple?: boolean, dropZone?: HTMLElement }} [options]
 */
export function fileChooser(label, onFiles, { multiple, dropZone } = {}) {
  const onchange = () => {
    const files = [...(input.files ?? [])];
    // Choosing the same file again must count as a change.
    input.value = "";
    if (files.length > 0) onFiles(files);
  };
  /** @type {HTMLInputElement} */
  const input = html("input", { type: "file", hidden: true, multiple, onchange });
  dropZone?.addEventListener("dragover", welcomeFiles);
  dropZone?.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  });
  const choose = () => input.click();
  return { element: html("span", {}, button(label, choose), input), choose };
}

/** @param {DragEvent} event Unless a drag is welcomed, the browser opens what is dropped. */
export function welcomeFiles(event) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}
