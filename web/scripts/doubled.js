// A press may be doubled. The second must neither repeat the first nor land on what that brought up.

import { byId } from "./dom.js";

/** Longer than the gap between the two taps of a double tap. */
const DOUBLED_MS = 450;
/** How far apart the two may be. On the cards it is less, as the next column is only a step away. */
export const REACH = { button: 32, card: 16 };

/** An invisible disc that lies over the last press for a moment, and takes the next one there. */
export const shield = byId("shield");
let timer = 0;

/**
 * @param {{x: number, y: number}} point
 * @param {number} reach
 */
export function raiseShield({ x, y }, reach) {
  shield.style.cssText = `left: ${x}px; top: ${y}px; --reach: ${reach}px`;
  shield.hidden = false;
  clearTimeout(timer);
  timer = window.setTimeout(lowerShield, DOUBLED_MS);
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
  setTimeout(() => dialog.classList.remove("just-opened"), DOUBLED_MS);
}

document.addEventListener(
  "click",
  (click) => {
    // A key clicks too, from no point, and is not doubled by accident.
    const button = click.detail > 0 && /** @type {Element} */ (click.target).closest("button");
    if (button && !button.matches("[data-repeats], [data-slot]")) raiseShield(click, REACH.button);
  },
  { capture: true },
);
document.addEventListener("pointerdown", ({ target }) => target === shield || lowerShield(), {
  capture: true,
});
// The press must not take the keyboard's place in the page either.
shield.onmousedown = (event) => event.preventDefault();
