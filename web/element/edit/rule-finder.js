// Finding the rule of the visitor's game from a press or two that they show.
import { edit, fit, pressRule } from "#wasm";
import { keyPhrase, pressWords } from "../../views/words.js";
import { linksPicture, teachBrush, withStep } from "./teaching.js";

/** @import { Brush, Editor } from "./editing.js" */

/** @param {Translate} t @param {Editor} editor @returns {Brush} */
export function ruleBrush(t, editor) {
  /** @type {number[]} The last is the one being shown. */
  const buttons = [];
  /** @type {number[][]} What each of them changed. */
  const changes = [];
  let question = t("solver.showAnyPress");
  /** @param {number} button @param {string} words */
  const ask = (button, words) => {
    buttons.push(button);
    changes.push([]);
    question = words;
  };

  function conclude() {
    if (changes.flat().length === 0) {
      question = t("solver.nothingMarked");
      return editor.redraw();
    }
    const { board } = editor.draft();
    const { rules, telling } = fit(board.puzzle, buttons, changes);
    if (telling !== undefined) {
      const name = keyPhrase(t, board.puzzle, telling);
      ask(telling, t("solver.tryAnotherPress", { name }));
      return editor.redraw();
    }
    const [rule] = rules;
    if (!rule) return teachEach();
    const isSame = JSON.stringify(rule) === JSON.stringify(pressRule(board.puzzle));
    if (!isSame) editor.change({ kind: "rule", rule });
    editor.use();
    editor.remark(
      t(isSame ? "solver.ruleWasRight" : "solver.ruleFound", { lights: pressWords(t, rule) }),
    );
  }

  function teachEach() {
    editor.change(() =>
      buttons.reduce(
        (board, button, index) => edit(board, { kind: "teach", button, lights: changes[index] }),
        editor.draft().board,
      ),
    );
    editor.use(teachBrush(t, editor, undefined, t("solver.noOneRule")));
  }

  return {
    tool: "rule",
    news: () => [t("solver.checkRuleHeadline"), t("solver.showPress")],
    show: () => ({ picture: linksPicture(editor.draft(), buttons.at(-1), changes.at(-1) ?? []) }),
    prompt: () => ({
      words: question,
      waitsForTap: buttons.length === 0,
      ways: {
        [t("solver.cancel")]: () => editor.use(),
        ...(buttons.length > 0 && { [t("solver.thatIsAll")]: conclude }),
      },
    }),
    touch(key) {
      if (buttons.length === 0) ask(key, t("solver.tapWhatChanged"));
      else changes.push(withStep(changes.pop() ?? [], key, editor.draft()));
      editor.redraw();
    },
  };
}
