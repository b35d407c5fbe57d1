/** @import {Intent, Played, Reply, Request} from "../types.js" */
/** @import {Python} from "./python.js" */

import { Store } from "./storage.js";

const phone = matchMedia("(max-width: 520px), (max-height: 520px)");

/** Intents go to Python one at a time, and each reply is stored before it is shown. */
export class Conversation {
  store = new Store();
  /** @type {Intent[]} */
  waiting = [];
  /** @type {Python | null} */
  #python = null;
  /** Whether this Python has ever answered. If not, another would fare no better. */
  #proven = false;
  #busy = false;
  #working = false;
  #page;

  /**
   * @param {object} page
   * @param {(reply: Reply, intent: Intent) => void} page.show
   * @param {() => Played | null} page.takeTime
   * @param {() => string | undefined} page.slot The slot of the game on the table.
   * @param {() => Promise<Python>} page.wake
   * @param {(error: unknown) => void} page.fail
   * @param {(lacking: boolean) => void} page.showLack Whether the data could not be fetched.
   */
  constructor(page) {
    this.#page = page;
  }

  get ready() {
    return this.#python !== null;
  }

  /** @param {Python} python */
  open(python) {
    this.#python = python;
    this.send({ type: "sync" });
    // Moves are answered meanwhile. A search that is due starts once the data is there.
    return python.equip().then(() => this.send({ type: "sync" }));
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
      while (this.waiting.length > 0 || (this.#working && this.#python.equipped)) {
        const intent = this.waiting.shift() ?? { type: "work" };
        if (!(await this.#canAsk(this.#python, intent))) continue;
        const reply = await this.#exchange(this.#python, intent);
        this.#working = reply.working;
        this.#page.show(reply, intent);
      }
    } finally {
      this.#busy = false;
    }
  }

  /**
   * @param {Python} python
   * @param {Intent} intent
   */
  async #canAsk(python, intent) {
    if (WITHOUT_DATA.includes(intent.type)) return true;
    await python.equip().catch(console.error);
    this.#page.showLack(!python.equipped);
    return python.equipped;
  }

  /**
   * @param {Python} python
   * @param {Intent} intent
   */
  async #exchange(python, intent) {
    const played = intent.type === "work" ? null : this.#page.takeTime();
    try {
      return await this.#ask(python, intent, played);
    } catch (error) {
      if (!this.#proven) throw error;
      console.error(error);
      return this.#ask(await this.#replacePython(), intent, played);
    }
  }

  async #replacePython() {
    this.#python = null;
    this.#proven = false;
    const python = await this.#page.wake();
    await python.equip();
    // Left to itself it would open the game that was played last, which may be another tab's.
    const slot = this.#page.slot();
    await this.#ask(python, slot ? { type: "resume", slot } : { type: "sync" }, null);
    this.#python = python;
    return python;
  }

  /**
   * @param {Python} python
   * @param {Intent} intent
   * @param {Played | null} played
   */
  async #ask(python, intent, played) {
    const saves = this.#proven ? this.store.takeChanges() : await this.store.takeAll();
    /** @type {Request} */
    const request = { intent, played, now: Date.now(), phone: phone.matches, ...saves };
    /** @type {Reply} */
    const reply = JSON.parse(await python.ask(JSON.stringify(request)));
    this.#proven = true;
    if (!this.store.write(reply.writes)) this.waiting.unshift({ type: "sync" });
    return reply;
  }
}
