import { limit } from "./patience.js";

/**
 * @typedef {object} Python
 * @property {(request: string) => Promise<string>} ask Rejects if the worker has died.
 * @property {(archive: Uint8Array) => Promise<unknown>} receiveWeights Hands it the network's weights.
 */

// No event tells of a worker's death, only its silence. A long request gets more time.
const SILENCE_MS = 5000;
const MS_PER_CHARACTER = 0.1;

/** @param {string} path */
const absolute = (path) => new URL(path, document.baseURI).href;

/** @type {Worker | undefined} */
let running;

/**
 * Start PyScript's worker, and end the one before it.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Python>}
 */
export async function startPython(onProgress) {
  running?.terminate();
  const { PyWorker, hooks } = await import(absolute(FILES.pyscript));
  // Until this element is defined, PyWorker starts a worker that has no `pyscript` module.
  await customElements.whenDefined("py-script");
  onProgress(0.2);
  /** @type {(interpreter: unknown, worker: Worker) => void} */
  const follow = (_, worker) => {
    hooks.main.onWorker.delete(follow);
    running = worker;
    worker.addEventListener("message", ({ data }) => data?.started && onProgress(data.started));
  };
  hooks.main.onWorker.add(follow);
  const { sync } = await PyWorker(absolute(FILES.worker), {
    // PyWorker takes the interpreter's address as its version, and would otherwise go to a CDN.
    version: absolute(`${FILES.interpreter}?maxTouchPoints=${navigator.maxTouchPoints}`),
    config: { sync_main_only: true, files: { [absolute(FILES.spider)]: "./spider.zip" } },
  });
  return {
    ask: (request) => within(SILENCE_MS + MS_PER_CHARACTER * request.length, sync.handle(request)),
    receiveWeights: (archive) => within(SILENCE_MS, sync.receiveWeights(archive)),
  };
}

/**
 * @param {number} ms
 * @param {Promise<string>} answer
 * @returns {Promise<string>}
 */
function within(ms, answer) {
  return new Promise((resolve, reject) => {
    const callOff = limit(ms, () => reject(new Error("Python does not answer")));
    answer.then(resolve, reject).finally(callOff);
  });
}
