// What a tap on the columns means.

/** @import {Board} from "./board.js" */
/** @import {Hand} from "./hand.js" */

import { DOUBLED, raiseShield } from "../doubled.js";

/** @typedef {{x: number, y: number}} Point */

export class Taps {
  oneTap = false;
  /** @type {((column: number, cards: number) => void) | null} While a position is set up, a tap chooses. */
  pick = null;
  #board;
  #hand;

  /**
   * @param {Board} board
   * @param {Hand} hand
   */
  constructor(board, hand) {
    this.#board = board;
    this.#hand = hand;
  }

  /** @param {Point & {column: number, cards: number, folded: boolean}} tap */
  tap(tap) {
    const [board, hand, { column, cards, folded }] = [this.#board, this.#hand, tap];
    const { held } = hand;
    const lift = hand.lift(column, cards);
    const crowded = board.lanes[column].folded;
    if (this.pick && !folded) this.pick(column, cards);
    else if (held && hand.targets.includes(column)) play(tap, () => hand.drop(column));
    else if (crowded && cards > 0 && (folded || !lift || !hand.open)) {
      hand.letGo();
      board.fanned = column;
    } else if (!hand.open || (!held && board.fanned !== null && !lift)) board.fanned = null;
    else if (held && held.column !== column) {
      hand.drop(column);
      // The move was refused, so the player may have meant to pick up this run instead.
      if (lift?.targets.length) hand.pickUp(column, cards);
    } else if (held?.cards === cards) play(tap, () => hand.drop(null));
    else if (lift && !this.oneTap) hand.pickUp(column, cards);
    else {
      hand.letGo();
      if (cards > 0) play(tap, () => hand.play(column, cards, null));
    }
  }
}

/**
 * @param {Point} point
 * @param {() => void} action
 */
function play(point, action) {
  raiseShield(point, DOUBLED.card);
  action();
}
