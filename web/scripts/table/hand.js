// The run that the player holds, whether by a tap, a drag or the keyboard.

/** @import {Send} from "../types.js" */
/** @import {Board} from "./board.js" */

export class Hand {
  /** @type {{column: number, cards: number, from: string} | null} */
  held = null;
  /** Whether the table takes input now. */
  open = false;
  #board;
  #send;

  /**
   * @param {Board} board
   * @param {Send} send
   */
  constructor(board, send) {
    this.#board = board;
    this.#send = send;
  }

  /**
   * @param {number} column
   * @param {number} cards
   */
  lift(column, cards) {
    return this.#board.table?.columns[column].lifts[cards - 1];
  }

  get targets() {
    return (this.held && this.lift(this.held.column, this.held.cards)?.targets) ?? [];
  }

  /**
   * @param {number} column
   * @param {number} cards
   */
  pickUp(column, cards) {
    this.held = { column, cards, from: this.#contents(column) };
    this.refresh();
  }

  letGo() {
    this.held = null;
    this.refresh();
  }

  /** @param {number | null} target Null sends the run to its best place. */
  drop(target) {
    const { held } = this;
    this.letGo();
    if (held) this.play(held.column, held.cards, target);
  }

  /**
   * Python is asked even about a move that the view rules out, as it knows the reason.
   * @param {number} source
   * @param {number} cards
   * @param {number | null} target
   */
  play(source, cards, target) {
    this.#send({ type: "move", source, cards, target });
  }

  /** Let go of a run whose column has changed. Call this after the table was painted. */
  refresh() {
    const board = this.#board;
    if (this.held && (!this.open || this.held.from !== this.#contents(this.held.column)))
      this.held = null;
    const run = this.held ? board.tail(this.held.column, this.held.cards) : [];
    board.mark(
      "held",
      run.map((card) => card.element),
    );
    board.mark(
      "welcoming",
      this.targets.map((column) => board.landing(column)),
    );
  }

  /** @param {number} column */
  #contents(column) {
    const { hidden, cards } = this.#board.table?.columns[column] ?? {};
    return `${hidden} ${cards}`;
  }
}
