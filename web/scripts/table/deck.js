// Which element shows which card. A view names no face-down card, so an element is matched to
// its next place by position, and then by face.

/** @import {Table} from "../types.js" */

import { html, set } from "../dom.js";

/** @typedef {{element: HTMLElement, face: string | null, drawn: string | null, transform: string}} Card */

export const COLUMNS = 10;
export const FOUNDATIONS = 8;
const STOCK_ROWS = 5;
export const RANKS = [..."A23456789TJQK"];

export class Deck {
  /** @type {Card[]} */
  cards = Array.from({ length: FOUNDATIONS * RANKS.length }, () => ({
    element: html("div", { class: "card" }),
    face: null,
    drawn: null,
    transform: "",
  }));
  /** @type {Card[][]} The columns, then the foundations, then the rows of the stock. */
  piles = [];
  /** @type {string[]} Finished runs, in the order in which this page saw them finish. */
  #finished = [];

  /** Forget where the cards were, as for a new deal. */
  gather() {
    this.piles = [];
    this.#finished = [];
    for (const card of this.cards) card.face = null;
  }

  /**
   * @param {Table} table
   * @returns {Set<Card>} The cards that changed pile or position.
   */
  arrange(table) {
    const wanted = this.#faces(table);
    const staying = wanted.map((faces, at) => {
      const pile = this.piles[at] ?? [];
      const differs = pile.findIndex(
        ({ face }, index) =>
          index >= faces.length || (face && faces[index] && face !== faces[index]),
      );
      return differs < 0 ? pile : pile.slice(0, differs);
    });
    const kept = new Set(staying.flat());
    const loose = new Set(this.cards.filter((card) => !kept.has(card)));
    const moved = new Set(loose);

    /** @type {(matches: (card: Card) => boolean) => Card | undefined} */
    const take = (matches) => {
      const card = [...loose].find(matches);
      if (card) loose.delete(card);
      return card;
    };
    const matched = wanted.map((faces, at) =>
      faces.map((face, index) => staying[at][index] ?? take((card) => card.face === face)),
    );
    this.piles = matched.map((pile, at) =>
      pile.map((match, index) => {
        const card = /** @type {Card} */ (match ?? take(() => true));
        card.face = wanted[at][index];
        return card;
      }),
    );
    // A lesson's table may have only a few cards.
    for (const card of this.cards) card.element.hidden = loose.has(card);
    for (const { element } of loose) set(element, { "data-card": null, "data-column": null });
    return moved;
  }

  /**
   * @param {Table} table
   * @returns {(string | null)[][]}
   */
  #faces({ columns, cleared, rows }) {
    const fresh = [...cleared];
    const still = this.#finished.filter(
      (suit) => fresh.includes(suit) && fresh.splice(fresh.indexOf(suit), 1),
    );
    this.#finished = [...still, ...fresh];
    return [
      ...columns.map(({ hidden, cards }) => [...Array(hidden).fill(null), ...cards]),
      ...Array.from({ length: FOUNDATIONS }, (_, at) =>
        at < this.#finished.length ? RANKS.map((rank) => rank + this.#finished[at]) : [],
      ),
      ...Array.from({ length: STOCK_ROWS }, (_, at) =>
        at < rows ? Array(COLUMNS).fill(null) : [],
      ),
    ];
  }
}
