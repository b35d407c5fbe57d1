/** @import {Intent, Reply} from "../types.js" */

import { Store } from "./storage.js";

/** Intents go to Python one at a time, and each reply is stored before it is shown. */
export class Conversation {
  store = new Store();
  /** @type {Intent[]} */
  waiting = [];
  /** @type {((request: string) => Promise<string>) | null} */
  #python = null;
  #busy = false;
  #working = false;
  #page;

  /**
   * @param {object} page
   * @param {(reply: Reply, intent: Intent) => void} page.show
   * @param {() => {id: string, ms: number} | null} page.takeTime
   * @param {(error: unknown) => void} page.fail
   */
  constructor(page) {
    this.#page = page;
  }

  get ready() {
    return this.#python !== null;
  }

  /** @param {(request: string) => Promise<string>} python */
  open(python) {
    this.#python = python;
    this.send({ type: "sync" });
  }

  /** @param {Intent} intent */
  send(intent) {
    if (intent.type !== "sync" || this.waiting.length === 0) this.waiting.push(intent);
    if (!this.#busy) this.#drain().catch(this.#page.fail);
  }

  async #drain() {
    if (!this.#python) return;
    this.#busy = true;
    try {
      // A search goes on only while the player has asked for nothing else.
      while (this.waiting.length > 0 || this.#working) {
        const intent = this.waiting.shift() ?? { type: "work" };
        const reply = await this.#exchange(this.#python, intent);
        this.#working = reply.working;
        this.#page.show(reply, intent);
      }
    } finally {
      this.#busy = false;
    }
  }

  /**
   * @param {(request: string) => Promise<string>} python
   * @param {Intent} intent
   */
  async #exchange(python, intent) {
    const played = intent.type === "work" ? null : this.#page.takeTime();
    let stored = this.store.takeChanges();
    for (;;) {
      const request = JSON.stringify({ intent, stored, played, now: Date.now() });
      /** @type {Reply} */
      const reply = JSON.parse(await python(request));
      if (this.store.write(reply.writes)) return reply;
      // Another tab wrote meanwhile: have Python forget its answer, and ask again.
      stored = this.store.takeChanges(Object.keys(reply.writes));
    }
  }
}
