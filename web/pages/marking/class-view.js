// Takes in a class's codes for one activity, keeps them, and shows their marks.

import { onOtherTabs, store } from "../../site/storage.js";
import { undoable } from "../../site/toast.js";
import { codesIn } from "../../teach/activity/code.js";
import { idOf, titleOf } from "../../teach/activity/format.js";
import { linkFor } from "../../teach/activity/links.js";
import { digest } from "../../teach/activity/seal.js";
import { dated } from "../../teach/library/cards.js";
import { handedOut } from "../../teach/library/library.js";
import { button, field, row } from "../../views/controls.js";
import { html, setChildren } from "../../views/dom.js";
import { download, fileName } from "../../views/download.js";
import { fileChooser } from "../../views/file-chooser.js";
import { counted } from "../../views/words.js";
import { arranged, csvOf, resultOf } from "./results.js";
import { resultsTable } from "./results-table.js";

const LONGEST_TEXT = 2_000_000;
const MOST_CODES = 1000;
/** Marking stops for breath this often, so that a large class does not freeze the page. */
const SLICE_MS = 50;

const PROOF =
  "A tick proves that the moves solve that pupil's board, or that the answer is right. It does not prove who found them: a pupil can use the solver, a friend or a second go.";

/** @param {string} id @returns {import("../../site/storage.js").Folder<{ code: string, source?: string }>} */
const codesFor = (id) => store.folder(`handed-in/${id}`, ({ code }) => typeof code === "string");

export class ClassView {
  #activity;
  #codes;
  /** @type {Map<string, import("./results.js").Result & { key: string }>} */
  #marked = new Map();
  #box = html("textarea", {
    rows: 3,
    spellcheck: "false",
    oninput: ({ inputType }) => inputType === "insertFromPaste" && this.#takeText(),
  });
  #problems = html("div", { role: "alert" });
  #status = html("p", { role: "status" });
  #results = html("div");
  #offerUndo = undoable((/** @type {[key: string, entry: { code: string }][]} */ removed) => {
    for (const [key, entry] of removed) this.#codes.at(key).write(entry);
    this.#draw();
  });

  /** @param {import("../../teach/activity/format.js").Activity} activity */
  constructor(activity) {
    this.#activity = activity;
    this.#codes = codesFor(idOf(activity));
    this.element = html(
      "div",
      { class: "class-view" },
      html("h1", {}, "Marking: ", html("bdi", {}, titleOf(activity))),
      field("Paste the codes, as many as you like, or drop their files here", this.#box),
      row(
        button("Mark", () => this.#takeText(), { class: "button primary" }),
        fileChooser("Open files", (files) => this.#takeFiles(files), {
          multiple: true,
          dropZone: document.documentElement,
        }),
        html("a", { href: "marking.html" }, "Another activity"),
      ),
      this.#problems,
      this.#status,
      this.#results,
      html("p", { class: "note" }, PROOF),
    );
    this.#draw();
    onOtherTabs(() => this.#draw());
  }

  #takeText() {
    // A paste is marked at once, and Mark may well be chosen after it.
    if (!this.#box.value.trim()) return;
    const problem = this.#take(this.#box.value);
    if (!problem) this.#box.value = "";
    this.#report([problem]);
  }

  /** @param {File[]} files */
  async #takeFiles(files) {
    const problems = [];
    for (const file of files) {
      const text = file.size > LONGEST_TEXT ? undefined : await file.text().catch(() => "");
      problems.push(
        text === undefined
          ? `${file.name} is too large to be a code.`
          : this.#take(text, file.name),
      );
    }
    this.#report(problems);
  }

  /**
   * Returns what was wrong, if anything.
   * @param {string} text
   * @param {string} [source]
   */
  #take(text, source) {
    const place = source ?? "that text";
    const codes = text.length > LONGEST_TEXT ? undefined : codesIn(text);
    if (!codes || codes.length > MOST_CODES)
      return `There is too much in ${place}. Take up to ${MOST_CODES} codes at a time.`;
    if (codes.length === 0) return `There is no code in ${place}. A code starts with LO1.`;
    for (const code of codes) this.#codes.at(digest(code)).write({ code, source });
    return undefined;
  }

  /** @param {(string | undefined)[]} problems */
  #report(problems) {
    setChildren(
      this.#problems,
      ...problems.map((words) => words && html("p", { class: "trouble" }, words)),
    );
    this.#draw();
  }

  #draw() {
    const [entries, pause] = [this.#codes.entries(), performance.now() + SLICE_MS];
    for (const [index, [key, { code, source }]] of entries.entries()) {
      if (this.#marked.has(key)) continue;
      this.#marked.set(key, { key, ...resultOf(this.#activity, code, source) });
      if (performance.now() < pause) continue;
      this.#status.textContent = `Marking ${index + 1} of ${entries.length}…`;
      setTimeout(() => this.#draw());
      return;
    }
    const results = arranged(entries.flatMap(([key]) => this.#marked.get(key) ?? []));
    const refused = results.filter(({ marks }) => !marks).length;
    this.#status.textContent = `${counted(results.length - refused, "code")} marked.${refused ? ` ${refused} could not be.` : ""}`;
    if (results.length === 0) return setChildren(this.#results);

    const save = () =>
      download(
        `${fileName(titleOf(this.#activity))}-marks.csv`,
        new Blob([csvOf(this.#activity, results)], { type: "text/csv" }),
      );
    setChildren(
      this.#results,
      row(
        button("Save as CSV", save, { icon: "save" }),
        button("Clear all", () => this.#remove(results, counted(results.length, "code"))),
      ),
      ...[...new Set(results.flatMap(({ otherId }) => otherId ?? []))].map((id) => this.#wayTo(id)),
      resultsTable(this.#activity, results, (result) => this.#remove([result], result.name)),
    );
  }

  /** @param {{ key: string }[]} unwanted @param {string} what */
  #remove(unwanted, what) {
    const removed = this.#codes
      .entries()
      .filter(([key]) => unwanted.some((result) => result.key === key));
    for (const [key] of removed) this.#codes.at(key).remove();
    this.#draw();
    this.#offerUndo(`Removed ${what}.`, removed);
  }

  /**
   * A draft that was changed after it was handed out is another activity, with the same look.
   * @param {string} id
   */
  #wayTo(id) {
    const kept = handedOut.at(id).read();
    if (!kept) return undefined;
    const go = () => {
      for (const [key, entry] of this.#codes.entries())
        if (this.#marked.get(key)?.otherId === id) codesFor(id).at(key).write(entry);
      location.assign(linkFor("marking", kept.activity));
    };
    const title = html("bdi", {}, titleOf(kept.activity));
    const words = html("span", {}, "Some codes are from ", title, ` (${dated(kept.changed)}).`);
    return row(words, button("Mark them there", go));
  }
}
