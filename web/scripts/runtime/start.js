import { button, byId, set } from "../dom.js";
import { banner } from "../messages.js";
import { keepOffline } from "./offline.js";
import { startPython } from "./python.js";

const PATIENCE_MS = 30_000;
const DOWNLOAD_SHARE = 0.8;

/** @param {string} text */
export function offerRetry(text) {
  banner("failure", text, [button("Retry", () => location.reload())], { closable: false });
}

/** Fetch and start Python behind the progress bar. A start that fails or stalls offers Retry. */
export async function start() {
  let watchdog = 0;
  let downloaded = 0;
  /** @param {number} fraction */
  function advance(fraction) {
    set(byId("start-progress"), { value: fraction.toFixed(3) });
    banner("failure", null);
    clearTimeout(watchdog);
    watchdog = window.setTimeout(offerRetry, PATIENCE_MS, "The game is taking too long to start.");
  }
  /** @param {() => void} accept */
  function offerUpdate(accept) {
    banner("update", "A new version is ready. Your game is kept.", [button("Update", accept)]);
  }

  advance(0);
  try {
    await keepOffline((fraction) => {
      downloaded = DOWNLOAD_SHARE * fraction;
      advance(downloaded);
    }, offerUpdate);
    const python = await startPython((fraction) =>
      advance(downloaded + (1 - downloaded) * fraction),
    );
    advance(1);
    performance.mark("python");
    return python;
  } catch (error) {
    console.error(error);
    offerRetry("The game could not start. Check your connection; your saves are untouched.");
    return null;
  } finally {
    clearTimeout(watchdog);
    byId("starting").hidden = true;
  }
}
