// Three ways to tell the player something: the live region, a passing toast, a standing banner.

/** @import {Prose} from "./faces.js" */

import { button, byId, html, icon } from "./dom.js";
import { prose } from "./faces.js";
import { TEXT } from "./text.js";

const TOAST_MS_PER_CHARACTER = 45;
let toastTimer = 0;

/** @param {string} text */
export function say(text) {
  // A new node, so that the same words are spoken again.
  byId("live").replaceChildren(html("p", {}, text));
}

/** @param {Prose | null} parts */
export function toast(parts) {
  const element = byId("toast");
  clearTimeout(toastTimer);
  element.hidden = parts === null;
  if (parts === null) return;
  element.replaceChildren(...prose(parts));
  const text = element.textContent;
  toastTimer = window.setTimeout(toast, 2000 + TOAST_MS_PER_CHARACTER * text.length, null);
  say(text);
}

/** @type {Map<string, {subject: string, element: HTMLElement}>} */
const banners = new Map();

/**
 * Show, or with null remove, the banner of this name. One that was closed stays closed.
 * @param {string} name
 * @param {string | null} text
 * @param {HTMLElement[]} buttons
 * @param {{closable?: boolean, onClose?: () => void, about?: string}} options
 */
export function banner(name, text, buttons = [], { closable = true, onClose, about } = {}) {
  const subject = `${text} ${about}`;
  if (banners.get(name)?.subject === subject) return;
  banners.get(name)?.element.remove();
  banners.delete(name);
  if (text === null) return;
  const element = html(
    "div",
    { class: "banner paper", "data-banner": name },
    html("p", {}, text),
    ...buttons,
  );
  if (closable) {
    const dismiss = () => {
      element.remove();
      onClose?.();
    };
    const close = button("", dismiss, { class: "close", "aria-label": TEXT.dismiss });
    close.append(icon("close"));
    element.append(close);
  }
  banners.set(name, { subject, element });
  byId("banners").append(element);
  say(text);
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    banner("copy", null);
    banner(
      "copy",
      TEXT.copyByHand.replace("{text}", () => text),
    );
    return false;
  }
}

/** @param {string} ending What follows the site's address. */
export const linkTo = (ending) => new URL(`./${ending}`, location.href).href;

/** @param {string} ending */
export async function copyLink(ending, said = TEXT.gameLinkCopied) {
  if (await copy(linkTo(ending))) toast([said]);
}
