// Runs Python under the built site's own Pyodide, library, game and worker.py, with no browser.
// Run it from web/: node in_pyodide.mjs SITE PROGRAM. The tests' folder is there to import.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [site, program] = process.argv.slice(2);
const assets = join(site, "assets");
const asset = (start) => join(assets, readdirSync(assets).find((name) => name.startsWith(start)));
const load = (path) => import(pathToFileURL(path));

const { kernelHost } = await load("scripts/runtime/kernel.js");
Object.assign(globalThis, { kernelHost, regional: (code) => code });
const { loadPyodide } = await load(join(asset("pyodide-"), "pyodide.mjs"));
const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
const pyodide = await loadPyodide({
  indexURL: asset("pyodide-"),
  stdLibURL: asset("stdlib-"),
  lockFileContents: { info, packages: {} },
});
pyodide.FS.writeFile("spider.zip", readFileSync(asset("spider-")));
pyodide.mountNodeFS("tests", resolve("../tests"));
pyodide.registerJsModule("pyscript", { sync: {} });
pyodide.runPython("import sys; sys.dont_write_bytecode = True");
pyodide.runPython(readFileSync(asset("worker-"), "utf8"));
pyodide.globals.set("weights", new Uint8Array(readFileSync(asset("data-"))));
pyodide.runPython(program);
