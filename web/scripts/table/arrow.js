// The hint's arrow. It hangs below the columns like a thread, so that it covers no card.

/** @import {Move} from "../types.js" */
/** @import {Board} from "./board.js" */

import { byId, set, write } from "../dom.js";

const HEAD = 11;
const BESIDE = 4;
/** How far the arrow hangs below the longest column that it passes, and a rival's below that. */
const TAGGED = { drop: 25, rivalDrop: 18, halfTag: 13 };
const BARE = { drop: 16, rivalDrop: 6, halfTag: 2 };

/** A cramped window shows no tag. */
const hanging = () => (getComputedStyle(byId("arrow-tag")).display === "none" ? BARE : TAGGED);

/**
 * The height that the columns leave free for the arrows and the tag.
 * @param {Move | null} rival
 */
export function arrowRoom(rival) {
  const { drop, rivalDrop, halfTag } = hanging();
  return drop + halfTag + (rival ? rivalDrop - halfTag / 2 : 0);
}

/**
 * @param {Board} board
 * @param {Move | null} move
 * @param {string} tag
 * @param {Move | null} rival Another first move, to compare it with.
 */
export function pointAt(board, move, tag, rival) {
  const shifts = move !== null && move.text !== "deal";
  /** @param {Move | null} each */
  const run = (each) => (each ? board.tail(each.source, each.cards) : []).map((c) => c.element);
  // A review may show only the move that was played, and then the tag is that one's.
  const tagged = shifts ? move : rival;
  byId("arrow").hidden = !tagged;
  set(byId("main-arrow"), { hidden: !shifts });
  board.mark("hinted", run(move));
  board.mark("hinted-onto", shifts ? [board.landing(move.target)] : []);
  board.mark("rival", run(rival));
  set(byId("rival"), { hidden: !rival });
  if (!tagged) return;

  const { lanes, size, area } = board;
  const { drop, rivalDrop } = hanging();
  const ends = lanes.map(({ x, spots }) => ({
    x: (spots.at(-1)?.x ?? x) + size.width / 2,
    y: Math.max(area.top, ...spots.map((spot) => spot.y)) + size.height,
  }));
  /** @type {(xs: number[]) => number} The lowest end of a column between any of these. */
  const lowest = (xs) => {
    const [left, right] = [Math.min(...xs) - size.width / 2, Math.max(...xs) + size.width / 2];
    return Math.max(...ends.filter(({ x }) => x > left && x < right).map((end) => end.y));
  };
  const [from, to] = [ends[tagged.source], ends[tagged.target]];

  write("arrow-tag", tag);
  const label = byId("arrow-tag");
  const half = label.offsetWidth / 2;
  const rightmost = area.left + area.width - half;
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  // On a short arrow the tag would hide the arrow, so there it goes to the side that has room.
  const aside = right + half + BESIDE <= rightmost ? right + half + BESIDE : left - half - BESIDE;
  const wanted = right - left < 2 * half + 2 * HEAD ? aside : (left + right) / 2;
  const middle = Math.max(area.left + half, Math.min(wanted, rightmost));
  const floor = lowest([from.x, to.x, middle - half, middle + half]) + drop;
  hang(shifts ? "arrow" : "rival", from, to, floor);
  label.style.translate = `${middle - half}px ${floor - label.offsetHeight / 2}px`;

  if (!(rival && shifts)) return;
  // The rival's arrow hangs a little to one side, as the two arrows often share a column.
  const [start, end] = [rival.source, rival.target].map((at) => ({
    ...ends[at],
    x: ends[at].x + size.width / 3,
  }));
  hang("rival", start, end, Math.max(floor, lowest([start.x, end.x]) + drop) + rivalDrop);
}

/**
 * @param {"arrow" | "rival"} name
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 * @param {number} floor
 */
function hang(name, from, to, floor) {
  const bend = Math.min(18, Math.abs(to.x - from.x) / 2) * Math.sign(to.x - from.x);
  const rise = floor - Math.abs(bend);
  set(byId(`${name}-line`), {
    d: `M${from.x} ${from.y}V${rise}Q${from.x} ${floor} ${from.x + bend} ${floor}H${to.x - bend}Q${to.x} ${floor} ${to.x} ${rise}V${to.y + HEAD}`,
  });
  set(byId(`${name}-head`), { d: `M${to.x} ${to.y + 2}l${HEAD * 0.75} ${HEAD}h${-HEAD * 1.5}z` });
}
