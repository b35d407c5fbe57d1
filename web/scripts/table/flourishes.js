// The small motions that make play feel good. Each changes only a transform or an opacity, so the
// browser runs it without painting. `glide` is how long a card takes to move, in milliseconds.

/** @import {CardSize} from "./geometry.js" */

import { byId, html, icon } from "../dom.js";

const SPARKS = 14;

/**
 * A card lifts as it flies, and settles as it lands.
 * @param {HTMLElement} card
 * @param {number} glide
 */
export function land(card, glide) {
  const frames = { scale: [1, 1.07, 0.985, 1], offset: [0, 0.35, 0.8, 1] };
  card.querySelector(".face")?.animate(frames, { duration: glide * 1.35 });
}

/**
 * The back turns edge on, and the face opens out from there.
 * @param {HTMLElement} card It has its face already.
 * @param {number} glide
 * @param {number} delay
 */
export function turnOver(card, glide, delay) {
  const timing = { duration: glide * 1.5, delay, fill: /** @type {const} */ ("backwards") };
  const [flat, edgeOn] = ["none", "scale(0, 1.08)"];
  card.firstElementChild?.animate({ transform: [edgeOn, edgeOn, flat] }, timing);
  const back = card.appendChild(html("span", { class: "card-back" }));
  back.animate({ transform: [flat, edgeOn, edgeOn] }, timing).onfinish = () => back.remove();
}

/**
 * Stars burst from where a finished run's King lay.
 * @param {{x: number, y: number}} king
 * @param {CardSize} size
 * @param {number} glide
 */
export function finishRun({ x, y }, { width, height }, glide) {
  const place = `left: ${x + width / 2}px; top: ${y + height / 2}px`;
  for (let at = 0; at < SPARKS; at++) {
    const spark = byId("table").appendChild(
      html("i", { class: "spark", style: place }, icon("star")),
    );
    const [turn, reach] = [at / SPARKS, (40 + width) * (at % 2 ? 1 : 0.6)];
    const transform = [0, reach].map((far) => `rotate(${turn}turn) translateY(${far}px)`);
    const timing = { duration: glide * 4.5, easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" };
    spark.animate({ transform, opacity: [1, 1, 1, 0] }, timing).onfinish = () => spark.remove();
  }
}
