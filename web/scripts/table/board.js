// Painting the table: measure the page, then put each card in its place.

/** @import {Spot, Table} from "../types.js" */
/** @import {Card} from "./deck.js" */
/** @import {Box, CardSize, Lane} from "./geometry.js" */

import { byId, set } from "../dom.js";
import { drawFace } from "../faces.js";
import { COLUMNS, Deck, FOUNDATIONS } from "./deck.js";
import { finishRun, land, turnOver } from "./flourishes.js";
import { cardSize, layOut, sizeToFan } from "./geometry.js";

/** @typedef {{x: number, y: number, scale?: number, turn?: number}} Place */

const STOCK = COLUMNS + FOUNDATIONS;
const IN_FLIGHT = 200;
const SMALL_CARD = 56;

/** @param {Element} element */
function boxOf(element) {
  const outer = byId("table").getBoundingClientRect();
  const { left, top, width, height } = element.getBoundingClientRect();
  return { left: left - outer.left, top: top - outer.top, width, height };
}

/** How long a card takes to glide, after the speed setting and reduced motion. */
export function glideMs() {
  return Number.parseFloat(getComputedStyle(document.body).getPropertyValue("--glide-ms"));
}

export class Board {
  deck = new Deck();
  slots = [...byId("columns").querySelectorAll("button")];
  /** @type {Table | null} */
  table = null;
  /** @type {number | null} */
  fanned = null;
  /** @type {CardSize} */
  size = { width: 0, height: 0, strip: 0 };
  /** @type {Lane[]} */
  lanes = [];
  /** @type {Box} */
  area = { left: 0, top: 0, width: 0, height: 0 };
  onScreen = new DOMRect();
  /** @type {(lanes: number) => CardSize} */
  #sizeFor = () => this.size;
  /** @type {Box[]} The foundations, then the rows of the stock. */
  #trays = [];
  #glide = 0;
  #inWeb = false;

  constructor() {
    byId("cards").append(...this.deck.cards.map((card) => card.element));
  }

  /**
   * @param {boolean} largeIndices
   * @param {Element | null} sheet A panel that the columns must stay clear of.
   * @param {number} room More height to leave free under them.
   */
  measure(largeIndices, sheet, room) {
    const area = boxOf(byId("columns"));
    const over = sheet && boxOf(sheet);
    const under = over && over.left < area.left + area.width && over.left + over.width > area.left;
    this.#sizeFor = (lanes) => cardSize(area, largeIndices, lanes);
    this.area = { ...area, height: (under ? over.top - area.top - 4 : area.height) - room };
    this.onScreen = byId("columns").getBoundingClientRect();
    this.#trays = ["foundation", "stock"].flatMap((id) =>
      [...byId(id).querySelectorAll("i")].map(boxOf),
    );
    this.#glide = glideMs();
  }

  /**
   * @param {Table} table
   * @param {"glide" | "deal" | "jump"} how
   * @param {Set<string>} named The faces that must stay readable.
   * @param {boolean} inWeb The web of a win places the cards. To put them on the foundation
   *   meanwhile would start their flight again.
   */
  show(table, how, named, inWeb) {
    if (table.text !== this.table?.text) this.fanned = null;
    const dealtRow = table.rows < (this.table?.rows ?? 0);
    const glide = how === "glide" ? this.#glide : 0;
    if (glide && !inWeb) this.#cheerRuns(table, glide);
    this.table = table;
    this.#inWeb = inWeb;
    if (how !== "glide") this.deck.gather();
    const moved = this.deck.arrange(table);
    this.#resize(table);
    this.lanes = layOut(table.columns, this.area, this.size, this.fanned, named);

    this.deck.piles.forEach((pile, at) => {
      pile.forEach((card, index) => {
        const flying = how !== "jump" && moved.has(card);
        let wait = 0;
        if (flying && how === "deal") wait = at < COLUMNS ? (index * COLUMNS + at) * 0.055 : 0;
        else if (flying && at < COLUMNS) wait = dealtRow ? at * 0.13 : 0;
        else if (flying && at < STOCK) wait = index * 0.13;
        const delay = wait * this.#glide;
        this.#dress(card, at, index, how === "jump" ? null : delay);
        if (!inWeb) this.put(card, this.placeOf(at, index), { delay, glide: how === "glide" });
        card.element.style.zIndex = String(
          this.#layer(at, index) + (flying && at < STOCK && !inWeb ? IN_FLIGHT : 0),
        );
        if (flying && glide && at < COLUMNS && !dealtRow) land(card.element, glide);
        if (how === "deal" && at < COLUMNS) this.#flyFromStock(card, delay);
      });
    });
    this.lanes.forEach(({ x }, at) => {
      set(this.slots[at], {
        style: `left: ${x - this.area.left}px`,
        "aria-label": table.columns[at].label,
        "data-empty": this.deck.piles[at].length === 0,
      });
    });
  }

  /**
   * @param {number} at
   * @param {number} index
   * @returns {Place}
   */
  placeOf(at, index) {
    if (at < COLUMNS) return this.lanes[at].spots[index];
    const { left, top, width, height } = this.#trays[at - COLUMNS];
    // A card is scaled about its middle.
    const x = left + (width - this.size.width) / 2;
    return { x, y: top + (height - this.size.height) / 2, scale: width / this.size.width };
  }

  /**
   * @param {Card} card
   * @param {Place} place
   */
  put(card, { x, y, scale = 1, turn = 0 }, { delay = 0, glide = true } = {}) {
    const transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) rotate(${turn}deg) scale(${scale.toFixed(3)})`;
    if (card.transform === transform) return;
    const { style } = card.element;
    card.transform = transform;
    style.transitionDuration = glide ? "" : "0s";
    style.transitionDelay = `${glide ? delay : 0}ms`;
    style.transform = transform;
  }

  /** @param {EventTarget | null} target */
  find(target) {
    const element = target instanceof Element && target.closest(".card, [data-slot]");
    for (let column = 0; column < COLUMNS; column++) {
      const pile = this.deck.piles[column] ?? [];
      const index = pile.findIndex((card) => card.element === element);
      if (index >= 0) {
        return {
          column,
          cards: pile.length - index,
          folded: this.lanes[column].spots[index].folded,
        };
      }
      if (this.slots[column] === element) return { column, cards: 0, folded: false };
    }
    return null;
  }

  /**
   * The last cards of a column.
   * @param {number} column
   * @param {number} cards
   */
  tail(column, cards) {
    return cards > 0 ? this.deck.piles[column].slice(-cards) : [];
  }

  /**
   * Put a class on these elements, and on no other card or slot.
   * @param {string} name
   * @param {Element[]} elements
   */
  mark(name, elements) {
    for (const element of byId("table").querySelectorAll(`.${name}`)) {
      if (!elements.includes(element)) element.classList.remove(name);
    }
    for (const element of elements) element.classList.add(name);
  }

  /** @param {Spot[]} spots The cards that a sentence names. */
  markSpots(spots) {
    const elements = spots.map(({ column, depth }) => {
      const hidden = this.table?.columns[column].hidden ?? 0;
      return this.deck.piles[column][hidden + depth].element;
    });
    this.mark("mentioned", elements);
  }

  /**
   * What a run would land on: a column's last card, or its empty place.
   * @param {number} column
   */
  landing(column) {
    return this.deck.piles[column].at(-1)?.element ?? this.slots[column];
  }

  /**
   * Mark the place from which a finished run leaves. Call this before the cards are moved.
   * @param {Table} next
   * @param {number} glide
   */
  #cheerRuns(next, glide) {
    if (!this.table || next.cleared.length <= this.table.cleared.length) return;
    this.table.columns.forEach(({ hidden, cards }, at) => {
      const after = next.columns[at];
      const king = after.hidden + after.cards.length;
      if (cards[king - hidden]?.[0] === "K") finishRun(this.placeOf(at, king), this.size, glide);
    });
  }

  /** @param {Table} table */
  #resize({ columns }) {
    const [fanned, sizeFor] = [this.fanned, this.#sizeFor];
    this.size = fanned === null ? sizeFor(COLUMNS) : sizeToFan(columns[fanned], this.area, sizeFor);
    const { width, height, strip } = this.size;
    set(byId("table"), {
      style: `--w: ${width}px; --h: ${height}px; --strip: ${strip}px`,
      "data-small": width < SMALL_CARD,
    });
  }

  /**
   * @param {number} at
   * @param {number} index
   */
  #endsLane(at, index) {
    const { spots } = this.lanes[at];
    return spots[index + 1].x !== spots[index].x;
  }

  /**
   * @param {number} at
   * @param {number} index
   */
  #layer(at, index) {
    if (at < COLUMNS) return 2 + index;
    // A finished run keeps the order that it had in its column, with its Ace on top, as it leaves.
    const isLeaving = at < STOCK && !this.#inWeb;
    return 2 + (at - COLUMNS) * 13 + (isLeaving ? 12 - index : index);
  }

  /**
   * @param {Card} card
   * @param {number} at
   * @param {number} index
   * @param {number | null} delay How long the card waits to turn over. Null shows it at once.
   */
  #dress(card, at, index, delay) {
    const { element, face } = card;
    const column = this.table?.columns[at];
    const spot = this.lanes[at]?.spots[index];
    const fromEnd = this.deck.piles[at].length - index;
    set(element, {
      "data-card": column ? face : null,
      "data-column": column && face ? at + 1 : null,
      "data-tray": column ? null : at < STOCK ? "foundation" : "stock",
      "data-pile": column || this.#inWeb ? null : fromEnd > 1 ? "under" : "top",
      "data-covered": Boolean(column) && fromEnd > 1 && !this.#endsLane(at, index),
      "data-pinned": Boolean(column && face && fromEnd > column.lifts.length),
      "data-seam": column?.seams[index - column.hidden] ?? null,
      "data-folded": spot?.folded ?? null,
    });
    const isTight = spot && spot.strip < this.size.strip;
    element.style.setProperty("--strip", isTight ? `${spot.strip}px` : "");
    if (card.drawn === face) return;
    const turning = face && !card.drawn && delay !== null && this.#glide > 0;
    card.drawn = face;
    element.classList.toggle("face-up", face !== null);
    element.replaceChildren(...(face ? [drawFace(face)] : []));
    if (turning) turnOver(element, this.#glide, delay);
  }

  /**
   * @param {Card} card
   * @param {number} delay
   */
  #flyFromStock({ element }, delay) {
    const { x, y, scale } = this.placeOf(COLUMNS + this.#trays.length - 1, 0);
    const from = { transform: `translate(${x}px, ${y}px) rotate(0deg) scale(${scale})`, offset: 0 };
    element.animate([from], {
      duration: this.#glide * 1.4,
      delay,
      fill: "backwards",
      easing: "ease-out",
    });
  }
}
