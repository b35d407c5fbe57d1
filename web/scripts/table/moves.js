// The board's list of moves, which wide screens have beside its sheet.

/** @import {ListedMove, Replay, Send} from "../types.js" */

import { button, byId, fill, html, set } from "../dom.js";
import { prose } from "../faces.js";

/**
 * @param {Replay | null} replay
 * @param {Send} send
 */
export function showMoves(replay, send) {
  const [list, moves] = [byId("move-list"), replay?.moves ?? []];
  list.hidden = moves.length === 0;
  /** @param {ListedMove} move */
  const draw = ({ node, number, label, kind, mark }) => {
    const open = () => send({ type: "go-to-node", node });
    // The arrow keys step, so the list is one stop for Tab and not hundreds.
    const element = button("", open, { class: mark, "data-move": kind, tabindex: -1 });
    element.append(html("small", {}, number ? String(number) : ""), ...prose(label));
    return element;
  };
  fill(list, moves, () => moves.map(draw));
  const before = list.querySelector("[aria-current]");
  const now = list.children[moves.findIndex(({ node }) => node === replay?.node)];
  if (now === before) return;
  before?.removeAttribute("aria-current");
  if (now) set(now, { "aria-current": "step" }).scrollIntoView({ block: "nearest" });
}
