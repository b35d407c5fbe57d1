// Naming cards, by finger or by keys: a rank, and then a suit. Python says which cards remain.

/** @import {Keypad, ReshapeIntent, Send, Table} from "../types.js" */

import { button, byId, fill, set } from "../dom.js";
import { drawRank, prose, rankOfKey } from "../faces.js";
import { RANKS } from "./deck.js";

const SUITS = [..."SHDC"];
const MOST_HIDDEN = 5;
const EXAMPLE = "5: 7H 6H 5S\n4: KS-9S 10H\n0:\n…";

/** @param {string} id */
const select = (id) => /** @type {HTMLSelectElement} */ (byId(id));
const suitKeys = [...byId("suit-keys").querySelectorAll("button")];
const hiddenChoices = [...byId("draft-hidden").querySelectorAll("input")];
const finishedChoices = [...byId("draft-finished").querySelectorAll("select")];

export class CardKeys {
  /** @type {Keypad | null} */
  #keypad = null;
  #hidden = 0;
  /** @type {string | null} This rank waits for its suit. */
  #rank = null;
  /** The next rank is the end of a run. */
  #isRun = false;
  #rankKeys = RANKS.map((rank) => button("", () => this.#chooseRank(rank)));
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#rankKeys.forEach((key, at) => {
      key.append(drawRank(RANKS[at]));
    });
    byId("rank-keys").prepend(...this.#rankKeys);
    suitKeys.forEach((key, at) => {
      key.onclick = () => this.#chooseSuit(SUITS[at]);
    });
    set(byId("pasted"), { placeholder: EXAMPLE });
    byId("erase-key").onclick = () => this.#erase();
    byId("run-key").onclick = () => this.#toggleRun();
    byId("insert-key").onclick = () => this.#reshape("inserts", !this.#keypad?.draft?.inserts);
    byId("column-back").onclick = () => this.#reshape("next", -1);
    byId("column-forward").onclick = () => this.#reshape("next", 1);
    for (const input of hiddenChoices) input.onchange = () => this.#reshape("hidden", input.value);
    for (const choice of [select("draft-suits"), select("draft-rows"), ...finishedChoices]) {
      const part = /** @type {ReshapeIntent["part"]} */ (choice.name);
      choice.onchange = () => this.#reshape(part, choice.value);
    }
    byId("paste").onsubmit = (event) => {
      event.preventDefault();
      send({ type: "paste", text: /** @type {HTMLTextAreaElement} */ (byId("pasted")).value });
    };
  }

  /**
   * @param {Keypad | null} keypad
   * @param {Table} [table]
   */
  show(keypad, table) {
    this.#keypad = keypad;
    const draft = keypad?.draft;
    set(byId("replay"), { "data-draft": Boolean(draft) });
    if (!keypad || !table) return this.#forget();
    this.#hidden = table.columns[keypad.column].hidden;
    this.#showKeys();
    if (!draft) return;
    for (const input of hiddenChoices) input.checked = Number(input.value) === this.#hidden;
    select("draft-suits").value = String(keypad.suits);
    select("draft-rows").value = String(draft.rows);
    finishedChoices.forEach((choice, at) => {
      choice.value = String(draft.finished[at] ?? 0);
      set(/** @type {Element} */ (choice.parentElement), { hidden: at >= keypad.suits });
    });
    fill(byId("paste-error"), draft.error, prose);
  }

  /**
   * A tap on the table chooses a card or, anywhere else in a column, its end.
   * @param {Table} table
   * @param {number} column
   * @param {number} cards The tap was this many cards from the column's end.
   */
  pick(table, column, cards) {
    const depth = table.columns[column].cards.length - cards;
    this.#send({ type: "pick", column, depth: cards > 0 && depth >= 0 ? depth : null });
  }

  /**
   * @param {string} key
   * @param {Table} table
   * @returns {boolean} Whether it was one of the keypad's keys.
   */
  press(key, table) {
    if (!this.#keypad) return false;
    const { column, draft } = this.#keypad;
    const depth = draft?.depth ?? table.columns[column].cards.length;
    /** @type {Record<string, () => void>} */
    const actions = {
      Backspace: () => this.#erase(),
      ArrowLeft: () => this.#reshape("next", -1),
      ArrowRight: () => this.#reshape("next", 1),
      ArrowUp: () => depth > 0 && this.#send({ type: "pick", column, depth: depth - 1 }),
      ArrowDown: () => this.#send({ type: "pick", column, depth: depth + 1 }),
      "-": () => this.#toggleRun(),
      "+": () => this.#reshape("hidden", (this.#hidden + 1) % (MOST_HIDDEN + 1)),
      // This is the second figure of a ten.
      0: () => {},
    };
    const [letter, rank] = [key.toUpperCase(), rankOfKey(key)];
    if (this.#rank && SUITS.includes(letter)) this.#chooseSuit(letter);
    else if (rank) this.#chooseRank(rank);
    else actions[key]?.();
    // No other letter may act on the game meanwhile.
    return key in actions || /^\p{L}$|^\d$/u.test(key);
  }

  /** @param {string} rank */
  #chooseRank(rank) {
    const end = this.#isRun && this.#keypad?.draft?.runEnds.find((face) => face[0] === rank);
    if (end) this.#name(end);
    else if (this.#keypad?.suits === 1) this.#name(rank + SUITS[0]);
    else this.#rank = rank;
    this.#showKeys();
  }

  /** @param {string} suit */
  #chooseSuit(suit) {
    if (this.#rank) this.#name(this.#rank + suit);
  }

  /** @param {string} face */
  #name(face) {
    this.#send({ type: "name-card", face, run: this.#isRun });
    this.#forget();
  }

  /** A rank that waits for its suit is what was entered last. */
  #erase() {
    if (!this.#rank && !this.#isRun) this.#send({ type: "erase" });
    this.#forget();
  }

  #toggleRun() {
    [this.#rank, this.#isRun] = [null, !this.#isRun];
    this.#showKeys();
  }

  /**
   * @param {ReshapeIntent["part"]} part
   * @param {number | string | boolean} value
   */
  #reshape(part, value) {
    this.#send({ type: "reshape", part, value: Number(value) });
    this.#forget();
  }

  #forget() {
    [this.#rank, this.#isRun] = [null, false];
    this.#showKeys();
  }

  #showKeys() {
    if (!this.#keypad) return;
    const { faces, suits, draft } = this.#keypad;
    const offered = this.#isRun ? (draft?.runEnds ?? []) : faces;
    this.#rankKeys.forEach((key, at) => {
      const disabled = !offered.some((face) => face[0] === RANKS[at]);
      set(key, { disabled, "aria-pressed": String(this.#rank === RANKS[at]) });
    });
    suitKeys.forEach((key, at) => {
      const disabled = !faces.includes(this.#rank + SUITS[at]);
      set(key, { disabled, hidden: suits === 1 || at >= suits });
    });
    const isChosen = typeof draft?.depth === "number";
    set(byId("run-key"), {
      hidden: !draft || isChosen,
      disabled: !draft?.runEnds.length,
      "aria-pressed": String(this.#isRun),
    });
    set(byId("insert-key"), { hidden: !isChosen, "aria-pressed": String(draft?.inserts) });
  }
}
