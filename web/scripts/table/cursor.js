// Playing by keyboard: a cursor on a column, and on how many of its cards.

/** @import {Board} from "./board.js" */
/** @import {Hand} from "./hand.js" */

import { byId } from "../dom.js";
import { say } from "../messages.js";
import { COLUMNS } from "./deck.js";

export class Cursor {
  #column = 0;
  /** @type {number | null} The cards under the cursor, or null for the column's whole run. */
  #chosen = null;
  /** The cursor shows only to a player who is moving cards by keyboard. */
  #typing = false;
  #board;
  #hand;
  #repaint;

  /**
   * @param {Board} board
   * @param {Hand} hand
   * @param {() => void} repaint
   */
  constructor(board, hand, repaint) {
    this.#board = board;
    this.#hand = hand;
    this.#repaint = repaint;
    document.addEventListener("pointerdown", () => this.#show(false), { capture: true });
    document.addEventListener("keydown", ({ key }) => key === "Tab" && this.#show(true));
    board.slots.forEach((slot, column) => {
      slot.addEventListener("focus", () => this.#arrive(column));
      slot.addEventListener("blur", () => this.refresh());
      // Enter, Space and a screen reader all click without a pointer; pointer.js handles real presses.
      slot.addEventListener("click", ({ detail }) => detail === 0 && this.#use(column));
    });
  }

  get focused() {
    return byId("columns").contains(document.activeElement);
  }

  get #cards() {
    const { held } = this.#hand;
    const { run = 0, lifts = [] } = this.#board.table?.columns[this.#column] ?? {};
    if (held?.column === this.#column) return held.cards;
    return Math.min(this.#chosen ?? run, lifts.length);
  }

  focus(column = this.#column) {
    this.#board.slots[(column + COLUMNS) % COLUMNS].focus({ preventScroll: true });
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it was one of the cursor's keys.
   */
  press(key) {
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const deeper = { ArrowUp: 1, ArrowDown: -1 }[key];
    if (/^\d$/.test(key)) this.focus(Number(key) - 1);
    else if (!sideways && !deeper) return false;
    else if (!this.focused) this.focus();
    else if (sideways) this.focus(this.#column + sideways);
    else if (deeper) this.#choose(this.#cards + deeper);
    this.#show(true);
    return true;
  }

  refresh() {
    const board = this.#board;
    const visible = this.focused && this.#typing;
    board.mark("cursor-in", visible ? [board.slots[this.#column]] : []);
    const run = board.table && visible ? board.tail(this.#column, this.#cards) : [];
    const { held } = this.#hand;
    const shown = held && held.column !== this.#column ? run.slice(-1) : run;
    board.mark(
      "cursor",
      shown.map((card) => card.element),
    );
  }

  /** @param {boolean} typing */
  #show(typing) {
    this.#typing = typing;
    this.refresh();
  }

  /** @param {number} column */
  #arrive(column) {
    this.#board.slots[this.#column].tabIndex = -1;
    this.#board.slots[column].tabIndex = 0;
    if (column !== this.#column) this.#chosen = null;
    this.#column = column;
    this.refresh();
  }

  /** @param {number} cards */
  #choose(cards) {
    const [board, hand, column] = [this.#board, this.#hand, this.#column];
    if (board.lanes[column].folded) board.fanned = column;
    const lift = hand.lift(column, cards);
    if (lift) {
      this.#chosen = cards;
      if (hand.held?.column === column) hand.pickUp(column, cards);
      say(lift.label);
    }
    this.#repaint();
  }

  /** @param {number} column */
  #use(column) {
    const hand = this.#hand;
    if (!hand.open) return;
    this.#arrive(column);
    const lift = hand.lift(column, this.#cards);
    if (hand.held) hand.drop(hand.held.column === column ? null : column);
    else if (lift) {
      hand.pickUp(column, this.#cards);
      say(lift.pickedUp);
    }
    this.#chosen = null;
    this.#show(true);
  }
}
