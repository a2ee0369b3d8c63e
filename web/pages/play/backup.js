// The controls that save progress to a file, and merge a file back in.
import { lessons, offerReached } from "../../site/lesson-progress.js";
import { store } from "../../site/storage.js";
import { button, row } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { download } from "../../views/download.js";
import { fileChooser } from "../../views/file-chooser.js";
import { counted, listed, messageOf } from "../../views/words.js";
import { readBackup, writeBackup } from "./backup-file.js";
import { today } from "./days.js";
import { placeOf } from "./places.js";

const REASON =
  "A browser can forget your progress. A file keeps it, or takes it to another device.";
const REFUSED =
  "This browser refuses to store progress, so it may last only until this page closes. Keep the file.";

/**
 * @param {import("./chapters.js").Records} records
 * @param {(place?: import("./places.js").Place) => void} onMerged With the place last played, if the file added anything.
 */
export function backupControls({ progress, saved }, onMerged) {
  const message = html("p", { role: "status" });

  function save() {
    const name = `lights-out-progress-${today()}.json`;
    const backup = {
      results: progress.all(),
      games: saved.allUnderWay(),
      lessons: lessons.entries(),
      latest: saved.allLatest(),
      bestRun: progress.bestRun,
    };
    download(name, writeBackup(backup));
    message.textContent = `Look for ${name} in your downloads.`;
  }

  /** @param {File[]} files */
  async function load([file]) {
    message.textContent = "";
    try {
      merge(await readBackup(file));
    } catch (error) {
      message.textContent = messageOf(error);
    }
  }

  /** @param {import("./backup-file.js").Backup} backup */
  function merge({ results, games, lessons, latest, bestRun }) {
    const names = results.flatMap(([name, result]) => (progress.offer(name, result) ? [name] : []));
    const days = names.filter((name) => !name.startsWith("level/")).length;
    const levels = names.length - days;
    const begun = games.filter(([link, game]) => saved.offer(link, game)).length;
    const further = lessons.filter(([name, reached]) => offerReached(name, reached)).length;
    const { "": last, ...inChapters } = Object.fromEntries(latest);
    for (const [chapter, link] of Object.entries(inChapters)) saved.offerLatest(chapter, link);
    const added = [
      levels > 0 && counted(levels, "level result"),
      days > 0 && counted(days, "daily result"),
      begun > 0 && `${counted(begun, "game")} under way`,
      further > 0 && `progress in ${counted(further, "lesson")}`,
      !!bestRun && progress.offerRun(bestRun) && "a best run",
    ].filter((part) => part !== false);
    const news = added.length > 0 ? `Added ${listed(added)}.` : "That file has nothing to add.";
    message.textContent = store.hasUnsaved ? `${news} ${REFUSED}` : news;
    onMerged(added.length > 0 ? placeOf(last ?? "") : undefined);
  }

  return html(
    "div",
    { class: "backup", role: "group", "aria-label": "Progress file" },
    html("p", { class: "note" }, REASON),
    row(button("Save progress", save), fileChooser("Load progress", load)),
    message,
  );
}
