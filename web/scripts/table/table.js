// The table screen: its parts, and the order in which they are painted.

/** @import {Prose} from "../faces.js" */
/** @import {Intent, Keypad, Move, MoveCardsIntent, Send, Table, Playable} from "../types.js" */

import { byId, set, write } from "../dom.js";
import { copyLink } from "../messages.js";
import { TEXT } from "../text.js";
import { arrowRoom, pointAt } from "./arrow.js";
import { Board, glideMs } from "./board.js";
import { spinWeb } from "./celebration.js";
import { showCounter } from "./counter.js";
import { Cursor } from "./cursor.js";
import { Hand } from "./hand.js";
import { CardKeys } from "./keypad.js";
import { showPanel } from "./panel.js";
import { Pointer } from "./pointer.js";
import { ReplayBar } from "./replay.js";

const STEP_GLIDES = 1.3;

/**
 * @param {Table} table
 * @param {(Move | null)[]} moves
 * @param {Prose} said
 */
function namedFaces({ columns }, moves, said) {
  const heads = moves.flatMap(
    (move) => (move && columns[move.source]?.cards.at(-move.cards)) ?? [],
  );
  return new Set([
    ...heads,
    ...said.flatMap((part) => (typeof part === "string" ? [] : part.face)),
  ]);
}

export class TableScreen {
  board = new Board();
  /** @type {Playable | null} */
  #view = null;
  /** @type {Intent | null} A move that waits for Python to start. */
  #early = null;
  /** @type {Table[]} Tables still to be shown on the way to the view's own. */
  #steps = [];
  #stepper = 0;
  #measured = "";
  #send;

  /** @param {Send} send */
  constructor(send) {
    const repaint = () => this.#paint("glide");
    this.#send = send;
    this.replayBar = new ReplayBar(send);
    this.cardKeys = new CardKeys(send);
    this.hand = new Hand(this.board, send);
    this.pointer = new Pointer(this.board, this.hand, repaint);
    this.cursor = new Cursor(this.board, this.hand, repaint);

    const remeasure = () => {
      this.#measured = "";
      repaint();
    };
    const resized = new ResizeObserver(remeasure);
    // The web of a win makes way for its result.
    for (const id of ["table", "columns", "result"]) resized.observe(byId(id));
    document.fonts.ready.then(remeasure);
    byId("count").onclick = () => {
      const value = Boolean(byId("counter").hidden);
      if (value && this.#view?.panel) send({ type: "close" });
      send({ type: "choose", name: "counter", value });
    };
    byId("deal-link").onclick = () => copyLink(this.#view?.game?.query ?? "", TEXT.linkCopied);
  }

  /**
   * @param {Playable} view
   * @param {object} how
   * @param {boolean} [how.dealt] The cards come fresh from the stock.
   * @param {Table[]} [how.steps] Tables to show in turn before the view's own.
   * @param {Intent} [how.early] An action that waits for Python. A run rests at its new place.
   */
  show(view, { dealt, steps, early }) {
    const shownBefore = this.#view?.game?.table.text;
    const sameGame =
      view.game?.query === this.#view?.game?.query &&
      view.puzzle?.start === this.#view?.puzzle?.start;
    const hadFocus = document.activeElement !== document.body;
    this.#view = view;
    this.#early = early ?? null;
    if (steps) this.#stepThrough(steps);
    else if (view.replay || view.game?.table.text !== shownBefore) this.#steps = [];
    this.#showControls(view);
    this.#paint(dealt ? "deal" : sameGame ? "glide" : "jump");
    // A button that went away must not take the keyboard's place in the page with it.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    if (hadFocus && !focused.offsetParent && !byId("table").inert) this.cursor.focus();
  }

  /** How long the tables that are still to be shown will take. */
  get steppingMs() {
    return this.#steps.length * glideMs() * STEP_GLIDES;
  }

  /** @param {Table[]} steps */
  #stepThrough(steps) {
    const pause = glideMs() * STEP_GLIDES;
    this.#steps = pause > 0 ? [...steps] : [];
    clearInterval(this.#stepper);
    this.#stepper = window.setInterval(() => {
      if (this.#steps.shift()) this.#paint("glide");
      else clearInterval(this.#stepper);
    }, pause);
  }

  /** @param {number[]} gaps */
  markGaps(gaps) {
    this.board.mark(
      "wanting",
      gaps.map((column) => this.board.slots[column]),
    );
  }

  /** @param {Playable} view */
  #showControls({ game, panel, replay, puzzle, settings }) {
    showPanel(panel, this.#send);
    this.replayBar.show(replay);
    this.cardKeys.show(replay?.keypad ?? null, replay?.table);
    this.pointer.taps.pick = replay?.keypad?.draft
      ? (column, cards) => this.cardKeys.pick(replay.table, column, cards)
      : null;
    showCounter(game?.counter ?? null, Boolean(panel || replay || puzzle));
    this.pointer.taps.oneTap = settings.one_tap;
    const copy = replay ? (replay.kind === "line" ? "replay" : "board") : puzzle && "puzzle";
    const mode = copy ?? (game?.result ? "over" : "play");
    set(byId("table"), {
      "data-table": (replay ?? puzzle ?? game)?.table.text ?? null,
      "data-mode": mode,
      "data-has-sheet": Boolean(panel || replay) || !byId("counter").hidden,
      "data-practice": Boolean(game?.chance),
    });
    const table = (replay ?? puzzle ?? game)?.table;
    if (!table) return;
    write("rows", table.rows);
    set(byId("stock"), { "aria-label": table.stockLabel, "data-rows": table.rows });
    set(byId("foundation"), { "aria-label": table.foundationLabel });
    set(byId("undo"), { "aria-disabled": !((puzzle ?? game)?.canUndo || this.#early) });
    write("puzzle-title", puzzle?.title ?? "");
    // Finish takes the place of the stock, which is used up by then.
    byId("finish").hidden = !game?.canFinish;
    set(byId("timeline"), { "aria-disabled": !game?.canUndo });
    if (!game) return;
    write("score", game.score);
    write("chance", game.chance ?? "");
    write("moves", game.moves);
    write("deal-kind", game.kind);
    write("deal-name", game.name);
    write("hint-price", game.hint.price);
    write("hint-cost", game.hint.spoken);
    set(byId("redo"), { "aria-disabled": !game.canRedo });
  }

  /** @param {"glide" | "deal" | "jump"} how */
  #paint(how) {
    const shown = this.#view?.replay ?? this.#view?.puzzle ?? this.#view?.game;
    if (!this.#view || !shown) return;
    const { board } = this;
    const { game, panel, replay, puzzle, settings } = this.#view;
    const told = this.#steps.length > 0 ? null : (replay ?? panel);
    const move = told?.move ?? null;
    // A row has no arrow, so only two moves of cards are drawn side by side.
    const hasRow = [move, told?.rival].some((each) => each?.text === "deal");
    const rival = hasRow ? null : (told?.rival ?? null);
    const table = this.#steps[0] ?? shown.table;
    // A small phone keeps the tray only for this or for Finish, so both are set before measuring.
    byId("stock").classList.toggle("pointed", move?.text === "deal");
    const room =
      (replay && !replay.keypad) || (move && move.text !== "deal") ? arrowRoom(rival) : 0;
    this.#makeRoom(table, byId("sheets").querySelector(".sheet:not([hidden])"), room, settings);

    if (board.table?.text !== table.text) this.markGaps([]);
    const won = Boolean(game?.result?.won) && table === game?.table;
    const said = replay?.caption ?? panel?.text ?? [];
    board.show(table, how, namedFaces(table, [move, rival], said), won);
    board.markSpots(
      told ? said.flatMap((part) => (typeof part === "string" ? [] : (part.spot ?? []))) : [],
    );
    byId("table").classList.toggle("won", won);
    byId("table").classList.toggle("waiting", this.#early !== null);
    if (won) spinWeb(board);
    this.#markEntry(replay?.keypad ?? null, table);
    const closed = replay ? replay.keypad : puzzle ? !puzzle.open : game?.result;
    this.hand.open = !(closed || this.#early || this.#steps.length > 0);
    this.hand.refresh();
    this.pointer.refresh();
    this.cursor.refresh();
    pointAt(board, move, told?.tag ?? "", rival);
    if (this.#early?.type === "move") this.#restAtTarget(this.#early);
  }

  /**
   * @param {Table} table
   * @param {Element | null} sheet
   * @param {number} room
   * @param {Playable["settings"]} settings
   */
  #makeRoom(table, sheet, room, settings) {
    // Measuring makes the browser lay the page out, so a plain move does without.
    const needs = JSON.stringify([
      sheet?.textContent,
      sheet && table.text,
      room,
      settings,
      byId("table").dataset.mode,
      byId("finish").hidden,
    ]);
    if (needs === this.#measured) return;
    this.#measured = needs;
    this.board.measure(settings.large_indices, sheet, room);
  }

  /**
   * Show where the next card that is named will go.
   * @param {Keypad | null} keypad
   * @param {Table} table
   */
  #markEntry(keypad, { columns }) {
    const { board } = this;
    const depth = keypad?.draft?.depth ?? null;
    board.mark("entering", keypad ? [board.slots[keypad.column]] : []);
    const pile = keypad && board.deck.piles[keypad.column].slice(columns[keypad.column].hidden);
    board.mark("chosen", pile && depth !== null ? [pile[depth].element] : []);
  }

  /** @param {MoveCardsIntent} move */
  #restAtTarget(move) {
    const { board } = this;
    const { source, cards } = move;
    const lift = this.hand.lift(source, cards);
    const target = lift?.targets.find((column) => column === (move.target ?? lift.best));
    if (target === undefined) return;
    const { x, spots } = board.lanes[target];
    const top = (spots.at(-1)?.y ?? board.area.top - board.size.strip) + board.size.strip;
    board.tail(source, cards).forEach((card, index) => {
      board.put(card, { x, y: top + index * board.size.strip });
      card.element.style.zIndex = String(100 + index);
    });
  }
}
