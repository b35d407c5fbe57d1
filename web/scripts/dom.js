/** @import {Button, Figure, Intent, Send} from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @typedef {Record<string, string | number | boolean | null>} Attributes
 * @typedef {(Node | string)[]} Children Strings become text nodes, so they are never markup.
 */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes Null or false removes an attribute.
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS(SVG, tag), attributes);
  element.append(...children);
  return element;
}

/** @param {string} name A symbol in art/symbols.svg. */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#i-${name}` }));
}

/**
 * Text that has not changed is left alone, whatever a browser's translator has made of it.
 * @param {string} id
 * @param {string | number} text
 */
export function write(id, text) {
  fill(byId(id), String(text), (written) => (written ? [written] : []));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Rebuild an element's children only when their data changed, so that focus and presses survive.
 * @template T
 * @param {Element} element
 * @param {T} data
 * @param {(data: T) => Children} draw
 */
export function fill(element, data, draw) {
  const key = JSON.stringify(data);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...draw(data));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Give a list one child for each item. A search may change the list at any moment, so a child whose
 * item is still there is left in place, with its focus and its press.
 * @template T
 * @param {Element} list
 * @param {T[]} items
 * @param {(item: T) => Element} draw
 */
export function fillEach(list, items, draw) {
  const keys = items.map((item) => JSON.stringify(item));
  const wanted = new Set(keys);
  const stale = new Set(list.children);
  const kept = [...stale].filter((child) => wanted.has(drawnFrom.get(child) ?? ""));
  keys.forEach((key, at) => {
    const [next] = kept;
    if (next && drawnFrom.get(next) === key) {
      stale.delete(next);
      kept.shift();
    } else drawnFrom.set(list.insertBefore(draw(items[at]), next ?? null), key);
  });
  for (const child of stale) child.remove();
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.onclick = action;
  return element;
}

/**
 * @param {Button} choice
 * @param {Send} send
 */
export function choiceButton({ label, intent, price, note = price }, send) {
  const element = button(label, () => send(intent), { "data-sends": nameOf(intent) });
  if (note) element.append(html("small", { class: "price" }, note));
  return element;
}

/**
 * @param {string} id
 * @param {Button[]} choices
 * @param {Send} send
 */
export function showChoices(id, choices, send) {
  fillEach(byId(id), choices, (choice) => choiceButton(choice, send));
}

/**
 * What a button that sends this intent has as its `data-intent` or `data-sends`.
 * @param {Intent} intent
 */
export function nameOf(intent) {
  if (intent.type === "choose") return `choose ${intent.name}`;
  return intent.type === "resume" ? `resume ${intent.slot}` : intent.type;
}

/** @param {Figure[]} figures Each becomes one entry of a description list. */
export function drawFigures(figures) {
  return figures.map(({ label, value }) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value)),
  );
}
