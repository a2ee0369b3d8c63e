// The solver's editor in a dialog: the one way to make a puzzle or a board of one's own.
import { button, enable, row } from "../views/controls.js";
import { html, setChildren } from "../views/dom.js";
import { messageOf } from "../views/words.js";
import { lightsOut } from "./board.js";
import { openDialog } from "./dialog.js";

/**
 * @import { LightsOutElement } from "../element/element.js"
 * @typedef {{ board: import("#wasm").Board, look: string | undefined }} Made
 */

/**
 * @param {string} title
 * @param {import("../views/dom.js").Attributes} start The element's attributes.
 * @param {object} use
 * @param {string} use.action
 * @param {(made: Made) => void} [use.onUse]
 * @param {(made: Made, editor: LightsOutElement) => string} use.onChange Returns what the action would do, or throws why it cannot.
 */
export function openEditor(title, start, { action, onUse, onChange }) {
  const editor = lightsOut({ ...start, mode: "edit", tools: "", ongamechange: follow });
  editor.append(html("span", { slot: "play-this" }));
  const note = html("p", { class: "note", "aria-live": "polite" });
  const made = () => ({
    board: /** @type {Made["board"]} */ (editor.board),
    look: editor.getAttribute("look") ?? undefined,
  });
  const finish = () => {
    dialog.close();
    onUse?.(made());
  };
  const done = button(action, finish, { class: "button primary" });

  function follow() {
    try {
      setChildren(note, onChange(made(), editor));
      enable(done, true);
    } catch (error) {
      setChildren(note, html("span", { class: "failure" }, messageOf(error)));
      enable(done, false);
    }
  }
  new MutationObserver(follow).observe(editor, { attributeFilter: ["look"] });
  const dialog = openDialog(title, editor, row(note, done));
  dialog.classList.add("editor");
  follow();
}
