// The solver: the visitor gives the board, the goal and the presses, and sees the answer as they go.
import { describe, edit } from "#wasm";
import { button, enable, iconButton, row } from "../../views/controls.js";
import { html, setChildren } from "../../views/dom.js";
import { geometryOf } from "../../views/geometry.js";
import { SearchBar } from "../../views/search-bar.js";
import { figure } from "../../views/words.js";
import { ExplainScreen } from "../explain/explain-screen.js";
import { unplayed, usableOperations } from "../game-data.js";
import { MatrixScreen } from "../matrix/matrix-screen.js";
import { PlayScreen } from "../play/play-screen.js";
import { Answer } from "./answer.js";
import { AnswerList } from "./answer-list.js";
import { BoardStep, frameOf } from "./board-step.js";
import { goalBrush, holesBrush, lightsBrush, teachBrush } from "./brushes.js";
import { EarlierBoards } from "./earlier-boards.js";
import { EditorBoard } from "./editor-board.js";
import { Extras } from "./extras.js";
import { GoalStep } from "./goal-step.js";
import { PressStep } from "./press-step.js";
import { StartingChoice } from "./starting-choice.js";
import { TextEntry } from "./text-entry.js";

/**
 * @import { Board } from "#wasm"
 * @import { Editor, Tool } from "./editing.js"
 */

const BRUSHES = { lights: lightsBrush, holes: holesBrush, goal: goalBrush, teach: teachBrush };
/** A board of up to this many rows stays in view on a phone, above the controls that scroll. */
const COMPACT_ROWS = 8.5;

export class EditScreen {
  statusPlace = html("div", { class: "verdict" });
  /** @type {import("#wasm").RowOperation[]} They depend on the puzzle, and not on its lights. */
  operations = [];
  #shell;
  #puzzle;
  /** @type {Tool} */
  #tool = "lights";
  /** @type {Editor} */
  #editor = {
    draft: () => ({
      board: this.board,
      puzzle: this.#puzzle,
      tool: this.#tool,
      look: this.#shell.look,
    }),
    change: (next, options) => this.#change(next, options),
    use: (tool) => this.#use(tool, tool === this.#tool ? this.#brush : undefined),
    painted: (lights) =>
      this.#tool === "goal"
        ? edit(this.board, { kind: "pattern", goal: lights })
        : { ...this.board, cells: lights },
    chooseLook: (look) => this.#shell.choose({ look }),
    complain: (error, near) => this.#shell.alert(error, {}, near),
  };
  #brush = lightsBrush(this.#editor);
  /** @type {Answer | undefined} */
  #answer;
  /** A board that the page sets in answer to a change amends it, and is no step of its own. */
  #isReporting = false;
  #earlier = new EarlierBoards();
  #boardView = new EditorBoard(() => this.#brush);
  #list = new AnswerList(() => this.#draw());
  #prompt = html("div", { class: "prompt" });
  #searchBar = new SearchBar();
  #start = new StartingChoice(this.#editor);
  #steps = [
    new BoardStep(this.#editor),
    new GoalStep(this.#editor),
    new PressStep(this.#editor, (button) => this.#use("teach", teachBrush(this.#editor, button))),
  ];
  #rulesOpener = html("summary", {}, "Size, goal and presses");
  #rules = html(
    "details",
    {},
    this.#rulesOpener,
    html("div", {}, ...this.#steps.map(({ element }) => element)),
  );
  #entry;
  #extras;
  #undo = iconButton("Undo", "undo", () => this.#set(this.#earlier.takeLast() ?? this.board));
  #position = html("span", { class: "counter" });
  #stepper = row(
    iconButton("Previous solution", "left", () => this.#step(-1)),
    this.#position,
    iconButton("Next solution", "right", () => this.#step(1)),
  );
  #explain = button(
    "Explain",
    () => this.#shell.show(new ExplainScreen(this.#shell, this.board, { over: this })),
    { icon: "explain" },
  );

  #matrix = button("Workbench", () =>
    this.#shell.show(new MatrixScreen(this.#shell, this.board, { over: this })),
  );

  /** @param {import("../shell.js").Shell} shell @param {Board} board */
  constructor(shell, board) {
    this.#shell = shell;
    this.board = board;
    this.#puzzle = describe(board.puzzle);
    this.#entry = new TextEntry(shell, this.#editor);
    const subject = () => ({
      board: this.board,
      picture: this.#answered(),
      label: this.#words().join(" "),
    });
    this.#extras = new Extras(this.#editor, this.#entry.element, subject, () => this.#draw());
    /** @param {string} label @param {number} state */
    const fill = (label, state) =>
      button(label, () =>
        this.#change(() => this.#editor.painted(this.board.cells.map(() => state))),
      );
    const play = button("Play this", () => this.#play(), { icon: "play", class: "button primary" });
    this.element = html(
      "div",
      { class: "editor" },
      html(
        "div",
        { class: "result" },
        this.statusPlace,
        this.#boardView.element,
        html("div", { class: "below" }, this.#list.element, this.#prompt, this.#searchBar.element),
      ),
      html(
        "div",
        { class: "side", part: "controls" },
        html(
          "div",
          { class: "row quick" },
          this.#start.opener,
          this.#undo,
          fill("Clear", 0),
          fill("All lit", 1),
        ),
        this.#start.panel,
        this.#rules,
        row(html("slot", { name: "play-this" }, play), this.#explain, this.#matrix, this.#stepper),
        this.#extras.element,
      ),
    );
  }

  get game() {
    const { operations } = this;
    return { ...unplayed(this.board), ...(operations.length > 0 && { operations }) };
  }

  /**
   * A board from outside.
   * @param {Board} board
   * @param {import("#wasm").Game["operations"]} operations
   */
  open(board, operations) {
    if (this.#answer && !this.#isReporting) this.#earlier.keep(this.board);
    this.#set(board);
    this.operations = usableOperations(board, operations);
  }

  enter() {
    if (this.#answer?.search.endedWithNoAnswer ?? true) this.#solve();
    this.#draw();
  }

  leave() {
    this.#answer?.search.cancel();
  }

  /** @type {Editor["change"]} */
  #change(next, { near = this.#boardView.element, gesture } = {}) {
    try {
      const board = typeof next === "function" ? next() : edit(this.board, next);
      this.#earlier.keep(this.board, gesture);
      this.#set(board, gesture, typeof next !== "function" && next.kind === "states");
    } catch (error) {
      this.#draw();
      this.#shell.alert(error, {}, near);
    }
  }

  /** @param {Board} board @param {unknown} [gesture] */
  #set(board, gesture, isNewStates = false) {
    this.#shell.clearAlert();
    if (board.puzzle !== this.board.puzzle) this.operations = [];
    this.board = board;
    this.#puzzle = describe(board.puzzle);
    const { isSmall, wantsAllSame } = this.#puzzle;
    const fits = {
      lights: true,
      holes: isSmall && frameOf(this.#puzzle),
      goal: !wantsAllSame,
      teach: isSmall,
    };
    this.#solve();
    if (fits[this.#tool]) this.#draw();
    else this.#use("lights");
    this.#isReporting = true;
    this.#shell.reportGame();
    this.#isReporting = false;
    this.#entry.follow(gesture, isNewStates);
  }

  /** @param {Tool} tool */
  #use(tool, brush = BRUSHES[tool](this.#editor)) {
    [this.#tool, this.#brush] = [tool, brush];
    this.#draw();
  }

  #solve() {
    this.leave();
    this.#answer = new Answer(this.board, () => this.#draw());
  }

  /** @param {number} by */
  #step(by) {
    this.#answer?.step(by);
    this.#draw();
  }

  #play() {
    const screen = new PlayScreen(this.#shell, () => this.#shell.show(this));
    screen.open(this.board, { fixed: this.board });
    this.#shell.show(screen);
  }

  /** @returns {import("../../views/picture.js").Picture} */
  #answered() {
    const { picture } = lightsBrush(this.#editor).show();
    return {
      ...picture,
      look: this.#shell.look,
      ...(this.#extras.showsAnswer && this.#answer?.marks),
    };
  }

  #words() {
    return this.#answer?.words(this.#editor.draft()) ?? [];
  }

  #draw() {
    const [answer, draft] = [this.#answer, this.#editor.draft()];
    const hadFocus = this.element.matches(":focus-within");
    const prompt = this.#brush.prompt?.();
    const { puzzle = this.board.puzzle, picture } = prompt
      ? this.#brush.show()
      : { picture: this.#answered() };
    const locked =
      draft.puzzle.ownControls === "buttons" && puzzle === this.board.puzzle
        ? draft.puzzle.locked
        : [];
    this.#boardView.draw(puzzle, { ...picture, look: draft.look, locked });
    const [headline, news] = this.#words();
    this.#shell.say(news, headline);
    this.#drawPrompt(prompt);
    this.#list.draw(draft, this.#extras.showsAnswer ? answer : undefined);
    this.#list.element.hidden = prompt !== undefined;
    this.#searchBar.draw(answer?.search);
    for (const step of [this.#start, ...this.#steps]) step.draw(draft);
    this.#rulesOpener.hidden = !this.#shell.foldsRules;
    this.#rules.open ||= !this.#shell.foldsRules;
    this.#extras.draw(draft, this.#extras.showsAnswer && answer?.marks.marks !== undefined);

    const { length = 0, solutions = 1n } = answer?.solution ?? {};
    this.#stepper.hidden = length === 0 || solutions === 1n || draft.puzzle.litOnly;
    this.#position.textContent = `${figure((answer?.index ?? 0) + 1)} of ${figure(solutions)}`;
    this.#explain.hidden = draft.puzzle.methods.length === 0 || !this.#shell.tools.has("explain");
    this.#matrix.hidden = !draft.puzzle.fitsWorkbench || !this.#shell.tools.has("explain");
    enable(this.#undo, !this.#earlier.isEmpty);
    const { height, plates } = geometryOf(this.board.puzzle).drawing;
    this.element.classList.toggle(
      "compact",
      height <= COMPACT_ROWS && plates.length === 0 && draft.puzzle.isSmall,
    );
    if (hadFocus) this.#shell.keepFocus();
  }

  /** @param {ReturnType<NonNullable<import("./brushes.js").Brush["prompt"]>> | undefined} prompt */
  #drawPrompt(prompt) {
    // The words name all that the buttons act on, and the buttons must keep the focus.
    if ((this.#prompt.firstChild?.textContent ?? undefined) === prompt?.words) return;
    const ways = Object.entries(prompt?.ways ?? {}).map(([label, action]) => button(label, action));
    const done = button("Done", () => this.#use("lights"), { class: "button primary" });
    setChildren(this.#prompt, ...(prompt ? [html("p", {}, prompt.words), ...ways, done] : []));
  }
}
