// PyScript, Pyodide and the game's Python, as the browser loads them.

/** @import {Site} from "./site.js" */

import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide, version } from "pyodide";

const PYSCRIPT = "node_modules/@pyscript/core/dist/";
const PYODIDE = "node_modules/pyodide/";

/**
 * @param {string} folder
 * @param {RegExp} wanted
 * @returns {[string, Uint8Array][]}
 */
function filesOf(folder, wanted) {
  const names = readdirSync(folder).filter((name) => wanted.test(name));
  return names.sort().map((name) => [name, readFileSync(folder + name)]);
}

/** @param {Site} site */
export async function addRuntime(site) {
  // A fixed seed makes builds repeatable, and column numbers for tracebacks are a tenth of the code.
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  python.mountNodeFS("/project", resolve(".."));
  python.runPython(readFileSync("tools/bytecode.py", "utf8"));
  python.runPython("import_everything()");
  const pyscript = filesOf(PYSCRIPT, /^(core|error)-.*\.js$|^core\.js$/);
  const files = {
    pyscript: `${site.addFolder("pyscript", pyscript)}core.js`,
    pyodide: site.addFolder("pyodide", filesOf(PYODIDE, /^pyodide\.(mjs|asm\.mjs|asm\.wasm)$/)),
    stdlib: site.addAsset("stdlib.zip", python.runPython("standard_library()").toJs()),
    spider: site.addAsset("spider.zip", python.runPython("game()").toJs()),
    data: site.addAsset("data.zip", python.runPython("data()").toJs()),
    worker: site.addAsset("worker.py", readFileSync("worker.py")),
  };
  const { info } = JSON.parse(readFileSync(`${PYODIDE}pyodide-lock.json`, "utf8"));
  return {
    files,
    pyodide: { version, info },
    ...JSON.parse(python.runPython("for_the_page()")),
    /** @type {import("./languages.js").InLanguage} */
    inLanguage: (...given) => JSON.parse(python.globals.get("in_language")(...given)),
  };
}
