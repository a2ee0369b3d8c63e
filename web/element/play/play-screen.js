// The game screen: what the player does becomes intents, and each new state is drawn and reported.

import { deal, generate, resumeGame, shiftedTo, startGame } from "#wasm";
import { button } from "../../views/controls.js";
import { Player } from "../../views/player.js";
import { inThisLanguage, t } from "../../words/words.js";
import { ExplainScreen } from "../explain/explain-screen.js";
import { boardAsText, isSameGame, isSameStart, matrixWorkOf } from "../game-data.js";
import { DISCREET_TOOLS, FIRST_DIFFICULTY } from "../settings.js";
import { newsOf, questionOf } from "./news.js";
import { PlayView } from "./play-view.js";
import { ReviewScreen } from "./review-screen.js";
import { Session } from "./session.js";

/**
 * @import { Board, Difficulty, Game, GameState, Intent } from "#wasm"
 * @typedef {object} Rules
 * @property {Board} [fixed] The host page's own board, which is never replaced for good.
 * @property {number} [length] The par of new boards.
 */

/** "Play it" aims to take this long in all, within these limits for one press. */
const PLAYBACK_MS = { whole: 9000, least: 40, most: 600 };

export class PlayScreen {
  #shell;
  #view;
  /** @type {Rules} */
  #rules = {};
  /** @type {Game["start"] | undefined} */
  #fixedStart;
  /** @type {Session | undefined} */
  #current;
  #player = new Player(t("play.playSolution"), () => this.#playNext());

  /** @param {import("../shell.js").Shell} shell @param {() => void} [onEdit] */
  constructor(shell, onEdit) {
    this.#shell = shell;
    const solve = () => (this.#session.state.help === "solution" ? "none" : "solution");
    this.#view = new PlayView(
      {
        press: (button) => this.#act({ kind: "press", button }),
        undo: () => this.#act({ kind: "undo" }),
        redo: () => this.#act({ kind: "redo" }),
        restart: () => this.#act({ kind: "restart" }),
        hint: () => this.#act({ kind: "show", help: "hint" }),
        solve: () => this.#act({ kind: "show", help: solve() }),
        explain: () => this.#explain(),
        new: () => this.#replace(() => this.#deal()),
        first: () => this.#replace(() => this.#rules.fixed ?? this.#deal()),
        impossible: () => this.#doubt(),
        again: () => this.#playAgain(),
        review: () => this.#review(),
        difficulty: (difficulty) => this.#chooseDifficulty(difficulty),
        enlarge: (large) => shell.choose({ large }),
      },
      onEdit && button(t("play.edit"), onEdit),
      this.#player.element,
    );
    this.element = this.#view.element;
    this.statusPlace = this.#view.statusPlace;
  }

  get board() {
    return this.#session.state.board;
  }

  get game() {
    return this.#session.game;
  }

  get matrixWork() {
    return this.#session.matrixWork;
  }

  set matrixWork(work) {
    this.#session.matrixWork = work;
  }

  /**
   * Starts on a board, or resumes a game. It comes before anything else.
   * @param {Board | Game} from
   * @param {Rules} rules
   */
  open(from, rules) {
    this.#rules = rules;
    this.#fixedStart = rules.fixed && boardAsText(rules.fixed);
    if ("cells" in from) this.#begin(startGame(from));
    else {
      const state = resumeGame(from);
      if (!isSameGame(from, this.#current?.game)) this.#begin(state, from.difficulty);
      this.#session.recall(from.best);
      this.matrixWork = matrixWorkOf(state.start, from);
    }
  }

  enter() {
    const { help } = this.#session.state;
    if (!this.#tools.has(help === "hint" ? "hint" : "solve")) {
      this.#session.apply({ kind: "show", help: "none" });
    }
    this.#session.resume();
    this.#draw();
  }

  leave() {
    this.#player.pause();
    this.#current?.pause();
  }

  get #session() {
    return /** @type {Session} */ (this.#current);
  }

  get #tools() {
    const { tools, asks } = this.#shell;
    return asks ? new Set([...tools].filter((name) => DISCREET_TOOLS.includes(name))) : tools;
  }

  get #isOnFixedBoard() {
    return isSameStart(this.game.start, this.#fixedStart);
  }

  /** @returns {import("./direction.js").Direction} */
  get #direction() {
    return this.#shell.director?.(this.#session.state) ?? {};
  }

  /** @param {GameState} state */
  #begin(state, difficulty = this.#current?.difficulty ?? FIRST_DIFFICULTY) {
    this.leave();
    this.#current = new Session(
      state,
      difficulty,
      inThisLanguage(() => this.#draw()),
    );
  }

  /** @param {Intent} intent */
  #act(intent) {
    if (this.#direction.defeat) return;
    this.#player.pause();
    try {
      this.#apply(intent);
    } catch (error) {
      const isDark = this.#session.puzzle.litOnly && intent.kind === "press";
      if (isDark) this.#shell.say(t("play.lightIsDark"));
      else this.#shell.alert(error);
    }
  }

  /** @param {Intent} intent */
  #apply(intent) {
    const pressed = intent.kind === "press" ? intent.button : undefined;
    const before = this.#session.state.count;
    this.#session.apply(intent);
    // Listeners may change the game, so what they are told is gathered first.
    const { board, count, score, help, hint } = this.#session.state;
    const { asks } = this.#shell;
    const isForward = count > before;
    if (pressed !== undefined && !isForward) return;
    this.#draw(pressed);
    if (!isForward && help === "hint" && hint?.kind === "press") this.#view.reveal(hint.button);
    this.#shell.reportGame();
    if (pressed !== undefined)
      this.#shell.emit("press", { button: pressed, board: structuredClone(board) });
    if (!isForward || !score) return;
    this.#shell.emit("solved", { ...score });
    if (asks) this.#shell.emit("answered", { right: true });
  }

  #doubt() {
    const right = this.#session.doubt();
    this.#draw();
    this.#shell.emit("answered", { right });
  }

  #playNext() {
    const { hint, help, par } = this.#session.state;
    if (hint?.kind !== "press" || help !== "solution") return undefined;
    this.#view.reveal(hint.button);
    this.#apply({ kind: "press", button: hint.button });
    const { whole, least, most } = PLAYBACK_MS;
    return Math.max(least, Math.min(most, whole / (par?.length || 1)));
  }

  #playAgain() {
    if (this.#isOnFixedBoard || !this.#tools.has("new")) this.#act({ kind: "restart" });
    else this.#replace(() => this.#deal());
  }

  /** @param {Difficulty} difficulty */
  #chooseDifficulty(difficulty) {
    this.#session.difficulty = difficulty;
    this.#replace(() => this.#deal());
  }

  #deal() {
    const { puzzle, goal } = this.board;
    const { length } = this.#rules;
    const board =
      length === undefined ? deal(puzzle, this.#session.difficulty) : generate(puzzle, { length });
    return goal ? shiftedTo(board, goal) : board;
  }

  /** @param {() => Board} next */
  #replace(next) {
    try {
      this.#begin(startGame(next()));
      this.#shell.show(this);
    } catch (error) {
      this.#shell.alert(error);
    }
  }

  #explain() {
    const shell = this.#shell;
    const onStep = () => {
      this.#session.apply({ kind: "study" });
      shell.reportGame();
    };
    const { helped, score } = this.#session.state;
    const onHelp = helped || score ? undefined : onStep;
    shell.show(new ExplainScreen(shell, this.board, { over: this, onHelp, hasOneMethod: true }));
  }

  #review() {
    const [shell, session] = [this.#shell, this.#session];
    const onShortest = () => {
      session.apply({ kind: "review" });
      shell.reportGame();
    };
    const onAgain = () => {
      this.#act({ kind: "restart" });
      shell.show(this);
    };
    const canTryAgain = this.#tools.has("restart");
    shell.show(new ReviewScreen(shell, session, this, canTryAgain ? { onShortest, onAgain } : {}));
  }

  /** @param {number} [pressed] */
  #draw(pressed) {
    const { state, puzzle, isDoubted } = this.#session;
    const tools = this.#tools;
    const isSecret = this.#shell.asks && !state.score && !(isDoubted && state.witness);
    const { fixed, length } = this.#rules;
    const canPlayIt = state.help === "solution" && state.hint?.kind === "press";
    const { coaches, ...display } = this.#shell.display;
    const direction = this.#direction;
    const coached =
      coaches && !isSecret && state.help === "none" && state.hint?.kind === "press"
        ? state.hint.button
        : undefined;
    const hadFocus = this.element.matches(":focus-within");
    this.#player.element.hidden = !canPlayIt;
    const offered = {
      new: tools.has("new"),
      restart: tools.has("restart"),
      undo: tools.has("undo"),
      redo: tools.has("undo"),
      hint: tools.has("hint"),
      solve: tools.has("solve"),
      explain: tools.has("explain") && puzzle.methods.length > 0,
      again: tools.has("new") || tools.has("restart"),
      first: fixed !== undefined && !this.#isOnFixedBoard && !canPlayIt,
      // It deals at once, so it is not there to be touched in the middle of a game.
      difficulty:
        tools.has("new") &&
        !fixed &&
        length === undefined &&
        !canPlayIt &&
        state.moves.length === 0,
      stuck:
        tools.has("hint") &&
        !direction.hidesVerdict &&
        state.isLost &&
        state.help === "none" &&
        direction.picture?.coached === undefined,
      // It ends on a solution, so a host page that hides Solve hides this too.
      review:
        (tools.has("solve") || !!direction.reviews) &&
        !!state.score?.shortest &&
        state.score.presses > state.score.par,
      impossible: isSecret,
    };
    this.#view.draw(this.#session, offered, { pressed, coached, ...display }, direction);
    const news = (isSecret ? questionOf : newsOf)(this.#session, display.look, direction);
    const isRestarted =
      state.restarted.length > 0 &&
      state.moves.length === 0 &&
      offered.undo &&
      state.help === "none" &&
      !direction.picture;
    if (isRestarted) this.#shell.say(t("play.restarted"));
    else this.#shell.say(offered.stuck ? t("play.stuck") : news);
    if (hadFocus) this.#shell.keepFocus();
  }
}
