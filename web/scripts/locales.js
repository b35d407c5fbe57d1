// Matching the device's languages with the game's. The gate and Python's worker use this too.

/** @param {string} tag A device may give one that `Intl` refuses, such as `en-US@posix`. */
function localesIn(tag) {
  try {
    return [new Intl.Locale(tag.replace(/[.@].*/, "").replace(/_/g, "-"))];
  } catch {
    return [];
  }
}

/** Browsers list a bare `zh` after `zh-TW`, and that is no wish for the other script. */
function deviceLocales() {
  const all = /** @type {Intl.Locale[]} */ ([]).concat(...navigator.languages.map(localesIn));
  return all.filter(
    (each) =>
      each.baseName !== each.language ||
      each === all.find(({ language }) => language === each.language),
  );
}

/**
 * @param {Intl.Locale} locale
 * @param {string} code
 */
function reads(locale, code) {
  const [theirs, ours] = [locale.maximize(), new Intl.Locale(code).maximize()];
  return theirs.language === ours.language && theirs.script === ours.script;
}

/** @param {string[]} codes The first of these that the device asks for is given, if any. */
export const deviceChoice = (codes) =>
  deviceLocales()
    .map((locale) => codes.find((code) => reads(locale, code)))
    .find(Boolean);

/**
 * The device's own variety of a language, which knows how its region writes dates and numbers.
 * @param {string} code
 */
export const regional = (code) =>
  deviceLocales().find((locale) => reads(locale, code))?.baseName ?? code;
