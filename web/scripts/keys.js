// The keyboard's shortcuts.

/** @import {Navigation} from "./screens/navigation.js" */
/** @import {TableScreen} from "./table/table.js" */
/** @import {Playable, Send} from "./types.js" */

import { byId } from "./dom.js";
import { say } from "./messages.js";
import { dialogOpen, openResult } from "./screens/dialogs.js";
import { showKeys } from "./screens/help.js";
import { TEXT } from "./text.js";

/** @typedef {{navigation: Navigation, table: TableScreen, send: Send, view: () => Playable | null}} Page */

/** @typedef {"hint" | "undo" | "redo" | "deal" | "new"} Action */

/** @type {Record<string, Action>} */
const LETTERS = { h: "hint", u: "undo", d: "deal", n: "new" };

/** A held Enter presses a button again and again. Only these buttons may repeat. */
const REPEATING = "[data-repeats]";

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
 * Escape undoes the innermost thing that is open.
 * @param {Page} page
 */
function backOut({ navigation, table, send, view }) {
  if (navigation.current !== "table") navigation.back();
  else if (!byId("skip").hidden) openResult();
  else if (table.hand.held || table.board.fanned !== null) {
    table.pointer.cancel();
    say(TEXT.putBack);
  } else if (view()?.replay || view()?.panel) send({ type: "close" });
}

/**
 * @param {KeyboardEvent} event
 * @param {Page} page
 * @returns {boolean} Whether the key was the game's.
 */
function press(event, page) {
  const { navigation, table, send, view } = page;
  const { key, code, target, repeat } = event;
  if (key === "Escape") {
    backOut(page);
    return true;
  }
  if (target instanceof Element && target.matches("select, [type=text], [type=range]"))
    return false;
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
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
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
    if (held || (!dialogOpen() && press(event, page))) event.preventDefault();
  });
}
