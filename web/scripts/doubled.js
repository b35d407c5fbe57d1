// A press may be doubled. The second must neither repeat the first nor land on what that brought up.

/** @import {Intent} from "./types.js" */

import { byId } from "./dom.js";

/**
 * How soon and how near a second press is taken for the first one doubled. Windows allows a double
 * click half a second. On the cards both are less, as the next move may well begin close by.
 */
export const DOUBLED = { button: { ms: 600, reach: 32 }, card: { ms: 450, reach: 16 } };

/** An invisible disc that lies over the last press for a moment, and takes the next one there. */
export const shield = byId("shield");
let timer = 0;

/**
 * @param {{x: number, y: number}} point
 * @param {{ms: number, reach: number}} doubled
 */
export function raiseShield({ x, y }, { ms, reach }) {
  shield.style.cssText = `left: ${x}px; top: ${y}px; --reach: ${reach}px`;
  shield.hidden = false;
  clearTimeout(timer);
  timer = window.setTimeout(lowerShield, ms);
}

function lowerShield() {
  shield.hidden = true;
}

/**
 * A modal dialog lies over the shield, so its buttons ignore the pointer for as long.
 * @param {HTMLDialogElement} dialog
 */
export function shieldDialog(dialog) {
  dialog.classList.add("just-opened");
  setTimeout(() => dialog.classList.remove("just-opened"), DOUBLED.button.ms);
}

let dealtAt = -Infinity;

/**
 * No shield stops a key, so a row that is asked for right after a row is taken for the same one.
 * @param {Intent} intent Each thing that the player asks for, in turn.
 */
export function isDoubledRow({ type }) {
  const now = performance.now();
  if (type === "deal" && now - dealtAt < DOUBLED.card.ms) return true;
  dealtAt = type === "deal" ? now : -Infinity;
  return false;
}

document.addEventListener(
  "click",
  (click) => {
    // A key clicks too, but from no point.
    const target = /** @type {Element} */ (click.target);
    const button = click.detail > 0 && target.closest("button, label:has([type=checkbox])");
    if (button && !button.matches("[data-repeats], [data-slot]"))
      raiseShield(click, DOUBLED.button);
  },
  { capture: true },
);
document.addEventListener("pointerdown", ({ target }) => target === shield || lowerShield(), {
  capture: true,
});
// The press must not take the keyboard's place in the page either.
shield.onmousedown = (event) => event.preventDefault();
