import { Mirror } from "./mirror.js";
import { NOTES, PREFIX, put } from "./notes.js";

/** @typedef {Record<string, string>} Saves */

/** @returns {Saves | null} Null if storage is blocked. */
function readAll() {
  try {
    const keys = Object.keys(localStorage).filter(isSave);
    return Object.fromEntries(
      keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? ""]),
    );
  } catch {
    return null;
  }
}

export const hasSaves = () => Object.keys(readAll() ?? {}).length > 0;

/** @param {string} key */
export function isSave(key) {
  return key.startsWith(PREFIX) && !key.startsWith(NOTES);
}

/** This carries the saves between Python and the browser. Only Python decides which is newer. */
export class Store {
  /** Whether storage took the last thing that it was given. */
  saving = true;
  /** @type {Saves} What storage held when it was last read or written from this page. */
  #seen = {};
  /** @type {Map<string, string>} Writes that are still to be made, in order. */
  #pending = new Map();
  /** @type {Saves} What the mirror held, until Python has heard of it. */
  #mirrored = {};
  /** @type {"unread" | "read" | "sent" | "merged"} The mirror may be newer until it is merged. */
  #mirrorIs = "unread";
  #wasAwaited = false;

  /** @param {() => void} onLateMirror This is called if the mirror is read after play has begun. */
  constructor(onLateMirror) {
    this.mirror = new Mirror((copies) => {
      this.#mirrored = copies;
      this.#mirrorIs = "read";
      if (this.#wasAwaited) onLateMirror();
    });
  }

  /** List the saves that another tab has written since the last call. */
  takeChanges() {
    const now = readAll() ?? this.#seen;
    const keys = Object.keys({ ...this.#seen, ...now }).filter(
      (key) => now[key] !== this.#seen[key],
    );
    this.#seen = now;
    // Python merges these with its own, and asks for them to be written again if it knows more.
    for (const key of keys) this.#pending.delete(key);
    const stored = Object.fromEntries(keys.map((key) => [key, now[key] ?? null]));
    return { stored, copies: this.#takeCopies({}) };
  }

  /** List every save, and every copy of one that differs, for a worker that has just started. */
  async takeAll() {
    if (!this.#wasAwaited) await this.mirror.settled();
    this.#wasAwaited = true;
    this.#seen = readAll() ?? this.#seen;
    const copies = this.#takeCopies(Object.fromEntries(this.#pending));
    this.#pending.clear();
    return { stored: { ...this.#seen }, copies };
  }

  /** @param {Saves} unsaved */
  #takeCopies(unsaved) {
    if (this.#mirrorIs === "read") this.#mirrorIs = "sent";
    const copies = Object.entries({ ...this.#mirrored, ...unsaved });
    return Object.fromEntries(copies.filter(([key, text]) => this.#seen[key] !== text));
  }

  /**
   * A write that fails holds back those after it, as they may depend on it.
   * @param {Saves} writes
   * @returns {boolean} False if another tab wrote first, which Python must now be told.
   */
  write(writes) {
    for (const [key, text] of Object.entries(writes)) {
      this.#pending.delete(key);
      this.#pending.set(key, text);
    }
    if (this.#mirrorIs === "sent") [this.#mirrorIs, this.#mirrored] = ["merged", {}];
    const all = { ...this.#seen, ...Object.fromEntries(this.#pending) };
    this.mirror.keep(this.#mirrorIs === "merged" ? all : {});
    const now = this.#pending.size > 0 && readAll();
    for (const [key, text] of this.#pending) {
      if (now && now[key] !== this.#seen[key]) return false;
      this.saving = put(PREFIX + key, text);
      if (!this.saving) return true;
      this.#seen[key] = text;
      this.#pending.delete(key);
    }
    this.saving = true;
    return true;
  }
}
