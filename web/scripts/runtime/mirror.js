// A copy of the saves in IndexedDB. Chromium writes localStorage to disk seconds late, and this at
// once. Where it cannot be used the game does without: storage itself says when it fails.

/** @import {Saves} from "./storage.js" */

import { createStore, entries, setMany } from "idb-keyval";

/** It can be slow to open, and Safari has been known never to answer. */
const PATIENCE_MS = 3000;

const open = () => createStore("spider-loft:mirror", "saves");

export class Mirror {
  #database = open();
  /** @type {Saves | null} What it is known to hold. Until that is known it is never written to. */
  #held = null;
  /** @type {Promise<unknown> | null} */
  #busy = null;
  /** @type {Saves} */
  #wanted = {};
  #onRead;

  /** @param {(copies: Saves) => void} onRead Called once, however late. */
  constructor(onRead) {
    this.#onRead = onRead;
    this.#work();
  }

  /** Resolves when it has done all that it was asked, or has taken too long to wait for. */
  settled() {
    return Promise.race([this.#busy, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  }

  /** @param {Saves} saves Those that it lacks are written, so a write that failed is made again. */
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
