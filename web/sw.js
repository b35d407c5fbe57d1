// The service worker. It keeps one whole build, and a new one waits until the player accepts it.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const files = new Map(MANIFEST.map((file) => [new URL(file.url, scope).href, file]));
const totalBytes = MANIFEST.reduce((sum, file) => sum + file.size, 0);
let fetchedBytes = 0;

/**
 * Read a download as it arrives, for the progress bar, and refuse a file of another build.
 * `fetch` can check integrity itself, but then shows nothing until a file is whole.
 * @param {Request} request
 * @param {Response} response
 */
async function checked(request, response) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const counting = new TransformStream({
    transform(chunk, stream) {
      fetchedBytes += chunk.length;
      for (const page of pages) {
        if (page.url.startsWith(scope)) page.postMessage(fetchedBytes / totalBytes);
      }
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counting)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== files.get(request.url)?.sha256) {
    throw new Error(`${request.url} is not the file that this build names`);
  }
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(bytes, { headers });
}

const precache = new PrecacheController({
  cacheName: `spider-loft:${scope}`,
  plugins: [
    {
      // On a first visit the page has just fetched some of these; an update trusts no old copy.
      requestWillFetch: async ({ request }) =>
        new Request(request.url, { cache: worker.registration.active ? "reload" : "default" }),
      fetchDidSucceed: async ({ request, response }) => checked(request, response),
    },
  ],
});
precache.addToCacheList(MANIFEST.map(({ url, sha256 }) => ({ url, revision: sha256 })));
registerRoute(
  new PrecacheRoute(precache, {
    ignoreURLParametersMatching: [/./],
    urlManipulation: ({ url }) => (url.pathname.endsWith("/index.html") ? [new URL(".", url)] : []),
  }),
);

worker.addEventListener("install", precache.install);
worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([precache.activate(event), worker.clients.claim()]));
});
worker.addEventListener("message", () => worker.skipWaiting());
