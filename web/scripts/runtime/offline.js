// The page's side of the service worker.

/**
 * Have the service worker keep the site. On a first visit this waits for its download, so that
 * Python starts from the cache and no file is fetched twice.
 * @param {(fraction: number) => void} onProgress
 * @param {(accept: () => void) => void} onUpdate
 */
export async function keepOffline(onProgress, onUpdate) {
  try {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = ({ data }) => onProgress(data);
    const registering = serviceWorker.register("sw.js");
    registering.then((registration) => watchForUpdates(registration, onUpdate)).catch(() => {});
    if (serviceWorker.controller) return;
    const { active, waiting, installing } = await registering;
    const first = active ?? waiting ?? installing;
    while (first && !["activated", "redundant"].includes(first.state)) {
      await new Promise((next) => first.addEventListener("statechange", next, { once: true }));
    }
  } catch {
    // Without a service worker the game still plays, from the network.
  }
}

/** Have any file that the browser has cleared fetched again. */
export async function refill() {
  (await ownRegistration())?.active?.postMessage("refill");
}

/** Reload, into the newest build that is here. */
export async function reload() {
  const registration = await ownRegistration();
  // A download that has stalled would outlive the page, and hold up the next one.
  for (const worker of [registration?.installing, registration?.active]) {
    worker?.postMessage("retry");
  }
  if (!registration?.waiting) return location.reload();
  registration.waiting.addEventListener("statechange", () => location.reload());
  registration.waiting.postMessage("take over");
}

async function ownRegistration() {
  const found = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  // Another project on this origin may have one with a wider scope.
  return found?.scope === new URL(".", location.href).href ? found : undefined;
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {(accept: () => void) => void} onUpdate
 */
function watchForUpdates(registration, onUpdate) {
  const check = () => registration.waiting && registration.active && onUpdate(reload);
  const follow = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  follow();
  check();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
