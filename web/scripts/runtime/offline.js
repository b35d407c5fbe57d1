// The page's side of the service worker.

/** @typedef {{start?: number, data?: number}} Progress The share of each download that is done. */

const NUDGE_MS = 2000;
let nudgedAt = -Infinity;
let offerUpdate = () => {};

/** @param {(progress: Progress) => void} listener */
export function onDownload(listener) {
  try {
    navigator.serviceWorker.addEventListener("message", ({ data }) => listener(data));
  } catch {
    // There is no service worker to hear from.
  }
}

/** @param {(accept: () => void) => void} listener It is told of a new build that waits. */
export function onUpdate(listener) {
  offerUpdate = () => listener(reload);
}

/**
 * Firefox ends a service worker that has had no event for a minute, even in mid-download.
 * @param {MessageEvent} progress
 */
function keepAlive({ source }) {
  if (performance.now() - nudgedAt < NUDGE_MS) return;
  nudgedAt = performance.now();
  source?.postMessage("go on");
}

/**
 * Have the service worker keep the site. On a first visit this waits for its download, so that
 * Python starts from the cache and no file is fetched twice.
 */
export async function keepOffline() {
  try {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = keepAlive;
    const registering = serviceWorker.register("sw.js");
    registering.then(watchForUpdates).catch(() => {});
    if (serviceWorker.controller) return;
    const { active, waiting, installing } = await registering;
    const first = active ?? waiting ?? installing;
    while (first && !["activated", "redundant"].includes(first.state)) await changeOf(first);
  } catch {
    // Without a service worker the game still plays, from the network.
  }
}

/** Have the rest of the site fetched, and any file that the browser has cleared. */
export async function refill() {
  // Chromium ends an install after five minutes, whatever it is doing. What it had fetched is kept.
  if (!(await ownRegistration())?.active) await keepOffline();
  // The files of the player's language may have come before there was a service worker.
  const used = performance.getEntriesByType("resource").map(({ name }) => name);
  (await ownRegistration())?.active?.postMessage({ refill: used });
}

/** A download that has stalled would outlive its request, and hold up the next one. */
export async function dropDownloads() {
  const registration = await ownRegistration();
  for (const worker of [registration?.installing, registration?.active]) {
    worker?.postMessage("retry");
  }
}

/** Reload, into the newest build that is here. */
export async function reload() {
  await dropDownloads();
  const registration = await ownRegistration();
  if (!registration?.waiting) return location.reload();
  registration.waiting.addEventListener("statechange", () => location.reload());
  registration.waiting.postMessage("take over");
}

/** Offer the host's newer build, if it has one, and say whether it has. */
export async function lookForUpdate() {
  const registration = await ownRegistration();
  if (!registration?.active) return false;
  await registration.update().catch(() => {});
  while (registration.installing?.state === "installing") await changeOf(registration.installing);
  if (registration.waiting) offerUpdate();
  return Boolean(registration.waiting);
}

/** @param {ServiceWorker} worker */
function changeOf(worker) {
  return new Promise((next) => worker.addEventListener("statechange", next, { once: true }));
}

async function ownRegistration() {
  const found = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  // Another project on this origin may have one with a wider scope.
  return found?.scope === new URL(".", location.href).href ? found : undefined;
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  const check = () => registration.waiting && registration.active && offerUpdate();
  const follow = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  follow();
  check();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
