// Time limits that count only the time in which the page was awake.

const STEP_MS = 1000;

/**
 * The timers of a page that was suspended all fire when it wakes, before its worker or its
 * downloads can answer. So this counts short steps, and a long sleep is only one of them.
 * @param {number} ms
 * @param {() => void} giveUp
 * @returns {() => void} Calls it off.
 */
export function limit(ms, giveUp) {
  let left = ms;
  const steps = setInterval(() => {
    if (!document.hidden) left -= STEP_MS;
    if (left > 0) return;
    clearInterval(steps);
    giveUp();
  }, STEP_MS);
  return () => clearInterval(steps);
}

/** How long a download may make no progress. */
export const STALL_MS = 30_000;
