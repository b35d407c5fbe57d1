// Telling Python what happens without the player: time passing, a new day, another tab's writes.

/** @import {Clock} from "./table/clock.js" */
/** @import {Playable} from "./types.js" */

import { isSave } from "./runtime/storage.js";
import { refreshTimes } from "./times.js";

/**
 * @param {Clock} clock
 * @param {() => Playable | null} view
 * @param {(type: "tick" | "sync") => void} tell
 */
export function keepTime(clock, view, tell) {
  setInterval(() => {
    clock.tick();
    refreshTimes();
    if (Date.now() >= (view()?.menu.nextDailyMs ?? 0)) tell("sync");
    else if (clock.running) tell("tick");
  }, 1000);
  document.addEventListener("visibilitychange", () => {
    clock.tick();
    tell("sync");
  });
  window.addEventListener("storage", ({ key }) => {
    // A write of the clock waits for the next tick, or two tabs would answer each other for ever.
    const matters = key === null || (isSave(key) && !key.includes(":clock"));
    if (matters && !document.hidden) tell("sync");
  });
}
