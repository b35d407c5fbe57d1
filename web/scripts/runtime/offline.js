/**
 * Have the service worker keep the site. On a first visit this waits for its download, so that
 * Python starts from the cache and no file is fetched twice.
 * @param {(fraction: number) => void} onProgress
 * @param {(accept: () => void) => void} onUpdate
 */
export async function keepOffline(onProgress, onUpdate) {
  try {
    const { serviceWorker } = navigator;
    const registering = serviceWorker.register("sw.js");
    registering.then((registration) => watchForUpdates(registration, onUpdate)).catch(() => {});
    if (serviceWorker.controller) return;
    serviceWorker.onmessage = ({ data }) => onProgress(data);
    const { installing, active } = await registering;
    if (!installing || active) return;
    await new Promise((resolve) => {
      serviceWorker.addEventListener("controllerchange", resolve);
      installing.onstatechange = () => installing.state === "redundant" && resolve(null);
    });
    serviceWorker.onmessage = null;
  } catch {
    // Without a service worker the game still plays, from the network.
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {(accept: () => void) => void} onUpdate
 */
function watchForUpdates(registration, onUpdate) {
  function accept() {
    // Another tab may have accepted it already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  }
  const check = () => registration.waiting && registration.active && onUpdate(accept);
  const follow = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  follow();
  check();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
