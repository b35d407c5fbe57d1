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

/** Carries the saves between Python and the browser. Which of two is newer is for Python to say. */
export class Store {
  mirror = new Mirror();
  /** Whether storage took the last thing that it was given. */
  saving = true;
  /** @type {Saves} What storage held when it was last read or written from this page. */
  #seen = {};
  /** @type {Map<string, string>} Writes that are still to be made, in order. */
  #pending = new Map();
  #mirrored = this.mirror.read();
  #introduced = false;

  /** The saves that were written elsewhere since the last look. */
  takeChanges() {
    const now = readAll() ?? this.#seen;
    const keys = Object.keys({ ...this.#seen, ...now }).filter(
      (key) => now[key] !== this.#seen[key],
    );
    this.#seen = now;
    // Python merges these with its own, and asks for them to be written again if it knows more.
    for (const key of keys) this.#pending.delete(key);
    return { stored: Object.fromEntries(keys.map((key) => [key, now[key] ?? null])) };
  }

  /** Every save, and every copy of one that differs, for a Python that knows none. */
  async takeAll() {
    const copies = { ...(await this.#mirrored), ...Object.fromEntries(this.#pending) };
    this.#mirrored = Promise.resolve({});
    this.#seen = readAll() ?? this.#seen;
    this.#pending.clear();
    const differing = Object.entries(copies).filter(([key, text]) => this.#seen[key] !== text);
    return { stored: { ...this.#seen }, copies: Object.fromEntries(differing) };
  }

  /**
   * A write that fails holds back those after it, as they may depend on it.
   * @param {Saves} writes
   * @returns {boolean} False if another tab wrote first, which Python must now be told.
   */
  write(writes) {
    this.mirror.keep(this.#introduced ? writes : { ...this.#seen, ...writes });
    this.#introduced = true;
    for (const [key, text] of Object.entries(writes)) {
      this.#pending.delete(key);
      this.#pending.set(key, text);
    }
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
