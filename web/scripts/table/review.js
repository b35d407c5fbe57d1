// What a review adds to a replay: its answer, its chart, its figures and its marks.

/** @import {Mark, Replay, Review} from "../types.js" */

import { button, byId, drawFigures, fill, html, set, svg, write } from "../dom.js";

/** A swing of the cards that is smaller than this is not drawn apart. */
const VISIBLE_SWING = 0.025;

/**
 * @param {Review} review
 * @param {Replay} replay
 * @param {(at: number) => void} goTo
 */
export function showReview(review, { at, length }, goTo) {
  const { chances, swings, marks, breakdown } = review;
  write("review-answer", review.answer);
  write("review-deal", review.deal);
  set(byId("chart"), { "aria-label": review.chartText });
  fill(byId("chart"), [chances, swings, review.expertsCurve], () => [drawChart(review, length)]);
  byId("chart-key").hidden = review.expertsCurve.length === 0;
  fill(byId("breakdown"), breakdown, drawFigures);

  /** @type {(mark: Mark) => HTMLElement} */
  const dot = (mark) => {
    const place = `left: ${(100 * mark.at) / (length || 1)}%; bottom: ${100 * chances[mark.at]}%`;
    const element = html("i", { class: mark.kind, style: place });
    element.onclick = () => goTo(mark.at);
    return element;
  };
  /** @type {(mark: Mark) => HTMLElement} */
  const row = (mark) => {
    const element = button(mark.label, () => goTo(mark.at), { class: mark.kind });
    element.append(html("b", {}, mark.figure));
    return element;
  };
  for (const [id, draw] of Object.entries({ "chart-marks": dot, "replay-marks": row })) {
    fill(byId(id), marks, () => marks.map(draw));
    marks.forEach((mark, index) => {
      set(byId(id).children[index], { "aria-current": mark.at === at });
    });
  }
}

/**
 * @param {Review} review
 * @param {number} length
 */
function drawChart({ chances, swings, rows, expertsCurve }, length) {
  /** @param {number[]} values */
  const curve = (values) => values.map((chance, at) => `${at},${1 - chance}`).join(" ");
  // The expert's game is of another length, so it is stretched to the player's.
  const experts = expertsCurve.map(
    (percent, at) => `${(at * length) / (expertsCurve.length - 1)},${1 - percent / 100}`,
  );
  const bars = swings.flatMap((swing, at) => {
    const d = `M${at + 1} ${1 - chances[at + 1]}v${swing}`;
    const kind = swing > 0 ? "gave" : "took";
    return Math.abs(swing) < VISIBLE_SWING ? [] : [svg("path", { class: kind, d })];
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${length || 1} 1`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("path", {
      class: "grid",
      d: `M0 0.5H${length}${rows.map((at) => `M${at + 1} 0v1`).join("")}`,
    }),
    svg("polygon", { class: "area", points: `0,1 ${curve(chances)} ${chances.length - 1},1` }),
    svg("polyline", { class: "experts", points: experts.join(" ") }),
    svg("polyline", { class: "curve", points: curve(chances) }),
    ...bars,
  );
}
