// Changing the language, for the page and for Python at once.

/** @import {Speech} from "./types.js" */

import { toast } from "./messages.js";
import { TEXT } from "./text.js";

/** @type {Map<string, Promise<Speech>>} */
const speeches = new Map();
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
 * @param {string} chosen The player's setting.
 * @param {() => void} onChange
 */
export async function followLanguage(chosen, onChange) {
  const code = translator.codeFor(chosen);
  if (code === wanted) return;
  wanted = code;
  try {
    const [pack] = await Promise.all([translator.fetch(code), speechOf(code)]);
    if (code !== wanted) return;
    translator.show(code, pack);
    onChange();
  } catch {
    toast([TEXT.noLanguage]);
  }
}
