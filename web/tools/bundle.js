// Builds the site into the folder that is named on the command line. Run it from web/.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import postcss from "postcss";
import customMedia from "postcss-custom-media";
import { courtFigures } from "./courts.js";
import { addLanguages, withFigures } from "./languages.js";
import { licenses } from "./licenses.js";
import { addRuntime } from "./runtime.js";
import { Site, sha256 } from "./site.js";

const site = new Site();

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants See build-constants.d.ts.
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, constants = {}, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome112", "firefox121", "safari16.4"],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** The styles go inside the page, with their small pictures, so that one request paints it. */
async function styles() {
  const courts = site.addAsset("courts.svg", await courtFigures());
  /** @type {import("esbuild").Plugin} */
  const largeFiles = {
    name: "large-files",
    setup({ onResolve }) {
      onResolve({ filter: /^court-figures$/ }, () => ({ path: courts, external: true }));
      onResolve({ filter: /\.woff2$/ }, ({ path }) => ({
        path: site.addAsset(basename(path), readFileSync(`node_modules/${path}`)),
        external: true,
      }));
    },
  };
  const options = { loader: { ".svg": /** @type {const} */ ("dataurl") }, plugins: [largeFiles] };
  // No browser knows `@custom-media` yet.
  return postcss(customMedia()).process(await bundle("styles/index.css", {}, options)).css;
}

/**
 * @param {string} path
 * @returns {string}
 */
function withIncludes(path) {
  return readFileSync(path, "utf8").replace(/<!-- include (\S+) -->/g, (_, part) =>
    withIncludes(part),
  );
}

const css = await styles();
const { files, pyodide, constants, english, names, inLanguage } = await addRuntime(site);
const {
  files: LANGUAGES,
  figures,
  sentences,
} = addLanguages(site, english, Object.keys(names), inLanguage);
const languages = Object.entries(names).map(
  ([code, name]) => `<option value="${code}" lang="${code}" translate="no">${name}</option>`,
);
const interpreter = await bundle("scripts/runtime/interpreter.js", {
  FILES: { pyodide: files.pyodide, stdlib: files.stdlib },
  PYODIDE: pyodide,
});
const FILES = { ...files, interpreter: site.addAsset("interpreter.js", interpreter) };
const DATA_BYTES = site.files.get(files.data)?.length;
const page = site.addAsset(
  "page.js",
  await bundle("scripts/page.js", { FILES, LANGUAGES, DATA_BYTES, ...constants }),
);
const forOldBrowsers = /** @type {const} */ ({ format: "iife", target: "es2015" });
const gate = await bundle("scripts/gate.js", { FILES: { page }, LANGUAGES }, forOldBrowsers);

site.files.set(
  "index.html",
  withFigures(withIncludes("index.html"), figures)
    .replace("<!-- languages -->", languages.join(""))
    .replace(/(?<=type="application\/json">)/, () => JSON.stringify(sentences))
    .replace("<!-- styles -->", () => `<style>${css}</style>`)
    .replace("GATE", sha256(gate).toString("base64"))
    .replace("<!-- script -->", () => `<script>${gate}</script>`),
);
site.files.set("licenses.txt", licenses());
for (const name of readdirSync("static")) site.files.set(name, readFileSync(`static/${name}`));
const MANIFEST = site
  .manifest()
  // The prepared deals only bridge the wait for a download, so they are of no use offline.
  .filter(({ url }) => !url.includes("-openings-"))
  .map((file) => ({
    ...file,
    late: file.url === files.data || /\.(png|txt)$/.test(file.url),
    optional: /-(page|catalogue|cyrillic)-/.test(file.url),
  }));
const forWorker = { MANIFEST, FILES: { data: files.data }, "process.env.NODE_ENV": "production" };
site.files.set("sw.js", await bundle("sw.js", forWorker, { format: "iife" }));
site.write(process.argv[2]);
