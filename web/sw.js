// The service worker. It keeps one whole build, and a new one waits until the player accepts it.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** @param {string} url */
const address = (url) => new URL(url, scope).href.replace(/(index\.html)?([?#].*)?$/, "");
const files = new Map(MANIFEST.map((file) => [address(file.url), file]));
const entries = MANIFEST.map(({ url, sha256 }) => ({
  url,
  revision: sha256,
  // Workbox puts back a lost file only if it has an integrity hash.
  integrity: `sha256-${sha256}`,
}));
const early = MANIFEST.filter(({ late, optional }) => !late && !optional);
const totalBytes = early.reduce((sum, file) => sum + file.size, 0);
const LARGE = 500_000;
let wary = false;
let fetchedBytes = 0;
let downloads = new AbortController();

/**
 * @param {Request} request
 * @param {ArrayBuffer} bytes
 */
async function belongs(request, bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === files.get(address(request.url))?.sha256;
}

/**
 * Hashing Python's large files takes a tenth of a start, so only their size is checked at first.
 * @param {Request} request
 * @param {Response} copy
 */
async function isSound(request, copy) {
  const content = await copy.blob();
  if (content.size !== files.get(address(request.url))?.size) return false;
  return (content.size > LARGE && !wary) || belongs(request, await content.arrayBuffer());
}

/**
 * Read a download as it arrives, for the progress bar, and refuse a file of another build.
 * `fetch` can check integrity itself, but then shows nothing until a file is whole.
 * @param {Request} request
 * @param {Response} response
 */
async function checked(request, response) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const file = files.get(address(request.url));
  let ownBytes = 0;
  const counting = new TransformStream({
    transform(chunk, stream) {
      ownBytes += chunk.length;
      fetchedBytes += chunk.length;
      const progress =
        file?.url === FILES.data
          ? { data: ownBytes / file.size }
          : { start: Math.min(fetchedBytes / totalBytes, 1) };
      for (const page of pages) if (page.url.startsWith(scope)) page.postMessage(progress);
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counting)).arrayBuffer();
  if (!(await belongs(request, bytes))) throw new Error(`${request.url} is not of this build`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(bytes, { headers });
}

const precache = new PrecacheController({
  cacheName: `spider-loft:${scope}`,
  plugins: [
    {
      // A damaged copy counts as a lost one.
      cachedResponseWillBeUsed: async ({ request, cachedResponse: copy }) =>
        copy && (await isSound(request, copy.clone())) ? copy : null,
      requestWillFetch: async ({ request }) =>
        new Request(address(request.url), { signal: downloads.signal }),
      // The HTTP cache saves fetching a file twice, but may hold an old or a broken one.
      fetchDidSucceed: ({ request, response }) =>
        checked(request, response).catch(async () =>
          checked(request, await fetch(request, { cache: "reload" })),
        ),
    },
  ],
});
precache.addToCacheList(entries);
registerRoute(
  new PrecacheRoute(precache, { urlManipulation: ({ url }) => [new URL(address(url.href))] }),
);
// When a lost file cannot be put back, the host has a newer build, and its page is the one to show.
setCatchHandler(({ request }) => fetch(request, { cache: "no-store" }));

/**
 * Fetch the files that the cache lacks, all at once, so that none waits out another's round trip.
 * @param {ExtendableEvent} event
 * @param {typeof MANIFEST | Promise<typeof MANIFEST>} wanted
 */
function fill(event, wanted) {
  const keep = async (/** @type {string} */ url) => {
    if (await precache.matchPrecache(url)) return;
    const params = { integrity: `sha256-${files.get(address(url))?.sha256}` };
    await Promise.all(precache.strategy.handleAll({ event, request: url, params }));
  };
  event.waitUntil(
    Promise.resolve(wanted).then((all) => Promise.all(all.map(({ url }) => keep(url)))),
  );
}

/**
 * List the files to keep: all but those of languages that this player does not read.
 * @param {string[]} used The addresses of some files that they have needed, of any build.
 */
async function needed(used = []) {
  /** @param {string} url */
  const unstamped = (url) => address(url).replace(/-\w+\.\w+$/, "");
  const cached = await (await caches.open(precache.strategy.cacheName)).keys();
  const known = new Set([...used, ...cached.map(({ url }) => url)].map(unstamped));
  return MANIFEST.filter(({ url, optional }) => !optional || known.has(unstamped(url)));
}

function startAfresh() {
  wary = true;
  downloads.abort();
  downloads = new AbortController();
}

// A first visitor is waiting for Python. An update has time, and must be whole before it takes over.
worker.addEventListener("install", (event) => {
  fill(event, worker.registration.active ? needed() : early);
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([precache.activate(event), worker.clients.claim()]));
});
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  if (event.data.refill) fill(event, needed(event.data.refill));
  if (event.data === "retry") startAfresh();
});
