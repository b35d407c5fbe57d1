// On a first visit, New deal lays out a deal that the build prepared, without waiting for Python.

/** @import {Opening} from "./types.js" */

import { hasSaves } from "./runtime/storage.js";

const { code } = translator;
/** @type {Promise<Record<string, Opening[]>>} A player who may have a game to lose gets none. */
const prepared = hasSaves()
  ? Promise.resolve({})
  : fetch(LANGUAGES[code].openings)
      .then((response) => response.json())
      .catch(() => ({}));

/**
 * @param {number} suits
 * @param {string} grade
 * @returns {Promise<Opening | undefined>} Each is given out once.
 */
export async function takeOpening(suits, grade) {
  if (code !== translator.code) return undefined;
  const openings = (await prepared)[`${suits}-${grade}`] ?? [];
  return openings.splice(Math.random() * openings.length, 1)[0];
}
