// All that the site stores, as versioned records. Storage may be denied, full, corrupt or from a
// newer release. Each record has a key to itself, so two tabs never write over each other's.
import { attempt } from "../engine/attempt.js";
import { unsavedRecords } from "./history.js";

const PREFIX = "lights-out/";
const VERSION = 1;

/**
 * @template T
 * @typedef {object} Stored
 * @property {() => T | undefined} read
 * @property {(value: T) => void} write
 * @property {() => void} remove
 */

/**
 * Records of one kind.
 * @template T
 * @typedef {object} Folder
 * @property {(name: string | number) => Stored<T>} at
 * @property {() => string[]} names In order. One that is listed may be unreadable.
 * @property {() => [name: string, value: T][]} entries
 */

/** @typedef {(value: any) => unknown} Validator It may throw to say no. */

export class Store {
  #storage;
  #unsaved;
  /** @type {(() => void) | undefined} */
  #onUnsaved;

  /**
   * @param {() => Storage} storage Where storage is denied, merely asking for it throws.
   * @param {typeof unsavedRecords} [unsaved] Keeps what storage refuses.
   */
  constructor(storage, unsaved = inMemory()) {
    this.#storage = storage;
    this.#unsaved = unsaved;
  }

  /** Whether anything will be gone when the tab closes. */
  get hasUnsaved() {
    return Object.keys(this.#unsaved.read()).length > 0;
  }

  /** @param {(() => void) | undefined} warn Called once, as soon as that is so. */
  whenUnsaved(warn) {
    this.#onUnsaved = this.hasUnsaved ? undefined : warn;
    if (this.hasUnsaved) warn?.();
  }

  /** @template {object} T @param {string} name @param {Validator} isValid @returns {Stored<T>} */
  record(name, isValid) {
    const find = () => this.#find(name, isValid);
    return {
      read: () => this.#unsaved.read()[name] ?? attempt(() => find().value),
      write: (value) => {
        try {
          this.#storage().setItem(find().key, JSON.stringify({ ...value, version: VERSION }));
          this.#forgetUnsaved(name);
        } catch {
          this.#unsaved.write({ ...this.#unsaved.read(), [name]: value });
          this.whenUnsaved(this.#onUnsaved);
        }
      },
      remove: () => {
        this.#forgetUnsaved(name);
        attempt(() => this.#storage().removeItem(find().key));
      },
    };
  }

  /** @template {object} T @param {string} path @param {Validator} isValid @returns {Folder<T>} */
  folder(path, isValid) {
    /** @type {Folder<T>["at"]} */
    const at = (name) => this.record(`${path}/${name}`, isValid);
    const names = () =>
      this.#names().flatMap((name) =>
        name.startsWith(`${path}/`) ? name.slice(path.length + 1) : [],
      );
    /** @type {Folder<T>["entries"]} */
    const entries = () =>
      names().flatMap((name) => {
        const value = at(name).read();
        return value ? [[name, value]] : [];
      });
    return { at, names, entries };
  }

  #names() {
    const stored = (attempt(() => Object.keys(this.#storage())) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length).replace(/~\d+$/, ""));
    return [...new Set([...stored, ...Object.keys(this.#unsaved.read())])].sort();
  }

  /** @param {string} name */
  #forgetUnsaved(name) {
    const { [name]: forgotten, ...others } = this.#unsaved.read();
    if (forgotten) this.#unsaved.write(others);
  }

  /**
   * Data that cannot be read stays where it is, and the record moves on to the next spare key.
   * @param {string} name
   * @param {Validator} isValid
   */
  #find(name, isValid) {
    for (let spare = 0; ; spare++) {
      const key = PREFIX + name + (spare ? `~${spare}` : "");
      const text = this.#storage().getItem(key);
      if (text === null) return { key };
      // An earlier release's drafts have no version.
      const { version = VERSION, ...value } = attempt(() => JSON.parse(text)) ?? { version: 0 };
      if (version === VERSION && attempt(() => isValid(value))) return { key, value };
    }
  }
}

/** What lasts from visit to visit. What the browser refuses still lasts over a reload. */
export const store = new Store(() => localStorage, unsavedRecords);

/** What lasts until the tab closes. */
export const tabStore = new Store(() => sessionStorage);

/**
 * Calls back when another tab may have changed what is stored.
 * @param {() => void} refresh
 */
export function onOtherTabs(refresh) {
  addEventListener("storage", refresh);
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
}

/** @returns {typeof unsavedRecords} */
function inMemory() {
  let records = {};
  return {
    read: () => records,
    write(next) {
      records = next;
    },
  };
}
