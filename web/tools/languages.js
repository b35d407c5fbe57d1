// Each language's own files. A player downloads only those of the one that they read.

/** @import {Site} from "./site.js" */

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { mo, po } from "gettext-parser";

/**
 * @typedef {Record<string, string>} Texts
 * @typedef {(code: string, catalogue: string) => {openings: object, sentences: Texts, figures: Texts}} InLanguage
 */

/**
 * @param {string} markup
 * @param {Texts} figures
 */
export const withFigures = (markup, figures) =>
  markup.replace(/{{(\w+)}}/g, (_, name) => figures[name]);

/**
 * Split a catalogue into the markup's messages, for the page, and Python's, as a `.mo` file.
 * @param {string} code
 */
function split(code) {
  const parsed = po.parse(readFileSync(`../spider/locale/${code}.po`));
  const plain = Object.values(parsed.translations[""]);
  const markup = plain.filter(({ comments }) => comments?.reference?.includes(".html"));
  for (const { msgid, comments } of markup) {
    if (!comments?.reference?.includes(".py")) delete parsed.translations[""][msgid];
  }
  return { markup, catalogue: deflateSync(mo.compile(parsed), { level: 9 }) };
}

/**
 * @param {Site} site
 * @param {string} english The code of the language that the markup and the source are in.
 * @param {string[]} codes
 * @param {InLanguage} inLanguage
 */
export function addLanguages(site, english, codes, inLanguage) {
  const original = inLanguage(english, "");
  /** @type {(code: string, kind: string, content: object) => string} */
  const addJson = (code, kind, content) =>
    site.addAsset(`${code}-${kind}.json`, JSON.stringify(content));
  /** @type {typeof LANGUAGES} */
  const files = { [english]: { openings: addJson(english, "openings", original.openings) } };

  for (const code of codes.filter((each) => each !== english)) {
    const { markup, catalogue } = split(code);
    const { openings, sentences, figures } = inLanguage(code, catalogue.toString("base64"));
    const translated = markup.filter(({ msgstr: [text] }) => text);
    const pairs = translated.map(({ msgid, msgstr: [text] }) => [
      withFigures(msgid, original.figures),
      withFigures(text, figures),
    ]);
    files[code] = {
      openings: addJson(code, "openings", openings),
      page: addJson(code, "page", { markup: Object.fromEntries(pairs), sentences }),
      catalogue: site.addAsset(`${code}-catalogue.bin`, catalogue),
    };
  }
  return { files, ...original };
}
