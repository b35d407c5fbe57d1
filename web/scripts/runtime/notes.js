// The page's own notes, which Python never sees and which can be lost without harm.

// Other projects may share this origin, so only keys with this prefix are read or written.
export const PREFIX = "spider-loft:";
export const NOTES = `${PREFIX}page:`;

/**
 * @param {string} key
 * @param {string | null} text
 * @returns {boolean} Whether storage took it.
 */
export function put(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @returns {any}
 */
export function readNote(name) {
  try {
    return JSON.parse(localStorage.getItem(NOTES + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function writeNote(name, value) {
  if (value === null || !put(NOTES + name, JSON.stringify(value))) put(NOTES + name, null);
}
