// The game screen: which controls are on offer, and what the line above the board says.
import { describe } from "#wasm";
import { button } from "../../views/controls.js";
import { Player } from "../../views/player.js";
import { Screen } from "../screen.js";
import { isPressable } from "../state/presses.js";
import { newsOf, questionOf } from "./news.js";
import { directionOf, gameIn, isOnFixedBoard, offeredTools } from "./play-rules.js";
import { PlayView } from "./play-view.js";
import { GameSearches } from "./searches.js";

/** "Play it" aims to take this long in all, within these limits for one press. */
const PLAYBACK_MS = { whole: 9000, least: 40, most: 600 };
/** These leave "Play it" playing. */
const BACKGROUND_INTENTS = ["learn", "choose", "settle"];

/** @extends {Screen<"play">} */
export class PlayScreen extends Screen {
  #player = new Player(this.t, this.t("play.playSolution"), () => this.#playNext());
  #searches = new GameSearches((finding) =>
    finding ? this.send({ kind: "learn", finding }) : this.redraw(),
  );
  #view = new PlayView(
    this.t,
    this.send,
    this.own.editing && button(this.t("play.edit"), this.sending({ kind: "back-to-editor" })),
    this.#player.element,
  );
  /** @type {import("#wasm").Board | undefined} */
  #drawnStart;
  element = this.#view.element;
  statusPlace = this.#view.statusPlace;

  /** @param {import("../state/types.js").Cause} [cause] */
  draw({ intent, pressed } = {}) {
    const { start, difficulty, isDoubted } = this.state.game;
    const isPlayback = intent?.kind === "press" && intent.isPlayback;
    const interrupts = intent && !isPlayback && !BACKGROUND_INTENTS.includes(intent.kind);
    if (start !== this.#drawnStart) this.shell.clearAlert();
    if (interrupts || start !== this.#drawnStart) this.#player.pause();
    this.#drawnStart = start;
    this.#searches.follow(start, () => gameIn(this.state));

    const [{ t }, play, direction] = [this, gameIn(this.state), directionOf(this.state)];
    const { look, large, coaches, trails, asks } = this.state.display;
    const search = this.#searches.current(play);
    const scene = { state: play, puzzle: describe(start.puzzle), difficulty, isDoubted, search };
    const isSecret = asks && !play.score && !(isDoubted && play.witness);
    const next = play.hint?.kind === "press" ? play.hint.button : undefined;
    const canPlayIt = play.help === "solution" && next !== undefined;
    const coached = coaches && !isSecret && play.help === "none" ? next : undefined;
    const offered = { ...this.#offered(direction, canPlayIt), impossible: isSecret };
    this.#player.element.hidden = !canPlayIt;
    this.#view.draw(scene, offered, { pressed, coached, look, large, trails }, direction);
    const isHinting = interrupts && pressed === undefined && play.help === "hint";
    if (isHinting && next !== undefined) this.#view.reveal(next);

    const isRefused = intent?.kind === "press" && pressed === undefined && !play.score;
    const isDark = isRefused && scene.puzzle.litOnly && !isPressable(play.board, intent.button);
    const isRestarted = play.restarted.length > 0 && play.moves.length === 0;
    const offersUndo = isRestarted && offered.undo && play.help === "none" && !direction.picture;
    if (isDark) this.shell.say(t("play.lightIsDark"));
    else if (offersUndo) this.shell.say(t("play.restarted"));
    else if (offered.stuck) this.shell.say(t("play.stuck"));
    else this.shell.say((isSecret ? questionOf : newsOf)(t, scene, look, direction));
  }

  leave() {
    this.#player.pause();
    this.#searches.pause();
  }

  /** @param {import("./direction.js").Direction} direction @param {boolean} canPlayIt */
  #offered(direction, canPlayIt) {
    const [play, tools, { fixed, length }] = [
      gameIn(this.state),
      offeredTools(this.state),
      this.own,
    ];
    const has = (/** @type {import("../settings.js").Tool} */ tool) => tools.includes(tool);
    const { score, moves, help, isLost, start } = play;
    return {
      new: has("new"),
      restart: has("restart"),
      undo: has("undo"),
      redo: has("undo"),
      hint: has("hint"),
      solve: has("solve"),
      explain: has("explain") && describe(start.puzzle).methods.length > 0,
      again: has("new") || has("restart"),
      first: !!fixed && !isOnFixedBoard(this.state, this.own) && !canPlayIt,
      // It deals at once, so it is not there to be touched in the middle of a game.
      difficulty: has("new") && !fixed && length === undefined && !canPlayIt && moves.length === 0,
      stuck:
        has("hint") &&
        !direction.hidesVerdict &&
        isLost &&
        help === "none" &&
        direction.picture?.coached === undefined,
      // It ends on a solution, so a host page that hides Solve hides this too.
      review:
        (has("solve") || !!direction.reviews) && !!score?.shortest && score.presses > score.par,
    };
  }

  #playNext() {
    const { hint, help, par } = gameIn(this.state);
    if (hint?.kind !== "press" || help !== "solution") return undefined;
    this.#view.reveal(hint.button);
    this.send({ kind: "press", button: hint.button, isPlayback: true });
    const { whole, least, most } = PLAYBACK_MS;
    return Math.max(least, Math.min(most, whole / (par?.length || 1)));
  }
}
