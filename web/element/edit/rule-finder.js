// Finding the rule of the visitor's game from a press or two that they show.
import { edit, fit, pressRule } from "#wasm";
import { keyPhrase, pressWords } from "../../views/words.js";
import { linksPicture, teachBrush, withStep } from "./teaching.js";

/** @import { Brush, Editor } from "./editing.js" */

/** @param {Editor} editor @returns {Brush} */
export function ruleBrush(editor) {
  /** @type {number[]} The last is the one being shown. */
  const buttons = [];
  /** @type {number[][]} What each of them changed. */
  const changes = [];
  let question =
    "Make any press in your game, see what changes, and undo it. Tap that button here.";
  /** @param {number} button @param {string} words */
  const ask = (button, words) => {
    buttons.push(button);
    changes.push([]);
    question = `${words} each light that changed, the button too if it did.`;
  };

  function conclude() {
    if (changes.flat().length === 0) {
      question = "Nothing is marked yet. Tap each light that changed.";
      return editor.redraw();
    }
    const { board } = editor.draft();
    const { rules, telling } = fit(board.puzzle, buttons, changes);
    if (telling !== undefined) {
      const name = keyPhrase(board.puzzle, telling);
      ask(telling, `More than one rule may fit. Try ${name} in your game, and tap`);
      return editor.redraw();
    }
    const [rule] = rules;
    if (!rule) return teachEach();
    const isSame = JSON.stringify(rule) === JSON.stringify(pressRule(board.puzzle));
    if (!isSame) editor.change({ kind: "rule", rule });
    editor.use();
    editor.remark(
      `${isSame ? "The rule was right" : "Found it"}: a press changes ${pressWords(rule)}.`,
    );
  }

  function teachEach() {
    editor.change(() =>
      buttons.reduce(
        (board, button, index) => edit(board, { kind: "teach", button, lights: changes[index] }),
        editor.draft().board,
      ),
    );
    editor.use(
      teachBrush(editor, undefined, "No one rule does that, so show the other buttons too. "),
    );
  }

  return {
    tool: "rule",
    news: () => ["Check the rule.", "Show a press from your game."],
    show: () => ({ picture: linksPicture(editor.draft(), buttons.at(-1), changes.at(-1) ?? []) }),
    prompt: () => ({
      words: question,
      waitsForTap: buttons.length === 0,
      ways: { Cancel: () => editor.use(), ...(buttons.length > 0 && { "That is all": conclude }) },
    }),
    touch(key) {
      if (buttons.length === 0) ask(key, "Now tap");
      else changes.push(withStep(changes.pop() ?? [], key, editor.draft()));
      editor.redraw();
    },
  };
}
