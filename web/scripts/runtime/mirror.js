// The mirror is a copy of the saves in IndexedDB, which Chromium writes to disk at once, whereas it
// writes localStorage seconds late. A mirror that fails is ignored, as localStorage reports its own.

/** @import {Saves} from "./storage.js" */

import { createStore, entries, setMany } from "idb-keyval";

/** IndexedDB can be slow to open, and Safari has been known never to answer. */
const PATIENCE_MS = 3000;

const open = () => createStore("spider-loft:mirror", "saves");

export class Mirror {
  #database = open();
  /** @type {Saves | null} What the mirror holds. It is never written before it has been read. */
  #held = null;
  /** @type {Promise<unknown> | null} */
  #busy = null;
  /** @type {Saves} */
  #wanted = {};
  #onRead;

  /** @param {(copies: Saves) => void} onRead This is called once, however long the reading takes. */
  constructor(onRead) {
    this.#onRead = onRead;
    this.#work();
  }

  /** Wait until the mirror has done all its reading and writing, or has taken too long. */
  settled() {
    return Promise.race([this.#busy, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  }

  /** @param {Saves} saves Any that the mirror lacks are written, which retries a failed write. */
  keep(saves) {
    this.#wanted = saves;
    this.#work();
  }

  #work() {
    this.#busy ??= this.#catchUp()
      .catch(() => {
        // The connection may be what failed.
        this.#database = open();
      })
      .finally(() => {
        this.#busy = null;
      });
  }

  async #catchUp() {
    if (!this.#held) {
      this.#held = /** @type {Saves} */ (Object.fromEntries(await entries(this.#database)));
      this.#onRead({ ...this.#held });
    }
    const held = this.#held;
    const lacking = () => Object.entries(this.#wanted).filter(([key, text]) => held[key] !== text);
    for (let changed = lacking(); changed.length > 0; changed = lacking()) {
      await setMany(changed, this.#database);
      Object.assign(held, Object.fromEntries(changed));
    }
  }
}
