// Changing the language, for the page and for Python at once.

/** @import {Pack} from "./translator.js" */
/** @import {Speech} from "./types.js" */

import { toast } from "./messages.js";
import { lookForUpdate } from "./runtime/offline.js";
import { TEXT } from "./text.js";

/** @type {Map<string, Promise<Speech>>} */
const speeches = new Map();
/** @type {Map<string, Promise<Pack>>} */
const packs = new Map();
let wanted = translator.code;

/** @param {string} code */
async function fetchSpeech(code) {
  const { catalogue: path } = LANGUAGES[code];
  const response = path ? await fetch(path) : new Response();
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  return { code, catalogue: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/**
 * Give what Python needs to speak a language. It is fetched once, unless that fails.
 * @param {string} code
 */
export function speechOf(code = translator.code) {
  const speech = speeches.get(code) ?? fetchSpeech(code);
  speeches.set(code, speech);
  speech.catch(() => speeches.delete(code));
  return speech;
}

/**
 * Fetch all that a language needs, or tell the player why that failed.
 * @param {string} code
 */
async function fetchLanguage(code) {
  try {
    const pack = packs.get(code) ?? translator.fetch(code);
    packs.set(code, pack);
    return (await Promise.all([pack, speechOf(code)]))[0];
  } catch {
    packs.delete(code);
    // A deploy takes this build's files off the host, and then only Update helps.
    if (!(await lookForUpdate())) toast([TEXT.noLanguage]);
    return null;
  }
}

/**
 * A choice is saved only once its language is here, or the next visit could have none to show.
 * @param {string} chosen
 */
export const canSpeak = async (chosen) => Boolean(await fetchLanguage(translator.codeFor(chosen)));

/**
 * @param {string} chosen The player's setting.
 * @param {() => void} onChange
 */
export async function followLanguage(chosen, onChange) {
  const code = translator.codeFor(chosen);
  // One that could not be fetched is not asked for again at every move.
  if (code === translator.code || (code === wanted && !packs.has(code))) {
    wanted = code;
    return;
  }
  wanted = code;
  const pack = await fetchLanguage(code);
  if (code !== wanted || code === translator.code) return;
  if (pack) translator.show(code, pack);
  else {
    await new Promise((done) => addEventListener("online", done, { once: true }));
    wanted = translator.code;
  }
  onChange();
}
