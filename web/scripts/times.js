// Python writes an instant into a sentence as {when 1234}, {clock 1234} or {date 1234}, for the page
// to put into local time.

import { byId, write } from "./dom.js";
import { regional } from "./locales.js";
import { TEXT } from "./text.js";

const DAY_MS = 86_400_000;
/** @type {Map<string, string>} */
const sentences = new Map();

/** @param {number} ms */
const midnight = (ms) => new Date(ms).setHours(0, 0, 0, 0);

/**
 * @param {string} form
 * @param {number} ms
 */
function local(form, ms) {
  const date = new Date(ms);
  const lang = regional(translator.code);
  if (form === "date") return date.toLocaleDateString(lang, { dateStyle: "long" });
  const time = date.toLocaleTimeString(lang, { timeStyle: "short" });
  if (form === "clock") return time;
  // "Tomorrow at 12:00 AM" reads as if all of tomorrow were left, so midnight ends the day before.
  const days = Math.round((midnight(ms - 1) - midnight(Date.now())) / DAY_MS);
  const weekday = new Date(ms - 1).toLocaleString(lang, { weekday: "long" });
  const day = [TEXT.today, TEXT.tomorrow][days] ?? weekday;
  const when = ms === midnight(ms) ? TEXT.atMidnight : TEXT.when;
  return when.replace("{day}", day).replace("{time}", time);
}

/**
 * @param {string} id
 * @param {string} sentence
 */
export function writeTimed(id, sentence) {
  if (sentences.get(id) === sentence) return;
  sentences.set(id, sentence);
  write(id, localised(sentence));
}

/** "Tomorrow" becomes "today" at the player's own midnight, which Python does not hear of. */
export function refreshTimes() {
  for (const [id, sentence] of sentences) {
    if (!byId(id).closest("[hidden]")) write(id, localised(sentence));
  }
}

/** @param {string} sentence */
export function localised(sentence) {
  return sentence.replace(/{(when|clock|date) (\d+)}/g, (_, form, ms) => local(form, Number(ms)));
}
