// The hint's arrow. It hangs below the columns like a thread, so that it covers no card.

/** @import {Move} from "../types.js" */
/** @import {Board} from "./board.js" */

import { byId, set, write } from "../dom.js";

/** The height that the columns leave free for the arrow and its tag. */
export const ARROW_ROOM = 38;
const HEAD = 11;

/**
 * @param {Board} board
 * @param {Move | null} move
 * @param {string} tag
 */
export function pointAt(board, move, tag) {
  const shifts = move !== null && move.text !== "deal";
  byId("arrow").hidden = !shifts;
  byId("stock").classList.toggle("pointed", move?.text === "deal");
  board.mark(
    "hinted",
    shifts ? board.tail(move.source, move.cards).map((card) => card.element) : [],
  );
  board.mark("hinted-onto", shifts ? [board.landing(move.target)] : []);
  if (!shifts) return;

  const { lanes, size, area } = board;
  const ends = lanes.map(({ x, spots }) => ({
    x: (spots.at(-1)?.x ?? x) + size.width / 2,
    y: Math.max(area.top, ...spots.map((spot) => spot.y)) + size.height,
  }));
  const [from, to] = [ends[move.source], ends[move.target]];

  write("arrow-tag", tag);
  const label = byId("arrow-tag");
  const half = label.offsetWidth / 2;
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const middle = Math.max(
    area.left + half,
    Math.min((left + right) / 2, area.left + area.width - half),
  );
  const reach = size.width / 2;
  const passed = ends.filter(
    ({ x }) =>
      x > Math.min(left, middle - half) - reach && x < Math.max(right, middle + half) + reach,
  );
  const floor = Math.max(...passed.map((end) => end.y)) + ARROW_ROOM - 13;
  const bend = Math.min(18, (right - left) / 2) * Math.sign(to.x - from.x);
  const rise = floor - Math.abs(bend);

  set(byId("arrow-line"), {
    d: `M${from.x} ${from.y}V${rise}Q${from.x} ${floor} ${from.x + bend} ${floor}H${to.x - bend}Q${to.x} ${floor} ${to.x} ${rise}V${to.y + HEAD}`,
  });
  set(byId("arrow-head"), { d: `M${to.x} ${to.y + 2}l${HEAD * 0.75} ${HEAD}h${-HEAD * 1.5}z` });
  label.style.translate = `${middle - half}px ${floor - label.offsetHeight / 2}px`;
}
