// PyScript imports this in its worker in place of pyodide.mjs, so that Pyodide gets our options.

import { regional } from "../locales.js";
import { kernelHost } from "./kernel.js";

// worker.py imports these from `js`.
Object.assign(globalThis, { kernelHost, regional });

/** @param {string} path From the site's root. */
const absolute = (path) => new URL(`../${path}`, import.meta.url).href;

export const version = PYODIDE.version;

/** @param {object} options */
export async function loadPyodide(options) {
  const pyodide = await import(absolute(`${FILES.pyodide}pyodide.mjs`));
  postMessage({ started: 0.4 });
  const loading = pyodide.loadPyodide({
    ...options,
    indexURL: absolute(FILES.pyodide),
    stdLibURL: absolute(FILES.stdlib),
    lockFileContents: { info: PYODIDE.info, packages: {} },
  });
  const interpreter = await Promise.race([loading, failure]);
  postMessage({ started: 0.8 });
  // The worker's console and the memory benchmark reach the interpreter through this name.
  Object.assign(globalThis, { pyodide: interpreter });
  return interpreter;
}

// Pyodide waits for ever when its wasm file or its library is missing, cut short or wrong.
const failure = new Promise((_, reject) => {
  const plain = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...source) => {
    const instance = plain(...source);
    instance.catch(reject);
    return instance;
  };
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    console.error(event.reason);
    reject(new Error("Python could not start"));
  });
});

// WebAssembly's garbage collection crashes iOS 18, so the pinned Pyodide avoids it there. It tells
// an iPad from a Mac by its touch points, which only the page can count.
const maxTouchPoints = Number(new URL(import.meta.url).searchParams.get("maxTouchPoints"));
Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });

// PyScript opens IndexedDB to cache packages, and cannot start where storage is blocked. The game
// installs no package, so PyScript gets an empty database that is stored nowhere.
/** @param {unknown} result */
function answered(result) {
  const request = { result, onsuccess: (/** @type {unknown} */ _event) => {} };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}
const store = { getAllKeys: () => answered([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answered(database) } });
