// The solver: the visitor gives the board, the goal and the presses, and sees the answer as they go.
import { describe, edit } from "#wasm";
import { isRefusal } from "../../engine/refusal.js";
import { button, enable, iconButton, ONCE, row } from "../../views/controls.js";
import { html, update } from "../../views/dom.js";
import { geometryOf } from "../../views/geometry.js";
import { SearchBar } from "../../views/search-bar.js";
import { messageOf } from "../../views/words.js";
import { Screen } from "../screen.js";
import { Answer } from "./answer.js";
import { AnswerPanel } from "./answer-panel.js";
import { BoardStep } from "./board-step.js";
import { lightsBrush, stillFits } from "./brushes.js";
import { isText, takeBoardsIn } from "./dropping.js";
import { strideOf } from "./edit-rules.js";
import styles from "./editor.css";
import { EditorBoard } from "./editor-board.js";
import { Extras } from "./extras.js";
import { followBrush } from "./following.js";
import { GoalStep } from "./goal-step.js";
import { PictureEntry } from "./picture-entry.js";
import { PressStep } from "./press-step.js";
import { Prompt } from "./prompt.js";
import { StartingChoice } from "./starting-choice.js";
import { TextEntry } from "./text-entry.js";

/** @import { Brush, Editor } from "./editing.js" */

/** A board of up to this many rows stays in view on a phone, above the controls that scroll. */
const COMPACT_ROWS = 8.5;

/** @extends {Screen<"edit">} */
export class EditScreen extends Screen {
  static styles = styles;
  statusPlace = html("div", { class: "verdict" });
  #remark = "";
  /** What the screen's parts use. @type {Editor} */
  #editor = {
    draft: () => ({
      board: this.#board,
      puzzle: describe(this.#board.puzzle),
      photo: this.state.game.photo,
      tool: this.state.game.following ? "follow" : this.#chosenBrush.tool,
      look: this.state.display.look,
      stride: strideOf(this.state, this.own),
    }),
    send: this.send,
    change: (next, options) => this.#change(next, options),
    use: (brush = lightsBrush(this.#editor)) => {
      this.#chosenBrush = brush;
      if (this.state.game.following) this.send({ kind: "stop-following" });
      else this.redraw();
    },
    redraw: () => this.redraw(),
    remark: (words) => {
      this.#remark = words;
      this.redraw();
    },
    painted: (lights) =>
      this.#chosenBrush.tool === "goal"
        ? edit(this.#board, { kind: "pattern", goal: lights })
        : { ...this.#board, cells: lights },
    complain: (error, near = this.#boardView.element, ways = {}) =>
      this.shell.alert(messageOf(this.t, error), ways, near),
    withdrawComplaint: () => this.shell.clearAlert(),
  };
  /** @type {Brush} */
  #chosenBrush = lightsBrush(this.#editor);
  /** For the board that was last drawn. @type {Answer | undefined} */
  #answer;
  #hasLeft = false;
  #boardView = new EditorBoard(this.t, () => this.#brush, this.send);
  #pictures = new PictureEntry(this.t, this.#editor);
  #entry = new TextEntry(this.t, this.#editor, (file) => this.openPicture(file));
  #panel = new AnswerPanel(this.t, this.#editor, () => this.#entry.chooser.choose());
  #extras = new Extras(this.t, this.#editor, this.#entry.element, () => this.#subject());
  #prompt = new Prompt();
  #searchBar = new SearchBar(this.t);
  #start = new StartingChoice(this.t, this.#editor);
  #steps = [BoardStep, GoalStep, PressStep].map((Step) => new Step(this.t, this.#editor));
  #rulesOpener = html("summary", {}, this.t("solver.rulesSummary"));
  #rules = html(
    "details",
    {},
    this.#rulesOpener,
    html("div", {}, ...this.#steps.map(({ element }) => element)),
  );
  #undo = iconButton(this.t("solver.undo"), "undo", this.sending({ kind: "undo" }));
  #backwards = button("−1", this.sending({ kind: "reverse-taps" }), {
    class: "button round",
    dir: "ltr",
    "aria-label": this.t("solver.stepBackLabel"),
    title: this.t("solver.stepBackTip"),
    ...ONCE,
  });
  #explain = button(this.t("solver.explain"), this.sending({ kind: "explain" }));
  #workbench = button(this.t("solver.workbench"), this.sending({ kind: "workbench" }));

  #fills = [
    this.#fillButton(this.t("solver.clear"), 0),
    this.#fillButton(this.t("solver.allLit"), 1),
  ];

  /** @param {import("../screen.js").Place} place */
  constructor(place) {
    super(place);
    const { t } = this;
    const play = button(t("solver.playThis"), this.sending({ kind: "play-this" }));
    const below = [this.#panel.element, this.#prompt.element, this.#searchBar.element];
    this.element = html(
      "div",
      { class: "editor" },
      html(
        "div",
        { class: "result" },
        this.statusPlace,
        this.#boardView.element,
        html("div", { class: "below" }, ...below),
      ),
      html(
        "div",
        { class: "side", part: "controls" },
        this.#pictures.element,
        html(
          "div",
          { class: "row quick" },
          this.#start.opener,
          this.#backwards,
          this.#undo,
          ...this.#fills,
        ),
        this.#start.panel,
        this.#rules,
        this.#extras.element,
        row(html("slot", { name: "play-this" }, play), this.#explain, this.#workbench),
      ),
    );
    takeBoardsIn(this.element, (file) => this.openPicture(file));
  }

  /** @param {Blob | import("./editing.js").SavedPicture} picture */
  openPicture(picture) {
    if (!(picture instanceof Blob && isText(picture))) return this.#pictures.open(picture);
    this.#extras.element.open = true;
    this.#entry.open(picture);
  }

  /** @param {import("../state/types.js").Cause} [cause] */
  draw({ intent } = {}) {
    const isNewBoard = this.#answer?.board !== this.#board;
    if (isNewBoard) this.#takeUpBoard();
    // After a reload, the picture comes later than its board.
    const hasNewClues = this.#answer?.clues?.doubtful !== this.#pictures.session?.clues?.doubtful;
    const wasCutShort = this.#hasLeft && this.#answer?.search.endedWithNoAnswer;
    if (isNewBoard || hasNewClues || wasCutShort) this.#solve();
    this.#hasLeft = false;
    this.#drawResult();
    this.#drawControls();
    if (isNewBoard) this.#entry.follow(intent?.kind === "edit" ? intent : {});
  }

  leave() {
    this.#hasLeft = true;
    this.#answer?.search.cancel();
  }

  get #board() {
    return this.state.game.start;
  }

  get #brush() {
    const { play } = this.state.game;
    if (play) return followBrush(this.t, this.#editor, play);
    return (
      (this.#chosenBrush.tool === "lights" && this.#pictures.session?.question) || this.#chosenBrush
    );
  }

  get #shownAnswer() {
    return this.#extras.showsAnswer ? this.#trustedAnswer : undefined;
  }

  /** There is none while the board is a reading that has yet to be confirmed. */
  get #trustedAnswer() {
    const { photo } = this.state.game;
    return photo && !photo.isConfirmed ? undefined : this.#answer;
  }

  /** @type {Editor["change"]} */
  #change(next, { near, gesture, isUnrelated } = {}) {
    try {
      const [made, how] =
        typeof next === "function" ? [next()] : [edit(this.#board, next), next.kind];
      const [board, photo] = Array.isArray(made)
        ? made
        : (!isUnrelated && this.#pictures.session?.carry(made, how)) || [made];
      this.send({ kind: "edit", board, photo, gesture, how });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.redraw();
      this.#editor.complain(error, near);
    }
  }

  /** @param {string} label @param {number} state */
  #fillButton(label, state) {
    const fill = () => this.#editor.painted(this.#board.cells.map(() => state));
    return button(label, () => this.#change(fill));
  }

  #takeUpBoard() {
    this.shell.clearAlert();
    this.#remark = "";
    if (!stillFits(this.#chosenBrush, this.#editor.draft(), this.#answer?.board))
      this.#chosenBrush = lightsBrush(this.#editor);
  }

  #solve() {
    this.#answer?.search.cancel();
    const [{ followed }, clues] = [this.own, this.#pictures.session?.clues];
    this.#answer = new Answer(this.t, this.#board, () => this.redraw(), followed, clues);
  }

  /** @returns {import("./saving.js").Subject} */
  #subject() {
    const draft = this.#editor.draft();
    const { picture } = lightsBrush(this.#editor).show();
    return {
      board: draft.board,
      picture: { ...picture, look: draft.look, ...this.#shownAnswer?.marks },
      label: (this.#trustedAnswer?.verdict(draft) ?? []).join(" "),
    };
  }

  #drawResult() {
    const [answer, draft, brush] = [this.#shownAnswer, this.#editor.draft(), this.#brush];
    const prompt = brush.prompt?.();
    const { puzzle = draft.board.puzzle, picture, standIn } = brush.show();
    const hasLocks = draft.puzzle.ownControls === "buttons" && puzzle === draft.board.puzzle;
    const locked = hasLocks ? draft.puzzle.locked : [];
    const marks = !prompt && { ...answer?.shownMarks, focus: draft.photo?.doubtful ?? [] };
    const underlay =
      !["goal", "holes", "corners", "follow"].includes(brush.tool) &&
      this.#pictures.session?.underlay;
    const shown = {
      ...picture,
      ...marks,
      ...underlay,
      look: draft.look,
      large: this.state.display.large,
      locked,
      hasNoAim: true,
    };
    this.#boardView.draw(puzzle, shown, standIn);
    const [headline, news] = brush.news?.() ?? this.#trustedAnswer?.words(draft) ?? ["", ""];
    this.shell.say(news, headline);
    this.#prompt.draw(prompt);
    this.#panel.draw(draft, answer, this.#remark);
    this.#panel.element.hidden = prompt !== undefined;
    this.#searchBar.draw(this.#trustedAnswer?.search);
    const { height, plates } = geometryOf(draft.board.puzzle).drawing;
    const { classList } = this.element;
    classList.toggle("compact", height <= COMPACT_ROWS && !plates.length && draft.puzzle.isSmall);
    classList.toggle("framing", brush.tool === "corners");
    classList.toggle("following", brush.tool === "follow");
  }

  #drawControls() {
    const [draft, { tools, foldsRules }] = [this.#editor.draft(), this.state.display];
    const [{ methods, fitsWorkbench, states }, { play }] = [draft.puzzle, this.state.game];
    for (const step of [this.#start, ...this.#steps]) step.draw(draft);
    this.#rulesOpener.hidden = !foldsRules;
    this.#rules.open ||= !foldsRules;
    this.#extras.draw(draft, this.#shownAnswer?.marks.marks !== undefined);
    this.#pictures.draw(draft);
    // They would paint over what was read.
    for (const fill of this.#fills) fill.hidden = !!draft.photo;
    this.#explain.hidden = methods.length === 0 || !tools.includes("explain");
    this.#workbench.hidden = !fitsWorkbench || !tools.includes("explain");
    update(this.#backwards, { hidden: states === 2, "aria-pressed": String(!!this.own.stepsBack) });
    enable(this.#undo, (play ? play.count : this.own.earlier.length) > 0);
  }
}
