// Putting the page's own markup and sentences into the player's language. The gate does it before
// the first paint, so this too must run in an old browser.
//
// What counts as a message must agree with tools/markup.py, which extracts them.

/** @import {Sentences} from "./types.js" */

import { deviceChoice } from "./locales.js";

/**
 * @typedef {{markup: Record<string, string>, sentences: Sentences}} Pack
 * @typedef {{english: string, shown: string, read: () => string | null, write: (text: string) => void}} Message
 */

const ATTRIBUTES = ["aria-label", "label", "title", "placeholder"];
const EMPHASIS = "b, em, a, kbd";
const NOT_PROSE = "[translate=no], script, style, noscript, svg";
const CODES = Object.keys(LANGUAGES);

/** @param {string} text */
const tidy = (text) => text.trim().replace(/\s+/g, " ");

/**
 * @param {Message["read"]} read
 * @param {Message["write"]} write
 * @returns {Message}
 */
function message(read, write) {
  const shown = read() ?? "";
  return { english: tidy(shown), shown, read, write };
}

/**
 * @param {Element} element
 * @returns {Message[]}
 */
function messagesIn(element) {
  if (element.matches(NOT_PROSE)) return [];
  const names = element.matches("[name=description]") ? ["content"] : ATTRIBUTES;
  const found = names
    .filter((name) => element.hasAttribute(name))
    .map((name) =>
      message(
        () => element.getAttribute(name),
        (text) => element.setAttribute(name, text),
      ),
    );
  const children = Array.from(element.children);
  const texts = Array.from(element.childNodes).filter(
    (node) => node instanceof Text && /[A-Za-z]/.test(node.data),
  );
  if (texts.length > 0 && children.length > 0 && children.every((each) => each.matches(EMPHASIS))) {
    // The markup comes from the build, and never from a player.
    return [
      ...found,
      message(
        () => element.innerHTML,
        (text) => {
          element.innerHTML = text;
        },
      ),
    ];
  }
  for (const node of texts) {
    const { textContent: spaced } = node;
    const respaced = (/** @type {string} */ text) =>
      spaced?.replace(/\S([\s\S]*\S)?/, () => text) ?? "";
    found.push(
      message(
        () => node.textContent,
        (text) => {
          node.textContent = respaced(text);
        },
      ),
    );
  }
  return found.concat(...children.map(messagesIn));
}

export class Translator {
  /** The code of the language that the page is in. */
  code = CODES[0];
  /** @type {Sentences} */
  sentences = JSON.parse(document.getElementById("sentences")?.textContent ?? "");
  /** @type {Pack} */
  #english = { markup: {}, sentences: { ...this.sentences } };
  // They are found before any script has changed the page.
  #messages = messagesIn(document.documentElement);

  /** @param {string | undefined} chosen The player's setting, which may be to follow the device. */
  codeFor(chosen) {
    return CODES.find((code) => code === chosen) ?? deviceChoice(CODES) ?? CODES[0];
  }

  /**
   * @param {string} code
   * @returns {Promise<Pack>}
   */
  async fetch(code) {
    const { page } = LANGUAGES[code];
    return page ? (await fetch(page)).json() : this.#english;
  }

  /**
   * @param {string} code
   * @param {Pack} pack
   */
  show(code, { markup, sentences }) {
    this.code = document.documentElement.lang = code;
    Object.assign(this.sentences, sentences);
    // What a script has written over since is Python's to word.
    for (const each of this.#messages.filter(({ read, shown }) => read() === shown)) {
      each.write(markup[each.english] ?? each.english);
      each.shown = each.read() ?? "";
    }
  }
}
