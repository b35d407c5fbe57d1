// The keyboard's shortcuts.

/** @type {Record<string, string>} */
const LETTERS = { h: "hint", u: "undo", d: "deal", n: "new" };

/**
 * @param {KeyboardEvent} event
 * @param {boolean} singleKeys Whether letters and `?` are switched on.
 * @returns {string | undefined} An intent's type, or "keys" for the list of keys.
 */
export function shortcutOf({ key, ctrlKey, metaKey, altKey, shiftKey, repeat }, singleKeys) {
  const letter = key.toLowerCase();
  if (altKey) return;
  if (ctrlKey || metaKey) {
    if (letter === "z") return shiftKey ? "redo" : "undo";
    return letter === "y" && ctrlKey && !shiftKey ? "redo" : undefined;
  }
  // A key held down may undo again and again, but must not empty the stock.
  if (!singleKeys || (repeat && letter !== "u")) return;
  return key === "?" ? "keys" : LETTERS[letter];
}

/** @param {KeyboardEvent} event */
export function typedInField({ target }) {
  return target instanceof Element && target.matches("select, [type=text], [type=range]");
}
