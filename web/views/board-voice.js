// Gives any board a voice and its letter keys, which work only while it has the focus.
import { boardWords, changeWords, reachWords, rowWords } from "./board-words.js";
import { html, setChildren } from "./dom.js";
import { lightOf } from "./key.js";
import { keyOf } from "./picture.js";

/** @import { BoardView, Handlers, Picture } from "./picture.js" */

/** @type {Record<string, { does: string, words: typeof rowWords }>} */
const READINGS = {
  l: { does: "Read this row", words: rowWords },
  b: { does: "Read the board", words: boardWords },
  n: { does: "Read what this changes", words: reachWords },
};

/**
 * @param {import("#wasm").Description} puzzle
 * @param {Handlers} handlers
 * @param {(handlers: Handlers) => BoardView} create
 * @returns {BoardView}
 */
export function withVoice(puzzle, handlers, create) {
  const { onActivate, shortcuts } = handlers;
  /** @type {Picture | undefined} */
  let shown;
  /** @type {number | undefined} */
  let pressedKey;
  const view = create({
    ...handlers,
    onActivate:
      onActivate &&
      ((button) => {
        pressedKey = keyOf(puzzle, button);
        onActivate(button);
        pressedKey = undefined;
      }),
  });
  const voice = html("p", { class: "unseen", "aria-live": "polite" });
  const keyList = html("dl", { class: "key-list", hidden: true, "aria-hidden": "true" });
  /** @param {string} words In a new node, so that the same words are said again. */
  const say = (words) => setChildren(voice, html("span", {}, words));

  const listKeys = () => {
    const letters = Object.entries({ ...shortcuts?.(), ...READINGS });
    const keys = [
      ["Arrows", "Move"],
      ...letters.map(([letter, { does }]) => [letter.toUpperCase(), does]),
    ];
    setChildren(
      keyList,
      ...keys.flatMap(([key, does]) => [html("dt", {}, key), html("dd", {}, does)]),
    );
    say(keys.map(([key, does]) => `${key}: ${does}.`).join(" "));
  };
  view.element.addEventListener("keydown", (event) => {
    const [key, letter] = [lightOf(event.target), letterOf(event)];
    if (key === undefined || !shown || event.key === "Shift") return;
    keyList.hidden = letter !== "?" || !keyList.hidden;
    const [reading, shortcut] = [READINGS[letter], shortcuts?.()[letter]];
    if (!reading && !shortcut && letter !== "?") return;
    event.preventDefault();
    if (reading) say(reading.words(puzzle, shown, key));
    else if (shortcut) shortcut.use();
    else listKeys();
  });
  view.element.addEventListener("focusout", () => {
    keyList.hidden = true;
  });
  const tip = html("p", { class: "key-tip", "aria-hidden": "true" }, "? lists the keys");
  view.element.append(voice, tip, keyList);

  return {
    element: view.element,
    reveal: (key) => view.reveal(key),
    draw(picture) {
      const news = onActivate && shown && changeWords(puzzle, shown.cells, picture, pressedKey);
      if (news) say(news);
      shown = picture;
      view.draw(picture);
    },
  };
}

/**
 * Ctrl+Z and Ctrl+Y stand for U and Y. Any other combination is the browser's.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = key.length === 1 && !altKey ? key.toLowerCase() : "";
  if (!ctrlKey && !metaKey) return letter;
  return { z: shiftKey ? "y" : "u", y: "y" }[letter] ?? "";
}
