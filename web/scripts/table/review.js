// What a review adds to a replay: its answer, its chart, its figures and its marks.

/** @import {Intent, Mark, Replay, Review, Send} from "../types.js" */

import { button, byId, drawFigures, fill, fillEach, html, set, svg, write } from "../dom.js";

/** A swing of the cards that is smaller than this is not drawn apart. */
const VISIBLE_SWING = 0.025;

/**
 * @param {Review} review
 * @param {Replay} replay
 * @param {Send} send
 */
export function showReview(review, { at, length }, send) {
  const { chances, kept, marks, takeaway } = review;
  /** @param {Intent} intent What it brings up is told above the list that was pressed. */
  const turnTo = (intent) => {
    send(intent);
    byId("replay").scrollTo({ top: 0 });
  };
  write("review-focus", review.focus);
  write("review-answer", review.answer);
  write("review-deal", review.deal);
  set(byId("chart"), { "aria-label": review.chartText });
  fill(byId("chart"), [chances, kept, review.expertsCurve], () => [drawChart(review, length)]);
  byId("experts-key").hidden = review.expertsCurve.length === 0;
  fill(byId("ledger"), review.ledger, drawFigures);
  fill(byId("takeaway"), takeaway, () =>
    takeaway ? [button(takeaway.label, () => turnTo(takeaway.intent))] : [],
  );

  /** @type {(mark: Mark) => HTMLElement} */
  const dot = (mark) => {
    const place = `left: ${(100 * mark.at) / (length || 1)}%; bottom: ${100 * chances[mark.at]}%`;
    return html("i", { class: mark.kind, style: place, "data-at": mark.at });
  };
  /** @type {(mark: Mark) => HTMLElement} */
  const row = (mark) => {
    const open = () => turnTo({ type: "go-to", at: mark.at });
    const element = button(mark.label, open, { class: mark.kind });
    element.append(html("b", {}, mark.figure));
    return element;
  };
  fill(byId("chart-marks"), marks, () => marks.map(dot));
  fillEach(byId("replay-marks"), marks, row);
  for (const id of ["chart-marks", "replay-marks"]) {
    marks.forEach((mark, index) => {
      set(byId(id).children[index], { "aria-current": mark.at === at });
    });
  }
}

/**
 * @param {Review} review
 * @param {number} length
 */
function drawChart({ chances, kept, rows, expertsCurve }, length) {
  // A move is drawn to what it kept, and its luck goes up or down from there. So a mistake shows as
  // a fall even when a lucky card made up for it.
  const curve = chances
    .map((chance, at) => `${at},${1 - (kept[at - 1] ?? chance)} ${at},${1 - chance}`)
    .join(" ");
  // The expert's game is of another length, so it is stretched to the player's.
  const experts = expertsCurve.map(
    (percent, at) => `${(at * length) / (expertsCurve.length - 1)},${1 - percent / 100}`,
  );
  const bars = kept.flatMap((before, at) => {
    const d = `M${at + 1} ${1 - before}V${1 - chances[at + 1]}`;
    return Math.abs(chances[at + 1] - before) < VISIBLE_SWING
      ? []
      : [svg("path", { class: "swing", d })];
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${length || 1} 1`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("path", {
      class: "grid",
      d: `M0 0.5H${length}${rows.map((at) => `M${at + 1} 0v1`).join("")}`,
    }),
    svg("polygon", { class: "area", points: `0,1 ${curve} ${chances.length - 1},1` }),
    svg("polyline", { class: "experts", points: experts.join(" ") }),
    svg("polyline", { class: "curve", points: curve }),
    ...bars,
  );
}
