// The card counter.

/** @import {Counter} from "../types.js" */

import { byId, fill, html, icon, set } from "../dom.js";
import { drawRank } from "../faces.js";

/**
 * @param {Counter | null} counter
 * @param {boolean} crowdedOut Whether a panel or a replay has its place for now.
 */
export function showCounter(counter, crowdedOut) {
  set(byId("count"), { "aria-pressed": String(counter !== null && !crowdedOut) });
  byId("counter").hidden = !counter || crowdedOut;
  if (!counter) return;
  set(byId("whole"), { "aria-label": counter.wholeSuitsLabel });
  fill(byId("whole-suits"), counter.wholeSuits, (suits) =>
    [...suits].map((suit) => html("span", { class: "named", "data-suit": suit }, icon(suit))),
  );
  fill(byId("counts"), counter.counts, (counts) =>
    counts.map(({ rank, unseen, label }) =>
      html(
        "li",
        { "data-none": unseen === 0 },
        html("b", { "aria-hidden": true }, drawRank(rank)),
        html("span", { "aria-hidden": true }, String(unseen)),
        html("span", { class: "unseen" }, label),
      ),
    ),
  );
}
