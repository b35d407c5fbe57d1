/** @param {string} path */
const absolute = (path) => new URL(path, document.baseURI).href;

/**
 * Start PyScript's worker.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<(request: string) => Promise<string>>}
 */
export async function startPython(onProgress) {
  const { PyWorker, hooks } = await import(absolute(FILES.pyscript));
  // Before this, PyWorker starts a worker that has no `pyscript` module.
  await customElements.whenDefined("py-script");
  onProgress(0.2);
  hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {Worker} */ worker) => {
    worker.addEventListener("message", ({ data }) => data?.started && onProgress(data.started));
  });
  const worker = await PyWorker(absolute(FILES.worker), {
    // PyWorker takes the interpreter's address as its version, and would otherwise go to a CDN.
    version: absolute(FILES.interpreter),
    config: { sync_main_only: true, files: { [absolute(FILES.spider)]: "./spider.zip" } },
  });
  return (request) => worker.sync.handle(request);
}
