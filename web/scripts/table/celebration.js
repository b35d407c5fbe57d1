// A win: the eight runs fly out to be the eight spokes of a web.

/** @import {Board} from "./board.js" */
/** @import {Box} from "./geometry.js" */

import { byId, fill, svg } from "../dom.js";
import { glideMs } from "./board.js";
import { COLUMNS, FOUNDATIONS } from "./deck.js";

const RINGS = 7;
const MARGIN = 6;

/** How long the web takes to spin, before the result is shown. */
export const celebrationMs = () => glideMs() * 15;

/**
 * The part of the columns' place that the result leaves in view, above it or to its left.
 * @param {Board} board
 */
function inView({ area, onScreen }) {
  const { left, top, width } = byId("result").getBoundingClientRect();
  if (width === 0) return area;
  const above = { ...area, height: Math.min(area.height, top - onScreen.top - MARGIN) };
  const beside = {
    ...area,
    left: MARGIN,
    width: Math.min(area.width, left - onScreen.left) + area.left - 2 * MARGIN,
  };
  return above.height > beside.width ? above : beside;
}

/**
 * The web shrinks into the room that is left for it, as one piece.
 * @param {Box} area
 * @param {Box} room
 */
function makeWay(area, room) {
  const scale = Math.min(room.width, room.height) / Math.min(area.width, area.height);
  const x = room.left + room.width / 2 - scale * (area.left + area.width / 2);
  const y = room.top + room.height / 2 - scale * (area.top + area.height / 2);
  for (const id of ["cards", "win-web"]) {
    byId(id).style.setProperty("--making-way", `translate(${x}px, ${y}px) scale(${scale})`);
  }
}

/** @param {Board} board */
export function spinWeb(board) {
  const { size, deck, area } = board;
  const radius = Math.min(area.width, area.height) * 0.41;
  makeWay(area, inView(board));
  const scale = Math.min(1, (radius * 0.27) / size.width);
  const glide = glideMs();
  /** @type {(spoke: number, reach: number) => [number, number]} */
  const point = (spoke, reach) => {
    const angle = (2 * Math.PI * spoke) / FOUNDATIONS;
    const [x, y] = [Math.sin(angle), -Math.cos(angle)].map((part) => part * reach * radius);
    return [area.left + area.width / 2 + x, area.top + area.height / 2 + y];
  };

  for (let spoke = 0; spoke < FOUNDATIONS; spoke++) {
    deck.piles[COLUMNS + spoke].forEach((card, index, run) => {
      const [x, y] = point(spoke, 1 - (0.62 * index) / (run.length - 1));
      const place = { x: x - size.width / 2, y: y - size.height / 2, scale, turn: spoke * 45 };
      board.put(card, place, { delay: glide * (index * 0.45 + spoke * 0.25) });
    });
  }
  const [x, y] = point(0, 0).map((middle) => middle - radius * 0.13);
  const spider = { href: "#i-spider", x, y, width: radius * 0.26, height: radius * 0.26 };
  fill(byId("win-web"), area, () => [
    svg("use", spider),
    ...Array.from({ length: RINGS }, (_, ring) => {
      const reach = 0.4 + (0.72 * ring) / (RINGS - 1);
      const swags = Array.from(
        { length: FOUNDATIONS },
        (_, spoke) => `Q${point(spoke + 0.5, reach * 0.8)} ${point(spoke + 1, reach)}`,
      );
      return svg("path", {
        d: `M${point(0, reach)}${swags.join("")}`,
        pathLength: 1,
        style: `--ring: ${ring}`,
      });
    }),
  ]);
}
