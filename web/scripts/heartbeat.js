// Telling Python what happens without the player: time passing, a new day, another tab's writes.

/** @import {Clock} from "./table/clock.js" */
/** @import {View} from "./types.js" */

import { isSave } from "./runtime/storage.js";
import { refreshTimes } from "./times.js";

/**
 * @param {Clock} clock
 * @param {() => View | null} view
 * @param {() => void} sync
 */
export function keepTime(clock, view, sync) {
  setInterval(() => {
    clock.tick();
    refreshTimes();
    if (clock.running || Date.now() >= (view()?.menu.nextDailyMs ?? 0)) sync();
  }, 1000);
  document.addEventListener("visibilitychange", () => {
    clock.tick();
    sync();
  });
  window.addEventListener("storage", ({ key }) => {
    if (key !== null && !isSave(key)) return;
    // Two windows on one game must not both count its time.
    if (key?.endsWith(":clock") || key?.endsWith(`:${view()?.game?.slot}`)) clock.elsewhere = true;
    if (!document.hidden) sync();
  });
  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, () => {
      clock.elsewhere = false;
    });
  }
}
