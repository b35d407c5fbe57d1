/** @import {Intent, Played, Reply, Request} from "../types.js" */
/** @import {Python} from "./python.js" */

import { changesTheTable, isRoutine } from "../intents.js";
import { speechOf } from "../language.js";
import { limit } from "./patience.js";
import { Store } from "./storage.js";
import { Weights } from "./weights.js";

/**
 * @typedef {object} Press
 * @property {Intent} intent
 * @property {string} scene What the table showed when the player pressed.
 * @property {boolean} [failed] The press was already sent to a worker that threw or died.
 */

const phone = matchMedia("(max-width: 520px), (max-height: 520px)");

const LANGUAGE_MS = 3000;

/**
 * What the page asks for by itself is aimed at no scene.
 * @param {Intent} intent
 * @returns {Press}
 */
const unaimed = (intent) => ({ intent, scene: "" });

/** Intents go to Python one at a time, and each reply is stored before it is shown. */
export class Conversation {
  store = new Store(() => this.tell("sync"));
  weights = new Weights(() => this.tell("sync"));
  /** @type {Press[]} */
  waiting = [];
  /** @type {Python | null} */
  #python = null;
  /** Whether this Python has ever answered. If not, a new worker would fail too. */
  #proven = false;
  /** The code of the language that this Python speaks. */
  #spoken = "";
  #busy = false;
  #working = false;
  /** How often work that nobody waited for has cost a worker. */
  #lostToWork = 0;
  /** @type {Press | null} The press whose search is running, to be made again if it is lost. */
  #searching = null;
  #page;

  /**
   * @param {object} page
   * @param {(reply: Reply, intent: Intent) => void} page.show
   * @param {() => Played | null} page.takeTime
   * @param {() => string | undefined} page.slot The slot of the game on the table.
   * @param {() => Promise<Python>} page.wake
   * @param {(error: unknown) => void} page.fail
   */
  constructor(page) {
    this.#page = page;
  }

  get ready() {
    return this.#python !== null;
  }

  /**
   * @param {Python} python
   * @returns {Promise<void>} Resolves when the weights have arrived, or failed to.
   */
  open(python) {
    this.#python = python;
    this.tell("sync");
    return this.weights.bringTo(python);
  }

  /** @param {Press} press */
  send(press) {
    this.waiting.push(press);
    this.#drain().catch(this.#page.fail);
  }

  /** @param {"tick" | "sync"} type It is not sent if a press waits, as that carries the same data. */
  tell(type) {
    if (!this.ready) return;
    if (this.waiting.every(({ intent }) => intent.type === "tick")) {
      this.waiting = [unaimed({ type })];
    }
    this.#drain().catch(this.#page.fail);
  }

  async #drain() {
    if (this.#busy) return;
    this.#busy = true;
    try {
      // A search goes on only while the player has asked for nothing else.
      while (this.#python && (this.waiting.length > 0 || this.#working)) {
        const press = this.waiting.shift() ?? unaimed({ type: "work" });
        // With a move waiting behind it, a hint would be charged for and never seen.
        if (press.intent.type === "hint" && this.waiting.some(changesTheTable)) continue;
        await this.#exchange(this.#python, press);
      }
    } finally {
      this.#busy = false;
    }
  }

  /**
   * @param {Python} python
   * @param {Press} press
   */
  async #exchange(python, press) {
    const { intent } = press;
    const played = intent.type === "work" ? null : this.#page.takeTime();
    /** @type {Reply} */
    let reply;
    try {
      reply = await this.#ask(python, press, played);
    } catch (error) {
      this.#working = false;
      if (!this.#proven) throw error;
      console.error(error);
      const lost = isRoutine(intent) ? (this.#searching ?? press) : press;
      if (lost.intent.type === "work") this.#lostToWork++;
      if (lost.failed || (lost.intent.type === "work" && this.#lostToWork > 1)) throw error;
      this.waiting.unshift({ ...lost, failed: true });
      return this.#replacePython();
    }
    // Each new worker would take such work up again, and so Python would restart for ever.
    this.#working = reply.working && (this.#lostToWork < 2 || Boolean(reply.searching));
    if (!reply.searching) this.#searching = null;
    else if (reply.beganSearch) this.#searching = press;
    if (reply.needsWeights && !isRoutine(intent)) this.weights.retry();
    this.weights.need(reply.needsWeights);
    this.#page.show(reply, intent);
  }

  /** Give the page's language, if Python has yet to hear of it. Play does not wait long for it. */
  async #newLanguage() {
    const { code } = translator;
    if (code === this.#spoken) return undefined;
    this.#spoken = code;
    const speech = speechOf(code);
    const late = new Promise((done) => limit(LANGUAGE_MS, () => done(undefined)));
    const arrived = await Promise.race([speech, late]).catch(() => undefined);
    if (arrived) return speech;
    const askAgain = () => {
      this.#spoken = "";
      this.tell("sync");
    };
    speech.then(askAgain, () => addEventListener("online", askAgain, { once: true }));
    return undefined;
  }

  async #replacePython() {
    this.#python = null;
    this.#proven = false;
    this.#spoken = "";
    const python = await this.#page.wake();
    // A new worker would otherwise open the last game played, which may be another tab's.
    const slot = this.#page.slot();
    await this.#ask(python, unaimed(slot ? { type: "resume", slot } : { type: "sync" }), null);
    // The page may still show a puzzle or a review that went with the old worker.
    this.waiting.push(unaimed({ type: "sync" }));
    this.open(python);
  }

  /**
   * @param {Python} python
   * @param {Press} press
   * @param {Played | null} played
   */
  async #ask(python, { intent, scene }, played) {
    const language = await this.#newLanguage();
    const saves = this.#proven ? this.store.takeChanges() : await this.store.takeAll();
    const time = { played, now: Date.now(), utcOffset: -new Date().getTimezoneOffset() };
    /** @type {Request} */
    const request = { intent, scene, ...time, phone: phone.matches, language, ...saves };
    /** @type {Reply} */
    const reply = JSON.parse(await python.ask(JSON.stringify(request)));
    this.#proven = true;
    if (!this.store.write(reply.writes)) {
      this.waiting.unshift(unaimed({ type: "sync" }));
    }
    return reply;
  }
}
