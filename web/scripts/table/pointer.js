// Dragging and tapping, with a mouse, a finger or a pen.

/** @import {Board} from "./board.js" */
/** @import {Hand} from "./hand.js" */

import { byId } from "../dom.js";

const DRAG_AFTER = { mouse: 4, other: 8 };
const IN_HAND = 500;

export class Pointer {
  oneTap = false;
  /** @type {{id: number, x: number, y: number, column: number, cards: number, folded: boolean, heldBefore: Hand["held"]} | null} */
  #press = null;
  /** @type {{dx: number, dy: number} | null} */
  #drag = null;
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
    byId("table").addEventListener("pointerdown", (event) => this.#down(event));
    // Chromium takes a quick drag for a fling, even under `touch-action`, and eats the next tap.
    byId("cards").addEventListener("touchmove", (event) => event.preventDefault(), {
      passive: false,
    });
    window.addEventListener("pointermove", (event) => this.#move(event));
    window.addEventListener("pointerup", (event) => this.#up(event));
    window.addEventListener("pointercancel", (event) => {
      if (event.pointerId === this.#press?.id) this.cancel();
    });
  }

  cancel() {
    this.#press = this.#drag = null;
    this.#board.fanned = null;
    this.#hand.letGo();
    this.#repaint();
  }

  /** After the table was painted: keep a dragged run under the pointer. */
  refresh() {
    if (this.#drag && !this.#hand.held) this.#press = this.#drag = null;
    this.#follow();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const found = this.#board.find(event.target);
    if (!found) return;
    const { pointerId: id, clientX: x, clientY: y } = event;
    this.#press = { id, x, y, ...found, heldBefore: this.#hand.held };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (event.pointerId !== press?.id) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!this.#drag) {
      const threshold = event.pointerType === "mouse" ? DRAG_AFTER.mouse : DRAG_AFTER.other;
      if (Math.hypot(dx, dy) < threshold || !this.#hand.open) return;
      if (!this.#hand.lift(press.column, press.cards)) return;
      this.#hand.pickUp(press.column, press.cards);
    }
    this.#drag = { dx, dy };
    this.#follow();
  }

  #follow() {
    const [board, press, drag] = [this.#board, this.#press, this.#drag];
    const run = press && drag ? board.tail(press.column, press.cards) : [];
    board.mark(
      "dragged",
      run.map((card) => card.element),
    );
    const left =
      run.length > 0 && press ? board.deck.piles[press.column].at(-press.cards - 1) : null;
    board.mark("bared", left ? [left.element] : []);
    const target = this.#nearest(this.#hand.targets);
    board.mark("aimed", target === null ? [] : [board.landing(target)]);
    if (!press || !drag) return;
    const spots = board.lanes[press.column].spots.slice(-press.cards);
    run.forEach((card, index) => {
      // A run that is fanned over two lanes closes up in the hand.
      const y =
        spots[index].x === spots[0].x ? spots[index].y : spots[0].y + index * board.size.strip;
      board.put(card, { x: spots[0].x + drag.dx, y: y + drag.dy }, { glide: false });
      card.element.style.zIndex = String(IN_HAND + index);
    });
  }

  /**
   * The nearest of these columns that the dragged run overlaps, at any height.
   * @param {number[]} columns
   */
  #nearest(columns) {
    const [{ lanes, size }, press, drag] = [this.#board, this.#press, this.#drag];
    if (!press || !drag) return null;
    const x = (lanes[press.column].spots.at(-press.cards)?.x ?? 0) + drag.dx;
    const distance = (/** @type {number} */ column) =>
      Math.min(...[lanes[column], ...lanes[column].spots].map((spot) => Math.abs(spot.x - x)));
    const overlapped = columns.filter((column) => distance(column) < size.width);
    return overlapped.sort((one, other) => distance(one) - distance(other))[0] ?? null;
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [press, drag, hand] = [this.#press, this.#drag, this.#hand];
    if (event.pointerId !== press?.id) return;
    const legal = this.#nearest(hand.targets);
    const nearest = this.#nearest([...this.#board.lanes.keys()]) ?? press.column;
    this.#press = this.#drag = null;
    // A hand that only trembled meant a tap, even if it brushed the next column.
    const trembled = drag && Math.hypot(drag.dx, drag.dy) < this.#board.size.width / 3;
    if (!drag || trembled) {
      if (trembled) hand.held = press.heldBefore;
      this.#tap(press);
    } else if (legal !== null) {
      // The page is left as it is: Chromium would hold Python's answer until it had been painted.
      hand.held = null;
      hand.play(press.column, press.cards, legal);
      return;
    } else if (nearest === press.column) hand.letGo();
    else hand.drop(nearest);
    this.#repaint();
  }

  /** @param {{column: number, cards: number, folded: boolean}} tapped */
  #tap({ column, cards, folded }) {
    const [board, hand] = [this.#board, this.#hand];
    const { held } = hand;
    const lift = hand.lift(column, cards);
    const crowded = board.lanes[column].folded;
    if (held && hand.targets.includes(column)) hand.drop(column);
    else if (crowded && cards > 0 && (folded || !lift || !hand.open)) {
      hand.letGo();
      board.fanned = column;
    } else if (!hand.open || (!held && board.fanned !== null && !lift)) board.fanned = null;
    else if (held && held.column !== column) {
      hand.drop(column);
      // That was refused. The player may as well have meant to pick this run instead.
      if (lift?.targets.length) hand.pickUp(column, cards);
    } else if (this.#isHeld({ column, cards })) hand.drop(null);
    else if (lift && !this.oneTap) hand.pickUp(column, cards);
    else {
      hand.letGo();
      if (cards > 0) hand.play(column, cards, null);
    }
  }

  /** @param {{column: number, cards: number}} run */
  #isHeld({ column, cards }) {
    return this.#hand.held?.column === column && this.#hand.held.cards === cards;
  }
}
