// What a tap on the columns or the stock means.

/** @import {Board} from "./board.js" */
/** @import {Hand} from "./hand.js" */

/** @typedef {{x: number, y: number}} Point */

/** A tap this soon after one that played, and this near, is that one doubled. */
const DOUBLED = { ms: 400, pixels: 16 };

export class Taps {
  oneTap = false;
  #played = { x: 0, y: 0, at: -Infinity };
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

  /**
   * @param {MouseEvent} click
   * @param {() => void} deal
   */
  onStock(click, deal) {
    // A key clicks too, from no point, and is not doubled by accident.
    if (click.detail === 0) deal();
    else if (!this.#isDoubled(click)) this.#play(click, deal);
  }

  /** @param {Point & {column: number, cards: number, folded: boolean}} tap */
  tap(tap) {
    if (this.#isDoubled(tap)) return;
    this.#played.at = -Infinity;
    const [board, hand, { column, cards, folded }] = [this.#board, this.#hand, tap];
    const { held } = hand;
    const lift = hand.lift(column, cards);
    const crowded = board.lanes[column].folded;
    if (held && hand.targets.includes(column)) this.#play(tap, () => hand.drop(column));
    else if (crowded && cards > 0 && (folded || !lift || !hand.open)) {
      hand.letGo();
      board.fanned = column;
    } else if (!hand.open || (!held && board.fanned !== null && !lift)) board.fanned = null;
    else if (held && held.column !== column) {
      hand.drop(column);
      // That was refused. The player may as well have meant to pick this run instead.
      if (lift?.targets.length) hand.pickUp(column, cards);
    } else if (held?.cards === cards) this.#play(tap, () => hand.drop(null));
    else if (lift && !this.oneTap) hand.pickUp(column, cards);
    else {
      hand.letGo();
      if (cards > 0) this.#play(tap, () => hand.play(column, cards, null));
    }
  }

  /**
   * @param {Point} point
   * @param {() => void} action
   */
  #play({ x, y }, action) {
    this.#played = { x, y, at: performance.now() };
    action();
  }

  /** @param {Point} point */
  #isDoubled({ x, y }) {
    const last = this.#played;
    const near = Math.hypot(x - last.x, y - last.y) < DOUBLED.pixels;
    return near && performance.now() - last.at < DOUBLED.ms;
  }
}
