// The keyboard's shortcuts.

/** @import {Navigation} from "./screens/navigation.js" */
/** @import {TableScreen} from "./table/table.js" */
/** @import {Playable, Send} from "./types.js" */

import { byId } from "./dom.js";
import { topDialog } from "./screens/dialogs.js";
import { showKeys } from "./screens/help.js";

/**
 * @typedef {object} Page
 * @property {Navigation} navigation
 * @property {TableScreen} table
 * @property {Send} send
 * @property {() => Playable | null} view
 * @property {() => boolean} closeTopmost
 */

/** @typedef {"hint" | "undo" | "redo" | "deal" | "new"} Action */

/** @type {Record<string, Action>} */
const LETTERS = { h: "hint", u: "undo", d: "deal", n: "new" };

const FIELDS = "select, textarea, [type=text]";

/** A held Enter presses a button again and again. Only these buttons may repeat so. */
const REPEATING = "[data-repeats=held]";

/**
 * The letter on a key. A layout of another script has none, so there it goes by the key's place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  const foreign = key === "Process" || /^[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  return (foreign ? code.replace("Key", "") : key).toLowerCase();
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} singleKeys Whether letters and `?` are switched on.
 * @returns {Action | "keys" | undefined} "keys" is for the list of keys.
 */
function shortcutOf(event, singleKeys) {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const letter = letterOf(event);
  if (altKey) return;
  if (ctrlKey || metaKey) {
    if (letter === "z") return shiftKey ? "redo" : "undo";
    return letter === "y" && ctrlKey && !shiftKey ? "redo" : undefined;
  }
  if (!singleKeys) return;
  return key === "?" ? "keys" : LETTERS[letter];
}

/**
 * @param {KeyboardEvent} event
 * @param {Page} page
 * @returns {boolean} Whether the key was the game's.
 */
function press(event, { navigation, table, send, view, closeTopmost }) {
  const { key, code, target, repeat } = event;
  if (key === "Escape") {
    if (!closeTopmost()) navigation.back();
    return true;
  }
  if (target instanceof Element && target.matches(FIELDS)) return false;
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  const onTheTable = navigation.current === "table" && table.board.table;
  if (plain && onTheTable && table.cardKeys.press(key, onTheTable)) return true;
  const singleKeys = view()?.settings.shortcuts ?? true;
  const shortcut = shortcutOf(event, singleKeys);
  if (shortcut === "keys") {
    navigation.go("help");
    showKeys();
    return true;
  }
  if (navigation.current !== "table") return false;
  if (shortcut) {
    if (!repeat || shortcut === "undo") send({ type: shortcut });
    return true;
  }
  // A player who holds cards by keyboard needs the arrows to place them.
  if (plain && !(table.hand.held && table.cursor.focused) && table.replayBar.press(key))
    return true;
  // Among the board's own controls, Up and Down scroll them, as they do on any page.
  if (key.startsWith("Arrow") && byId("replay").contains(document.activeElement)) return false;
  // On AZERTY the row of digits types other signs.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  return plain && (singleKeys || table.cursor.focused) && table.cursor.press(digit ?? key);
}

/** @param {Page} page */
export function listenForKeys(page) {
  document.addEventListener("keydown", (event) => {
    const { key, repeat, target } = event;
    const held =
      repeat && key === "Enter" && !(target instanceof Element && target.matches(REPEATING));
    if (held || (!topDialog() && press(event, page))) event.preventDefault();
  });
}
