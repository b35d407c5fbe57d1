// Dragging and tapping, with a mouse, a finger or a pen.

/** @import {Board} from "./board.js" */
/** @import {Hand} from "./hand.js" */

import { byId } from "../dom.js";
import { shield } from "../doubled.js";
import { Taps } from "./taps.js";

/**
 * @typedef {{x: number, y: number, column: number, cards: number, folded: boolean, doubled: boolean, heldBefore: Hand["held"]}} Press
 * @typedef {{id: number, press: Press, dx: number, dy: number, furthest: number, off: boolean}} Drag
 */

const DRAG_AFTER = { mouse: 4, other: 8 };
const IN_HAND = 500;
/** How far past the columns a run may be let go. Below them the toolbar comes soon. */
const LEEWAY = { around: 24, below: 8 };
/** A phone's Back comes at most this long after it took a touch for its swipe. */
const SWIPE_MS = 1500;

/** Once the page is pinched in, the cards may fill the screen, and must let it be pinched out. */
const isZoomed = () => (visualViewport?.scale ?? 1) > 1.01;
const showZoom = () => document.body.toggleAttribute("data-zoomed", isZoomed());

export class Pointer {
  /** @type {Map<number, Press>} A thumb may rest on a card while a finger plays. */
  #presses = new Map();
  /** @type {Drag | null} */
  #drag = null;
  #takenAt = -Infinity;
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
    this.taps = new Taps(board, hand);
    window.addEventListener("pointerdown", (event) => this.#down(event));
    // Safari takes a touch at the screen's edge for Back. Chromium takes a quick drag for a fling,
    // even under `touch-action`, and eats the next tap.
    for (const type of ["touchstart", "touchmove"]) {
      for (const surface of [byId("cards"), shield]) {
        surface.addEventListener(type, (event) => isZoomed() || event.preventDefault(), {
          passive: false,
        });
      }
    }
    // A right click or a long press would open the browser's menu over the cards.
    for (const surface of [byId("cards"), byId("columns"), byId("stock"), shield]) {
      surface.addEventListener("contextmenu", (event) => event.preventDefault());
    }
    visualViewport?.addEventListener("resize", showZoom);
    showZoom();
    window.addEventListener("pointermove", (event) => this.#move(event));
    window.addEventListener("pointerup", (event) => this.#up(event));
    window.addEventListener("pointercancel", ({ pointerId }) => {
      if (this.#presses.delete(pointerId)) this.#takenAt = performance.now();
      if (pointerId === this.#drag?.id) this.cancel();
    });
    window.addEventListener("blur", () => this.#drag && this.cancel());
  }

  /** Whether a Back that comes now began as a drag of cards. Android lets no page prevent that. */
  get swiped() {
    return this.#drag !== null || performance.now() - this.#takenAt < SWIPE_MS;
  }

  cancel() {
    this.#forget();
    this.#board.fanned = null;
    this.#hand.letGo();
    this.#repaint();
  }

  /** Keep a dragged run under the pointer, after the table was painted. */
  refresh() {
    if (this.#drag && !this.#hand.held) this.#forget();
    this.#follow();
  }

  #forget() {
    this.#presses.clear();
    this.#drag = null;
  }

  /** @param {PointerEvent} event */
  #down({ button, target, pointerId, clientX: x, clientY: y }) {
    // The shield stops a second tap, but a drag is never one.
    // A browser also hands it the touches that only come near, so the point itself is looked up.
    const stack = target === shield ? document.elementsFromPoint(x, y) : [target];
    const doubled = stack[0] === shield;
    const under = doubled ? stack[1] : stack[0];
    const found = button === 0 && this.#board.find(under);
    if (!found || (this.#drag && !this.#trembles(this.#drag))) return;
    if (this.#drag) this.cancel();
    this.#presses.set(pointerId, { x, y, ...found, doubled, heldBefore: this.#hand.held });
  }

  /** @param {PointerEvent} event */
  #move({ pointerId: id, pointerType, buttons, clientX, clientY }) {
    const press = this.#presses.get(id);
    if (!press) return;
    // The button was let go where the page could not hear it.
    if (buttons === 0) return this.cancel();
    const [dx, dy] = [clientX - press.x, clientY - press.y];
    const furthest = Math.max(Math.hypot(dx, dy), this.#drag?.furthest ?? 0);
    if (!this.#drag) {
      const threshold = pointerType === "mouse" ? DRAG_AFTER.mouse : DRAG_AFTER.other;
      if (furthest < threshold || !this.#hand.open) return;
      if (!this.#hand.lift(press.column, press.cards)) return;
      this.#presses = new Map([[id, press]]);
      this.#hand.pickUp(press.column, press.cards);
    }
    const { left, right, top, bottom } = this.#board.onScreen;
    const beyond = Math.max(left - clientX, clientX - right, top - clientY);
    const off = beyond > LEEWAY.around || clientY - bottom > LEEWAY.below;
    this.#drag = { id, press, dx, dy, furthest, off };
    this.#follow();
  }

  #follow() {
    const [board, drag] = [this.#board, this.#drag];
    const { column, cards } = drag?.press ?? { column: 0, cards: 0 };
    const run = board.tail(column, cards);
    board.mark(
      "dragged",
      run.map((card) => card.element),
    );
    const left = drag && board.deck.piles[column].at(-cards - 1);
    board.mark("bared", left ? [left.element] : []);
    const aim = drag ? this.#aim(drag) : column;
    board.mark("aimed", drag && this.#hand.targets.includes(aim) ? [board.landing(aim)] : []);
    if (!drag) return;
    const spots = board.lanes[column].spots.slice(-cards);
    run.forEach((card, index) => {
      // A run that is fanned over two lanes closes up in the hand.
      const y =
        spots[index].x === spots[0].x ? spots[index].y : spots[0].y + index * board.size.strip;
      board.put(card, { x: spots[0].x + drag.dx, y: y + drag.dy }, { glide: false });
      card.element.style.zIndex = String(IN_HAND + index);
    });
  }

  /**
   * Where the run would go: home if it is mostly over its own column or off the table; else to the
   * nearest column that it overlaps, at any height, and first to one that takes it.
   * @param {Drag} drag
   */
  #aim({ press, dx, off }) {
    const { lanes, size } = this.#board;
    const x = (lanes[press.column].spots.at(-press.cards)?.x ?? 0) + dx;
    const distance = (/** @type {number} */ column) =>
      Math.min(...[lanes[column], ...lanes[column].spots].map((spot) => Math.abs(spot.x - x)));
    const under = [...lanes.keys()]
      .filter((column) => distance(column) < size.width)
      .sort((one, other) => distance(one) - distance(other));
    if (off || (under[0] ?? press.column) === press.column) return press.column;
    return under.find((column) => this.#hand.targets.includes(column)) ?? under[0];
  }

  /**
   * A hand that only trembled meant a tap.
   * @param {Drag} drag
   */
  #trembles({ furthest }) {
    return furthest < this.#board.size.width / 3;
  }

  /** @param {PointerEvent} event */
  #up({ pointerId }) {
    const [press, drag, hand] = [this.#presses.get(pointerId), this.#drag, this.#hand];
    if (!press) return;
    const aim = drag ? this.#aim(drag) : press.column;
    this.#forget();
    if (!drag || this.#trembles(drag)) {
      if (drag) hand.held = press.heldBefore;
      if (!press.doubled) this.taps.tap(press);
    } else if (hand.targets.includes(aim)) {
      // The page is left as it is: Chromium would hold Python's answer until it had been painted.
      hand.held = null;
      hand.play(press.column, press.cards, aim);
      return;
    } else if (aim === press.column) hand.letGo();
    else hand.drop(aim);
    this.#repaint();
  }
}
