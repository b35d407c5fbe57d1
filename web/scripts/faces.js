// Drawing cards. A face is named as in the table's text: "KS", "TH".

/** @import {NamedCard} from "./types.js" */

import { html, icon, svg } from "./dom.js";
import { TEXT } from "./text.js";

const SUITS = "SHDC";
const COURTS = "JQK";
const LETTERED = "AJQK";

// Pips as [x, y] in a box from -1 to 1.
const sides = (/** @type {number[]} */ ...rows) => rows.flatMap((y) => [-1, 1].map((x) => [x, y]));
const middle = (/** @type {number[]} */ ...rows) => rows.map((y) => [0, y]);
const FOUR_ROWS = sides(-1, -1 / 3, 1 / 3, 1);
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: sides(-1, 1),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...FOUR_ROWS, ...middle(0)],
  T: [...FOUR_ROWS, ...middle(-2 / 3, 2 / 3)],
};

/** @param {string} face */
function picture([rank, suit]) {
  const court = COURTS.indexOf(rank);
  if (court >= 0) {
    return [
      html("span", { class: "court", style: `--figure: ${3 * SUITS.indexOf(suit) + court}` }),
    ];
  }
  const large = html("span", { class: rank in PIPS ? "pip" : "pip ace" }, icon(suit));
  if (!(rank in PIPS)) return [large];
  const pips = PIPS[rank].map(([x, y]) =>
    svg("use", {
      href: `#i-${suit}`,
      x: -11,
      y: -11,
      width: 22,
      height: 22,
      transform: `translate(${25 * x} ${36 * y}) rotate(${y > 0 ? 180 : 0})`,
    }),
  );
  return [large, svg("svg", { class: "pips", viewBox: "-50 -52 100 104" }, ...pips)];
}

let letters = [...LETTERED];

/** @param {string} rank As in a face, such as "T". */
const letterOf = (rank) => letters[LETTERED.indexOf(rank)] ?? rank.replace("T", "10");

/** @param {string} rank */
export const drawRank = (rank) => html("span", { "data-letter": rank }, letterOf(rank));

/**
 * The rank that a key stands for, by the letters on the cards or in English. A ten begins with 1.
 * @param {string} key
 */
export function rankOfKey(key) {
  const letter = key.toUpperCase().replace(/^1$/, "T");
  return LETTERED[letters.indexOf(letter)] ?? /^[2-9TAJQK]$/.exec(letter)?.[0];
}

/** @param {boolean} inEnglish The player keeps A, J, Q and K, whatever the language has. */
export function useLetters(inEnglish) {
  const wanted = inEnglish ? [...LETTERED] : TEXT.letters.split(" ");
  if (String(wanted) === String(letters)) return;
  letters = wanted;
  for (const element of document.querySelectorAll("[data-letter]")) {
    element.textContent = letterOf(element.getAttribute("data-letter") ?? "");
  }
}

/** @param {string} face */
export function drawFace(face) {
  const [rank, suit] = face;
  const index = html("span", { class: "index" }, drawRank(rank), icon(suit));
  return html(
    "span",
    { class: "face", translate: "no", "data-suit": suit, "data-rank": rank },
    index,
    ...picture(face),
  );
}

/** @typedef {(string | NamedCard)[]} Prose */

/**
 * Text with its suit signs drawn, as phones would turn the characters into emoji.
 * @param {Prose} parts
 */
export function prose(parts) {
  return parts.map((part) => {
    if (typeof part === "string") return part;
    const [rank, suit] = part.face;
    const spoken = html("span", { class: "unseen" }, part.spoken);
    const attributes = { class: "named", translate: "no", "data-suit": suit };
    return html("span", attributes, drawRank(rank), icon(suit), spoken);
  });
}
