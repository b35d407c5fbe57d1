// Playing while Python is still arriving. A press is either shown at once, or shown to be waiting.
//
// Of each kind of press only the last one waits. An action on the table is the exception: the first
// stands until it is played, or Undo takes it back.

/** @import {Conversation, Press} from "./runtime/conversation.js" */
/** @import {Intent, Playable, Settings} from "./types.js" */

import { nameOf, set, write } from "./dom.js";
import { changesTheTable, classOf, isDeal, isRoutine } from "./intents.js";
import { toast } from "./messages.js";
import { takeOpening } from "./openings.js";
import { readNote, writeNote } from "./runtime/notes.js";
import { hasSaves } from "./runtime/storage.js";
import { chosenGrade, chosenSuits } from "./screens/menu.js";
import { TEXT } from "./text.js";

/** These kinds of press outlive the tab, along with a first deal. */
const OF_A_FIRST_DEAL = /^(opening|action|choose)/;

export class EarlyPlay {
  /** @type {Playable | null} A deal that the page has laid out, and Python has yet to hear of. */
  #opening = null;
  #isNoted = false;
  #conversation;
  #page;

  /**
   * @param {Conversation} conversation
   * @param {object} page
   * @param {() => Playable | null} page.view
   * @param {() => void} page.repaint
   * @param {(opening: Playable) => void} page.layOut
   */
  constructor(conversation, page) {
    this.#conversation = conversation;
    this.#page = page;
  }

  get isAhead() {
    return this.#has("opening");
  }

  /** The action on the table that waits. */
  get action() {
    return this.#isNoted ? this.#conversation.waiting.find(changesTheTable)?.intent : undefined;
  }

  /** @returns {Partial<Settings>} The settings that Python has yet to hear of. */
  get choices() {
    const chosen = this.#conversation.waiting.flatMap(({ intent }) =>
      intent.type === "choose"
        ? [[intent.name, intent.value], ...Object.entries(intent.also ?? {})]
        : [],
    );
    return Object.fromEntries(chosen);
  }

  /** The only panel that shows before Python is a tip, and any answer to it puts it away. */
  get hasClosedPanel() {
    const answers = "pointers_seen" in this.choices || this.#has("close");
    return answers && !this.#conversation.ready;
  }

  /** @param {Press} press */
  send(press) {
    const { intent } = press;
    const isAction = changesTheTable(press);
    const takesBack = intent.type === "undo" && this.action && this.action.type !== "undo";
    if (takesBack) this.#withdraw(changesTheTable);
    else if (this.action && (isAction || classOf(intent) === "aimed")) return;
    else if (!isAction || this.#isPossible(intent)) {
      const kind = this.#kindOf(press);
      const isOutdone = isAction || kind === "continue";
      this.#withdraw((each) => [kind, isOutdone && "request"].includes(this.#kindOf(each)));
      // An action that waits was made on this game, so the game must be opened first.
      if (kind === "continue" && !this.isAhead) this.#conversation.waiting.unshift(press);
      else if (kind !== "continue") this.#conversation.waiting.push(press);
      if (intent.type === "new" && !this.action) this.#layOut(press);
    }
    this.#changed();
  }

  /**
   * Take up what was waiting when the page was reloaded, as by Retry, or else a first deal whose
   * tab was closed before Python had saved it.
   * @returns {boolean} Whether this tab had asked for a deal, and so has dealt with its link.
   */
  restore() {
    if (hasSaves()) writeNote("first-deal", null);
    const own = readNote("waiting", "sessionStorage");
    const noted = own ?? readNote("first-deal");
    if (!noted) return false;
    this.#conversation.waiting.push(...noted.presses);
    this.#isNoted = true;
    this.#opening = noted.build === FILES.spider ? noted.opening : null;
    if (this.#opening) this.#page.layOut(this.#opening);
    this.#changed();
    return Boolean(own) && this.#conversation.waiting.some(({ intent }) => isDeal(intent));
  }

  /** Call this after each of Python's answers. */
  catchUp() {
    if (this.#isNoted) this.#note();
  }

  #changed() {
    this.#note();
    this.#page.repaint();
  }

  #note() {
    const presses = this.#conversation.waiting.filter(({ intent }) => !isRoutine(intent));
    this.#isNoted = presses.length > 0;
    const opening = this.isAhead ? this.#opening : null;
    // A file is too large to note, and can be chosen again.
    const kept = presses.filter(({ intent }) => intent.type !== "import");
    const note = { build: FILES.spider, presses: kept, opening };
    writeNote("waiting", this.#isNoted ? note : null, "sessionStorage");
    if (this.#opening) {
      // What the player only asked to see would come as a surprise on another visit.
      const played = kept.filter((press) => OF_A_FIRST_DEAL.test(this.#kindOf(press)));
      writeNote("first-deal", opening && { ...note, presses: played });
    }

    const unshown = presses.filter(
      (press) => this.#kindOf(press) !== "continue" && classOf(press.intent) !== "shown",
    );
    const names = unshown.map(({ intent }) => nameOf(intent));
    // The counter is a setting, but its figures come from Python.
    if (this.choices.counter) names.push("choose counter");
    for (const control of document.querySelectorAll("[data-intent], [data-sends]")) {
      const name = control.getAttribute("data-intent") ?? control.getAttribute("data-sends");
      set(control, { "aria-busy": names.includes(String(name)) });
    }
    set(document.body, { "data-waiting": names.length > 0 });
    write("start-note", unshown.some(({ intent }) => isDeal(intent)) ? TEXT.dealing : TEXT.waking);
  }

  /** @param {Press} press */
  #kindOf(press) {
    const { intent } = press;
    if (changesTheTable(press)) return "action";
    if (intent.type === "resume" && intent.slot === this.#page.view()?.game?.slot)
      return "continue";
    return ["apart", "shown", "routine"].includes(classOf(intent)) ? nameOf(intent) : "request";
  }

  /**
   * An action that the view rules out would hold up the table, only to be refused.
   * @param {Intent} intent
   */
  #isPossible(intent) {
    const { puzzle, game } = this.#page.view() ?? {};
    const table = (puzzle ?? game)?.table;
    if (intent.type === "move") {
      const lift = table?.columns[intent.source].lifts[intent.cards - 1];
      if (lift?.targets.includes(intent.target ?? lift.best ?? -1)) return true;
      toast([TEXT.cannotMove]);
    } else if (intent.type === "deal") {
      if (table?.canDeal) return true;
      toast([TEXT.cannotDeal]);
    } else if (intent.type === "finish") return Boolean(game?.canFinish);
    else return Boolean(intent.type === "undo" ? game?.canUndo : game?.canRedo);
    return false;
  }

  /** @param {string} type */
  #has(type) {
    return this.#conversation.waiting.some(({ intent }) => intent.type === type);
  }

  /** @param {(press: Press) => boolean} isGone */
  #withdraw(isGone) {
    this.#conversation.waiting = this.#conversation.waiting.filter((press) => !isGone(press));
  }

  /** @param {Press} press */
  async #layOut(press) {
    const opening = await takeOpening(chosenSuits(), chosenGrade());
    const { waiting, ready } = this.#conversation;
    if (!opening || ready || !waiting.includes(press)) return;
    this.#withdraw(({ intent }) => intent.type === "opening");
    press.intent = opening.intent;
    this.#opening = opening.view;
    this.#note();
    this.#page.layOut(opening.view);
  }
}
