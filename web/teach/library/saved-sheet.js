// The cells by which a saved spreadsheet is taken back. Each says what it is, so they are found
// however a spreadsheet program has sorted, separated or encoded them.
import { strFromU8 } from "fflate";
import { unlessRefused } from "../../engine/refusal.js";
import { forPupils, validActivity } from "../activity/format.js";
import { digest, seal, unseal } from "../activity/seal.js";
import { filesInZip } from "./unzip.js";

/**
 * @import { Activity } from "../activity/format.js"
 * @typedef {object} Saved A code, and what the teacher's device knows of it.
 * @property {string} code
 * @property {number} [received] When it first came, in milliseconds.
 * @property {number} [chosen] When the teacher chose it to count.
 * @property {boolean} [isNamesake] The teacher's word that it is from another pupil of that name.
 * @typedef {{ codes: Saved[], activity?: Activity, group?: string }} Sheet
 */

/** Of a file or a paste of codes, in bytes or characters. */
export const LONGEST_TEXT = 20_000_000;
/** Excel's cells hold 32,767 characters. */
const PART = /.{1,32000}/gs;
const CELL = /\[LOC1:(\w{8}):(\d):([\d.]+):(\d+):([01])\]([\w.\p{Pd}]*)/gu;
const CLASS_TAG = "LOM1";
/** Where an .xlsx or an .ods has its text. */
const TEXT_FILE = /^(xl\/sharedStrings|xl\/worksheets\/\w+|content)\.xml$/;

/** One cell, or more for a long code. @param {Saved} saved */
export function cellsForCode({ code, received = 0, chosen = 0, isNamesake }) {
  return (code.match(PART) ?? []).map(
    (text, part) =>
      `[LOC1:${[digest(code), part, received, chosen, Number(!!isNamesake)].join(":")}]${text}`,
  );
}

/** A browser that clears the codes clears their activity too. @param {Activity} activity @param {string} group */
export const cellsForClass = (activity, group) =>
  cellsForCode({ code: seal(CLASS_TAG, { activity: forPupils(activity), group }) });

/** A pupil's own words must not pass for such a cell. @param {string} text */
export const asMereText = (text) => text.replace(/\[(?=\p{C}*L\p{C}*O\p{C}*C)/gu, "[ ");

/** @param {string} text */
export const withoutCells = (text) => text.replace(CELL, "");

/** @param {string} text @returns {Sheet} */
export function sheetIn(text) {
  /** @type {Map<string, Omit<Saved, "code"> & { parts: string[] }>} */
  const found = new Map();
  for (const [, id, part, received, chosen, isNamesake, content] of text.matchAll(CELL)) {
    const parts = found.get(id)?.parts ?? [];
    parts[Number(part)] = content;
    found.set(id, {
      parts,
      received: Number(received) || undefined,
      chosen: Number(chosen) || undefined,
      isNamesake: isNamesake === "1" || undefined,
    });
  }
  const all = [...found.values()].map(({ parts, ...known }) => ({
    ...known,
    code: parts.join(""),
  }));
  const about = all.find(({ code }) => code.startsWith(CLASS_TAG));
  return {
    codes: all.filter(({ code }) => code && !code.startsWith(CLASS_TAG)),
    ...unlessRefused(() => {
      const { activity, group } = unseal([CLASS_TAG], about?.code ?? "", "record");
      return { activity: validActivity(activity), group: String(group) };
    }),
  };
}

/** The text of a plain file, or of a zipped spreadsheet's cells. Any other zip has none. @param {Uint8Array} bytes */
export function textOf(bytes) {
  // Without its zeros, UTF-16 reads as far as codes need.
  if (strFromU8(bytes.subarray(0, 4)) !== "PK\x03\x04")
    return strFromU8(bytes).replaceAll("\0", "");
  let room = 2 * LONGEST_TEXT;
  /** @type {import("fflate").UnzipFileFilter} */
  const filter = ({ name, size, originalSize }) => {
    if (!TEXT_FILE.test(name)) return false;
    room -= Math.max(size, originalSize);
    return room >= 0;
  };
  return Object.values(filesInZip(bytes, filter))
    .map((xml) =>
      strFromU8(xml).replace(/<\/(si|c|text:p)>|<[^<>]*>/g, (_, end) => (end ? "\n" : "")),
    )
    .join("\n");
}
