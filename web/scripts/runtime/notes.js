// The page's own notes, which Python never sees and which can be lost without harm.

// Other projects may share this origin, so only keys with this prefix are read or written.
export const PREFIX = "spider-loft:";
export const NOTES = `${PREFIX}page:`;

/** @typedef {"localStorage" | "sessionStorage"} Area It goes by name, as reading a blocked one throws. */

/**
 * @param {string} key
 * @param {string | null} text
 * @param {Area} area
 * @returns {boolean} Whether storage took it.
 */
export function put(key, text, area = "localStorage") {
  try {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {Area} area
 * @returns {any}
 */
export function readNote(name, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(NOTES + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Area} area
 */
export function writeNote(name, value, area = "localStorage") {
  const key = NOTES + name;
  if (value === null || !put(key, JSON.stringify(value), area)) put(key, null, area);
}
