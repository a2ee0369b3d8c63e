// The solver: the visitor gives the board, the goal and the presses, and sees the answer as they go.
import { describe, edit } from "#wasm";
import { button, enable, iconButton, ONCE, row } from "../../views/controls.js";
import { html, update } from "../../views/dom.js";
import { geometryOf } from "../../views/geometry.js";
import { SearchBar } from "../../views/search-bar.js";
import { t } from "../../words/words.js";
import { ExplainScreen } from "../explain/explain-screen.js";
import { matrixWorkOf, unplayed } from "../game-data.js";
import { MatrixScreen } from "../matrix/matrix-screen.js";
import { PlayScreen } from "../play/play-screen.js";
import { Answer } from "./answer.js";
import { AnswerPanel } from "./answer-panel.js";
import { BoardStep } from "./board-step.js";
import { lightsBrush } from "./brushes.js";
import { EarlierBoards } from "./earlier-boards.js";
import { EditorBoard } from "./editor-board.js";
import { Extras } from "./extras.js";
import { Following, isRoute } from "./following.js";
import { GoalStep } from "./goal-step.js";
import { PictureEntry, takePicturesIn } from "./picture-entry.js";
import { PressStep } from "./press-step.js";
import { Prompt } from "./prompt.js";
import { StartingChoice } from "./starting-choice.js";
import { frameOf } from "./step.js";
import { TextEntry } from "./text-entry.js";

/**
 * @import { Board, Edited, Game } from "#wasm"
 * @import { Editor } from "./editing.js"
 */

/** A board of up to this many rows stays in view on a phone, above the controls that scroll. */
const COMPACT_ROWS = 8.5;

export class EditScreen {
  statusPlace = html("div", { class: "verdict" });
  /** @type {import("../game-data.js").MatrixWork} It depends on the puzzle, and not on its lights. */
  matrixWork = {};
  #shell;
  #puzzle;
  #stepsBack = false;
  #remark = "";
  /** @type {import("./following.js").Followed | undefined} Until the visitor follows again. */
  #followed;
  /** @type {Following | undefined} The last on this board. */
  #following;
  /** @type {Editor} */
  #editor = {
    draft: () => ({
      board: this.board,
      puzzle: this.#puzzle,
      tool: this.#brush.tool,
      look: this.#shell.look,
      stride: this.#stepsBack ? this.#puzzle.states - 1 : 1,
      unsure: this.pictures.session?.photoOf(this.board)?.doubtful ?? [],
    }),
    change: (next, options) => this.#change(next, options),
    use: (brush = lightsBrush(this.#editor)) => {
      this.#brush = brush;
      this.#report();
    },
    redraw: () => this.#report(),
    remark: (words) => {
      this.#remark = words;
      this.#draw();
    },
    painted: (lights) =>
      this.#brush.tool === "goal"
        ? edit(this.board, { kind: "pattern", goal: lights })
        : { ...this.board, cells: lights },
    chooseLook: (look) => this.#shell.choose({ look }),
    complain: (error, near = this.#boardView.element) => this.#shell.alert(error, {}, near),
  };
  #brush = lightsBrush(this.#editor);
  /** @type {Answer | undefined} */
  #answer;
  /** A board that the page sets in answer to a change amends it, and is no step of its own. */
  #isReporting = false;
  #earlier = new EarlierBoards();
  #boardView = new EditorBoard(
    () => this.#brush,
    () => (this.#brush instanceof Following ? this.#brush.back() : this.#undo.click()),
  );
  pictures = new PictureEntry(this.#editor);
  /** @type {unknown} What the page was last told of. */
  #reportedPhoto;
  #panel = new AnswerPanel(this.#editor, {
    follow: () => this.#follow(this.#answer?.route ?? []),
    openPicture: () => this.#entry.chooser.querySelector("button")?.click(),
  });
  #prompt = new Prompt();
  #searchBar = new SearchBar();
  #start = new StartingChoice(this.#editor);
  #steps = [BoardStep, GoalStep, PressStep].map((Step) => new Step(this.#editor));
  #rulesOpener = html("summary", {}, t("solver.rulesSummary"));
  #rules = html(
    "details",
    {},
    this.#rulesOpener,
    html("div", {}, ...this.#steps.map(({ element }) => element)),
  );
  #entry;
  #extras;
  #undo = iconButton(t("solver.undo"), "undo", () => {
    this.#followed = undefined;
    const { board = this.board, look } = this.#earlier.takeLast() ?? {};
    if (board.puzzle !== this.board.puzzle) this.#shell.choose({ look });
    this.#set(board);
  });
  #backwards = button(
    "−1",
    () => {
      this.#stepsBack = !this.#stepsBack;
      this.#draw();
    },
    {
      class: "button round",
      dir: "ltr",
      "aria-label": t("solver.stepBackLabel"),
      title: t("solver.stepBackTip"),
      ...ONCE,
    },
  );
  #explain = button(t("solver.explain"), () =>
    this.#shell.show(new ExplainScreen(this.#shell, this.board, { over: this })),
  );
  #matrix = button(t("solver.workbench"), () =>
    this.#shell.show(new MatrixScreen(this.#shell, this.board, { over: this })),
  );

  /** @param {import("../shell.js").Shell} shell @param {Edited} board */
  constructor(shell, board) {
    this.#shell = shell;
    this.board = board;
    this.#puzzle = describe(board.puzzle);
    this.#entry = new TextEntry(shell, this.#editor, (file) => this.pictures.open(file));
    const subject = () => ({
      board: this.board,
      picture: { ...this.#plainPicture(), ...this.#shownAnswer?.marks },
      label: (this.#answer?.verdict(this.#editor.draft()) ?? []).join(" "),
    });
    this.#extras = new Extras(this.#editor, this.#entry.element, subject, () => this.#draw());
    /** @param {string} label @param {number} state */
    const fill = (label, state) =>
      button(label, () =>
        this.#change(() => this.#editor.painted(this.board.cells.map(() => state))),
      );
    const play = html(
      "slot",
      { name: "play-this" },
      button(t("solver.playThis"), () => this.#play()),
    );
    this.element = html(
      "div",
      { class: "editor" },
      html(
        "div",
        { class: "result" },
        this.statusPlace,
        this.#boardView.element,
        html(
          "div",
          { class: "below" },
          this.#panel.element,
          this.#prompt.element,
          this.#searchBar.element,
        ),
      ),
      html(
        "div",
        { class: "side", part: "controls" },
        this.pictures.element,
        html(
          "div",
          { class: "row quick" },
          this.#start.opener,
          this.#backwards,
          this.#undo,
          fill(t("solver.clear"), 0),
          fill(t("solver.allLit"), 1),
        ),
        this.#start.panel,
        this.#rules,
        this.#extras.element,
        row(play, this.#explain, this.#matrix),
      ),
    );
    takePicturesIn(this.element, (file) => this.pictures.open(file));
  }

  get game() {
    const progress = this.#brush instanceof Following && this.#brush.progress;
    return { ...unplayed(this.board), ...progress, ...this.matrixWork };
  }

  get #shownAnswer() {
    return this.#extras.showsAnswer ? this.#answer : undefined;
  }

  /**
   * A board from outside, and any work on it.
   * @param {Board} board
   * @param {Game} [work]
   */
  open(board, work) {
    if (this.#answer && !this.#isReporting)
      this.#earlier.keep({ board: this.board, look: this.#shell.look });
    this.#set(board);
    this.matrixWork = matrixWorkOf(board, work);
    if (work?.following && isRoute(board, work.following))
      this.#follow(work.following, work.moves.slice(0, work.count));
  }

  enter() {
    if (this.#answer?.search.endedWithNoAnswer ?? true) this.#solve();
    this.#draw();
  }

  leave() {
    this.#answer?.search.cancel();
  }

  /** @type {Editor["change"]} */
  #change(next, { near = this.#boardView.element, gesture, isUnrelated } = {}) {
    try {
      const [made, kind] =
        typeof next === "function" ? [next()] : [edit(this.board, next), next.kind];
      const board = (!isUnrelated && this.pictures.session?.carry(made, kind)) || made;
      this.#earlier.keep({ board: this.board, look: this.#shell.look }, gesture);
      this.#set(board, gesture, kind === "states");
    } catch (error) {
      this.#draw();
      this.#shell.alert(error, {}, near);
    }
  }

  /** @param {Edited} board @param {unknown} [gesture] */
  #set(board, gesture, isNewStates = false) {
    const isNewPuzzle = board.puzzle !== this.board.puzzle;
    if (isNewPuzzle) [this.matrixWork, this.#followed] = [{}, undefined];
    this.#following = undefined;
    this.#shell.clearAlert();
    [this.board, this.#puzzle, this.#remark] = [board, describe(board.puzzle), ""];
    const { isSmall, wantsAllSame } = this.#puzzle;
    const fits = {
      lights: true,
      holes: isSmall && frameOf(this.#puzzle),
      goal: !wantsAllSame,
      teach: isSmall,
      rule: !isNewPuzzle,
      follow: false,
      corners: this.pictures.session?.photo,
    };
    if (!fits[this.#brush.tool]) this.#brush = lightsBrush(this.#editor);
    this.#solve();
    this.#report();
    this.#entry.follow(gesture, isNewStates);
  }

  #report() {
    this.#draw();
    this.#isReporting = true;
    this.#shell.reportGame();
    this.#isReporting = false;
    const photo = this.pictures.session?.photo;
    if (photo !== this.#reportedPhoto) this.#shell.emit("picturechange", {});
    this.#reportedPhoto = photo;
  }

  #solve() {
    this.leave();
    this.#answer = new Answer(
      this.board,
      () => this.#draw(),
      this.#followed,
      this.pictures.session?.clues,
    );
  }

  /** @param {number[]} route @param {number[]} made */
  #follow(route, made = this.#following?.madeAlong(route) ?? []) {
    this.#followed = undefined;
    this.#following = new Following(this.#editor, route, made, (followed) => {
      this.#followed = followed;
      this.#change(() => ({ ...this.board, cells: followed.board.cells }));
      this.#editor.remark(t("solver.matchThenFollow"));
    });
    this.#editor.use(this.#following);
  }

  #play() {
    const screen = new PlayScreen(this.#shell, () => this.#shell.show(this));
    screen.open(this.board, { fixed: this.board });
    this.#shell.show(screen);
  }

  #plainPicture() {
    return { ...lightsBrush(this.#editor).show().picture, look: this.#shell.look };
  }

  #draw() {
    const [answer, draft, brush] = [this.#shownAnswer, this.#editor.draft(), this.#brush];
    const { ownControls, isSmall, methods, fitsWorkbench, states } = draft.puzzle;
    const hadFocus = this.element.matches(":focus-within");
    const prompt = brush.prompt?.();
    const { puzzle = this.board.puzzle, picture, standIn } = brush.show();
    const locked =
      ownControls === "buttons" && puzzle === this.board.puzzle ? draft.puzzle.locked : [];
    const marks = !prompt && { ...answer?.shownMarks, focus: draft.unsure };
    const underlay =
      !["goal", "holes", "corners"].includes(brush.tool) && this.pictures.session?.underlay;
    const shown = { ...picture, ...marks, ...underlay, look: draft.look, locked, hasNoAim: true };
    this.#boardView.draw(puzzle, shown, standIn);
    const [headline, news] = brush.news?.() ?? this.#answer?.words(draft) ?? [];
    this.#shell.say(news, headline);
    this.#prompt.draw(prompt);
    this.#panel.draw(draft, answer, this.#remark);
    this.#panel.element.hidden = prompt !== undefined;
    this.#searchBar.draw(this.#answer?.search);
    for (const step of [this.#start, ...this.#steps]) step.draw(draft);
    this.#rulesOpener.hidden = !this.#shell.foldsRules;
    this.#rules.open ||= !this.#shell.foldsRules;
    this.#extras.draw(draft, answer?.marks.marks !== undefined);

    this.#explain.hidden = methods.length === 0 || !this.#shell.tools.has("explain");
    this.#matrix.hidden = !fitsWorkbench || !this.#shell.tools.has("explain");
    update(this.#backwards, { hidden: states === 2, "aria-pressed": String(this.#stepsBack) });
    enable(this.#undo, !this.#earlier.isEmpty);
    const { height, plates } = geometryOf(this.board.puzzle).drawing;
    this.element.classList.toggle(
      "compact",
      height <= COMPACT_ROWS && plates.length === 0 && isSmall,
    );
    this.pictures.session?.draw();
    this.element.classList.toggle("framing", brush.tool === "corners");
    this.element.classList.toggle("following", brush.tool === "follow");
    if (hadFocus) this.#shell.keepFocus();
  }
}
