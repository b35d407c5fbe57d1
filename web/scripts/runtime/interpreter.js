// PyScript imports this in its worker in place of pyodide.mjs, so that Pyodide gets our options.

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
  const interpreter = await Promise.race([loading, failedFetch]);
  postMessage({ started: 0.8 });
  // For the worker's console, and for the benchmark that reads the size of its heap.
  Object.assign(globalThis, { pyodide: interpreter });
  return interpreter;
}

// Pyodide waits for ever when its wasm file cannot be fetched.
const failedFetch = new Promise((_, reject) => {
  const plain = fetch;
  globalThis.fetch = (...request) => {
    const answer = plain(...request);
    answer.then(({ ok, url }) => ok || reject(new Error(`${url} is missing`)), reject);
    return answer;
  };
});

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
