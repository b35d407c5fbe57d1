// The files of the built site, gathered in memory.

import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";

/** @typedef {string | Uint8Array} Content */

/** @param {Content[]} contents */
export function sha256(...contents) {
  return contents.reduce((hash, content) => hash.update(content), createHash("sha256")).digest();
}

/** @param {Content[]} contents */
const stamp = (...contents) =>
  sha256(...contents)
    .toString("hex")
    .slice(0, 10);

/** Files are named after their content, so that a page can never load a file of another build. */
export class Site {
  /** @type {Map<string, Content>} */
  files = new Map();

  /**
   * @param {string} name
   * @param {Content} content
   * @returns {string} Its path from the site's root.
   */
  addAsset(name, content) {
    const path = `assets/${name.replace(extname(name), `-${stamp(content)}$&`)}`;
    this.files.set(path, content);
    return path;
  }

  /**
   * Add a folder whose files keep their names, as they find each other by them.
   * @param {string} name
   * @param {[string, Content][]} files
   */
  addFolder(name, files) {
    const folder = `assets/${name}-${stamp(...files.map(([, content]) => content))}/`;
    for (const [file, content] of files) this.files.set(folder + file, content);
    return folder;
  }

  /** What the service worker keeps. */
  manifest() {
    return [...this.files].map(([path, content]) => ({
      url: path === "index.html" ? "./" : path,
      size: Buffer.byteLength(content),
      sha256: sha256(content).toString("base64"),
    }));
  }

  /** @param {string} folder */
  write(folder) {
    rmSync(folder, { recursive: true, force: true });
    for (const [path, content] of this.files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
  }
}
