// What the page adds when a game ends: a note on the card, and the one next step.
import { limits, resumeGame, starsFor } from "#wasm";
import { DEFAULT_PUZZLE } from "../../element/settings.js";
import { linkTo } from "../../site/links.js";
import { button } from "../../views/controls.js";
import { CUBE, ruleFor, ruleWords } from "../../views/cube/method.js";
import { html, update } from "../../views/dom.js";
import { puzzleTitle } from "../../views/words.js";
import { t } from "../../words/page.js";
import { lessonLink, RULES_FOUND, setOf } from "./basics.js";
import { chapterAfter, chapterNamed, chapterTitle, levelToResume, starsIn } from "./chapters.js";
import { timeOf } from "./clock.js";
import { isToCome, statistics, today } from "./days.js";
import { BASICS, CUBE_BASICS, dailyPlace, isOpening, levelPlace, RUN } from "./places.js";
import { resultOfRun, runOf } from "./run.js";
import { shareDay } from "./sharing.js";

/**
 * @import { Place } from "./places.js"
 * @import { Run } from "./progress.js"
 * @import { Child } from "../../views/dom.js"
 * @typedef {import("./chapters.js").Records & {
 *   go: (place: Place) => void,
 *   game: import("./saved-games.js").SavedGame | undefined,
 *   ms: number | undefined,
 * }} Context There is a time only while the clock is on show.
 */

/** @param {Child[]} parts */
const note = (...parts) =>
  html("p", { slot: "win-note" }, ...parts.flatMap((part) => (part ? [part, " "] : [])));

/** @param {string} label @param {() => void} action @param {import("../../views/controls.js").Icon} icon */
const step = (label, action, icon = "right") =>
  button(label, action, { slot: "after-win", class: "button primary", icon });

/** @param {string} label @param {() => void} action */
const offer = (label, action) => button(label, action, { class: "link" });

/**
 * In a free game, the element's own "Play again" is the next step.
 * @param {Place} place
 * @param {Context} context
 * @returns {Child[]}
 */
export function afterWin(place, context) {
  if (place.date) return afterDay({ ...place, date: place.date }, context);
  if (place.chapter) return afterLevel(place, context);
  if (place.kind === "run") return afterRun(context);
  return [context.ms !== undefined && note(t("game.yourTime", { time: timeOf(context.ms) }))];
}

/** @param {Place & { date: string }} place @param {Context} context */
function afterDay(place, { progress, go, game }) {
  const { date, isSecond } = place;
  const { streak } = statistics(progress.days());
  const first = progress.resultAt(place);
  const toToday = step(t("game.toTodaysPuzzle"), () => go(dailyPlace(today())));
  // A win with no result came before its day. Once that has begun, "Play again" is the next step.
  if (!first && game && resumeGame(game).score)
    return [note(t("game.wasPractice")), isToCome(date) && toToday];
  const isReplay = first && (first.presses !== game?.count || first.helped !== game.helped);
  const other = dailyPlace(date, !isSecond);
  const otherName = isSecond
    ? t("game.toFirstBoard")
    : t("game.toSecondBoard", { puzzle: puzzleTitle(t, other.start?.puzzle ?? "") });
  const isOtherOpen = !progress.resultAt(other);
  const isTodayOpen = date < today() && !progress.resultAt({ date: today() });
  return [
    note(
      isReplay && t("game.firstWinStands", { presses: first.presses, helped: first.helped }),
      date === today() && streak > 1 && t("game.daysInARow", { days: streak }),
      date === today() && !isOtherOpen && t("game.newOneTomorrow"),
      isTodayOpen && offer(t("game.shareResult"), () => shareDay(place, progress)),
      isOtherOpen && offer(otherName, () => go(other)),
    ),
    isTodayOpen ? toToday : step(t("game.shareResult"), () => shareDay(place, progress), "share"),
  ];
}

/** @param {Place} place @param {Context} context */
function afterLevel(place, context) {
  const { progress, go } = context;
  const { level = 0 } = place;
  const chapter = chapterNamed(place.chapter);
  if (!chapter) return [];
  const set = setOf(place);
  const found = set?.index === 0 && RULES_FOUND[set.idea];
  const reason = found
    ? [t("game.ruleFound"), ruleWords(t, ruleFor(found))]
    : set?.isLast && [t("game.setDone", { set: set.title }), lessonLink(set)];
  if (level < chapter.count) {
    const next = levelPlace(chapter.name, level + 1);
    const onward = step(isOpening(place) ? t("game.next") : t("game.nextLevel"), () => go(next));
    if (!reason) return [basicsOffer(place, context), onward];
    // The status line does not say it, and a rule must be heard before the next level needs it.
    const learned = note(...reason);
    learned.id = "learned";
    update(onward, { "aria-describedby": learned.id });
    return [learned, onward];
  }
  const next = chapterAfter(chapter, progress);
  const { earned, most } = starsIn(chapter, progress);
  const last = t("game.chapterDone", { chapter: chapterTitle(chapter), earned, most });
  return [
    note(last, set && lessonLink(set)),
    step(t("game.toNextChapter", { chapter: chapterTitle(next) }), () =>
      go(levelToResume(next, context)),
    ),
  ];
}

/** For a win that lost stars, while the chapter's basics are unfinished. @param {Place} place @param {Context} context */
function basicsOffer({ chapter }, context) {
  const basics = chapterNamed({ [DEFAULT_PUZZLE]: BASICS, [CUBE]: CUBE_BASICS }[chapter ?? ""]);
  const score = context.game && resumeGame(context.game).score;
  const isShort = score && starsFor(score.presses, score.par) < limits().stars;
  if (!isShort || !basics) return undefined;
  if (!context.progress.resultsIn(basics).includes(undefined)) return undefined;
  const label = t(chapter === CUBE ? "game.learnCube" : "game.basicsOffer");
  return note(offer(label, () => context.go(levelToResume(basics, context))));
}

/** @param {Context} context */
function afterRun({ progress, go, game, ms }) {
  if (!game) return [];
  const { isLost, isOver, won } = runOf(resumeGame(game));
  return [
    note(
      !isLost && t(isOver ? "game.runWonAll" : "game.runWonSoFar", { boards: won }),
      ms !== undefined && t("game.yourTime", { time: timeOf(ms) }),
      againstBest(resultOfRun(game), progress.bestRun),
      isLost && html("a", { href: linkTo("./", game.start) }, t("game.practiseBoard")),
    ),
    step(isOver ? t("game.newRun") : t("game.nextBoard"), () => go(RUN), isOver ? "run" : "right"),
  ];
}

/** @param {Run} run @param {Run | undefined} best This run, if it is the best. */
function againstBest({ boards, ms }, best) {
  if (!best) return undefined;
  if (boards < best.boards) return t("game.runBestIs", { boards: best.boards });
  return boards === best.boards && ms > best.ms ? t("game.runWasSlower") : t("game.runIsBest");
}
