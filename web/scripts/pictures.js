// Small pictures of cards, away from the table.

/** @import {Five} from "./types.js" */

import { fill, html, icon } from "./dom.js";
import { drawFace } from "./faces.js";

const ICONS = { right: "check", missed: "close" };

/**
 * @param {string} columns As in a table's text, such as "2:9S8H 0:".
 * @returns {HTMLElement[]} The children of a `.picture`.
 */
export function drawColumns(columns) {
  return columns.split(" ").map((column) => {
    const [hidden, faces] = column.split(":");
    const down = Array.from({ length: Number(hidden) }, () => html("span", { class: "card" }));
    const up = (faces.match(/../g) ?? []).map((face) =>
      html("span", { class: "card face-up" }, drawFace(face)),
    );
    return html("span", { class: "pile" }, ...down, ...up);
  });
}

/**
 * Show the score of today's five as five cards, each turned over once its puzzle has been tried.
 * @param {Element} element
 * @param {Five["tried"]} tried
 */
export function showTried(element, tried) {
  fill(element, tried, () =>
    tried.map((each) =>
      html("i", { "data-tried": each }, each === "waiting" ? "" : icon(ICONS[each])),
    ),
  );
}
