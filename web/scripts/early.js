// Playing while Python is still arriving. Intents wait for it, and the page shows what it can.

/** @import {Conversation} from "./runtime/conversation.js" */
/** @import {MenuScreen} from "./screens/menu.js" */
/** @import {Navigation} from "./screens/navigation.js" */
/** @import {TableScreen} from "./table/table.js" */
/** @import {Intent, NewDealIntent} from "./types.js" */

import { takeOpening } from "./openings.js";
import { chosenGrade, chosenSuits } from "./screens/menu.js";

const DEALS = ["new", "opening", "daily", "number", "link"];
const CHANGES_THE_TABLE = ["move", "deal", "undo", "redo"];

export class EarlyPlay {
  #conversation;
  #table;
  #menu;
  #navigation;

  /**
   * @param {Conversation} conversation
   * @param {TableScreen} table
   * @param {MenuScreen} menu
   * @param {Navigation} navigation
   */
  constructor(conversation, table, menu, navigation) {
    this.#conversation = conversation;
    this.#table = table;
    this.#menu = menu;
    this.#navigation = navigation;
  }

  /** The page shows a deal that Python has yet to hear of. */
  get isAhead() {
    return this.#conversation.waiting.some(({ type }) => type === "opening");
  }

  /** @param {Intent} intent */
  send(intent) {
    const { waiting } = this.#conversation;
    if (DEALS.includes(intent.type) || intent.type === "resume") {
      // A player who changes their mind gets their last choice, unless they have played on another.
      if (!this.#hasPlayed)
        this.#conversation.waiting = waiting.filter(({ type }) => !DEALS.includes(type));
      this.#menu.showWaiting(DEALS.includes(intent.type) ? intent : null);
    } else if (CHANGES_THE_TABLE.includes(intent.type)) this.#table.waitWith(intent);
    this.#conversation.send(intent);
    if (intent.type === "new" && !this.#hasPlayed) this.#layOut(intent);
  }

  get #hasPlayed() {
    return this.#conversation.waiting.some(({ type }) => CHANGES_THE_TABLE.includes(type));
  }

  /** @param {NewDealIntent} intent */
  async #layOut(intent) {
    const opening = await takeOpening(chosenSuits(), chosenGrade());
    const { waiting, ready } = this.#conversation;
    if (!opening || ready || !waiting.includes(intent)) return;
    waiting[waiting.indexOf(intent)] = opening.intent;
    this.#menu.showWaiting(null);
    this.#navigation.go("table");
    this.#table.show(opening.view, { dealt: true });
  }
}
