// Keeping the screen on while the player only watches.

/** @type {Promise<WakeLockSentinel | void> | null} */
let lock = null;

// Firefox has a wake lock only from 126, and any browser refuses one when its battery is low.
const request = async () => navigator.wakeLock?.request("screen").catch(() => {});

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted) lock ??= request();
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// The browser takes the lock from a page that is hidden.
document.addEventListener("visibilitychange", () => {
  if (lock && !document.hidden) lock = request();
});
