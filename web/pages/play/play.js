// The game page: the element, with levels, the daily puzzle and sharing around it.
import { describe } from "#wasm";
import { DEFAULT_PUZZLE } from "../../element/settings.js";
import { loaded } from "../../engine/load.js";
import { asBoard } from "../../site/board.js";
import { closeExplainOnBack } from "../../site/explain-back.js";
import { followHistory } from "../../site/history.js";
import { addHeader, part } from "../../site/page.js";
import { onOtherTabs, store } from "../../site/storage.js";
import { button, iconButton, relabel, trouble } from "../../views/controls.js";
import { html, setChildren, update } from "../../views/dom.js";
import { choiceButton } from "../../views/puzzle-cards.js";
import { afterWin } from "./after-win.js";
import { openCalendar } from "./calendar.js";
import { placeTitle } from "./chapters.js";
import { openCustomGame } from "./custom-game.js";
import { everyMidnight, today } from "./days.js";
import { openLevels } from "./levels-dialog.js";
import { GameNavigator } from "./navigator.js";
import { dailyPlace, introduction, levelPlace } from "./places.js";
import { followPreferences } from "./preferences.js";
import { Progress } from "./progress.js";
import { SavedGames } from "./saved-games.js";
import { shareBoard } from "./sharing.js";

addHeader("Play");
const element = asBoard(part("lights-out"));
closeExplainOnBack(element);
// The element asks for the engine, reports a failed load and offers to try again.
loaded.then(start);

function start() {
  const records = { progress: new Progress(store), saved: new SavedGames(store) };
  const games = new GameNavigator(element, records, draw);
  /** @type {GameNavigator["go"]} */
  const go = (place, look) => {
    games.go(place, look);
    element.focus();
  };
  const toLevelOne = () => go(levelPlace(DEFAULT_PUZZLE, 1));
  const puzzle = () => element.board?.puzzle ?? DEFAULT_PUZZLE;

  const levels = choiceButton("Levels", { "aria-haspopup": "dialog", onclick: chooseGame });
  const daily = button("Daily", openDaily, { icon: "daily" });
  const share = iconButton("Share", "share", () => shareBoard(element, games.place));
  const skip = button("Skip", toLevelOne, { icon: "right" });
  const problem = html("div");
  part(".bar").append(levels.element, daily, share, skip, followPreferences(element));
  part(".bar").after(problem);

  function chooseGame() {
    const look = element.getAttribute("look") ?? undefined;
    openLevels({ place: games.place, puzzle: puzzle() }, records, {
      onPick: go,
      onCustom: () => openCustomGame({ puzzle: puzzle(), look }, go),
      onMerged(place) {
        // The file's own place is taken up, unless a game is under way here.
        if (place && !records.saved.isUnderWay(games.place.link)) games.go(place);
        refresh();
      },
    });
  }

  function openDaily() {
    const { date } = games.place;
    if (date) openCalendar(date, records.progress, (date) => go(dailyPlace(date)));
    else go(dailyPlace(today()));
  }

  /** @type {string | undefined} */
  let drawnLink;
  function draw() {
    setChildren(
      problem,
      !!games.problem && trouble(games.problem, button("Go to level 1", toLevelOne)),
    );
    if (games.place.link !== drawnLink) drawPlace();
  }

  function drawPlace() {
    const { link, chapter, date } = games.place;
    const isIntroduction = chapter === introduction().name;
    drawnLink = link;
    levels.name.textContent =
      date || isIntroduction ? "All levels" : placeTitle(games.place, puzzle());
    for (const control of [daily, share]) control.hidden = isIntroduction;
    skip.hidden = !isIntroduction;
    relabel(daily, date ? "Days" : "Daily", "daily");
    update(daily, { "aria-haspopup": date && "dialog" });
    const lesson =
      describe(puzzle()).methods.includes("chase") &&
      html(
        "a",
        { slot: "stuck", href: "learn.html?lesson=chase" },
        "Or learn a way that always works",
      );
    setChildren(element, lesson, ...afterWin(games.place, records, go, element.game));
  }

  element.addEventListener("solved", (event) => {
    if (!games.place.start || !games.isPlaying) return;
    records.progress.record(games.place, /** @type {CustomEvent} */ (event).detail);
    refresh();
  });

  // The records can change in another tab, and a phone keeps the page open for days.
  function refresh() {
    games.catchUp();
    games.updateAttributes();
    drawPlace();
  }
  onOtherTabs(refresh);
  addEventListener("visibilitychange", refresh);
  everyMidnight(refresh);

  followHistory(() => games.arrive());
  games.arrive();
}
