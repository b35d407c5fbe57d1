import { button, byId, set } from "../dom.js";
import { speechOf } from "../language.js";
import { banner } from "../messages.js";
import { TEXT } from "../text.js";
import { keepOffline, onDownload, onUpdate, reload } from "./offline.js";
import { limit, STALL_MS } from "./patience.js";
import { startPython } from "./python.js";

const DOWNLOAD_SHARE = 0.8;

const bar = byId("starting");
const progress = { download: 0, python: 0 };
let callOffRetry = () => {};

/** @param {string} text */
export function offerRetry(text) {
  banner("failure", text, [button(TEXT.retry, reload)], { closable: false });
}

/** @param {Partial<typeof progress>} step */
function advance(step) {
  // Downloads go on behind a running game too.
  if (bar.hidden) return;
  const { download, python } = Object.assign(progress, step);
  const downloaded = DOWNLOAD_SHARE * download;
  set(byId("start-progress"), { value: (downloaded + (1 - downloaded) * python).toFixed(3) });
  banner("failure", null);
  callOffRetry();
  callOffRetry = limit(STALL_MS, () => offerRetry(TEXT.slowStart));
}

/** Start a new Python behind the progress bar, in place of any other. A stall offers Retry. */
export async function wake() {
  bar.hidden = false;
  advance({ python: 0 });
  try {
    const python = await startPython((fraction) => {
      advance({ python: fraction });
      // The network is idle while Python starts, so its catalogue comes at no cost.
      speechOf();
    });
    advance({ python: 1 });
    return python;
  } finally {
    callOffRetry();
    bar.hidden = true;
  }
}

/**
 * Fetch the site and start Python. A start that fails offers Retry.
 * @param {(accept: () => void) => void} offerUpdate
 */
export async function start(offerUpdate) {
  advance({ download: 0 });
  onDownload(({ start }) => start && advance({ download: start }));
  onUpdate(offerUpdate);
  await keepOffline();
  try {
    const python = await wake();
    performance.mark("python");
    return python;
  } catch (error) {
    console.error(error);
    offerRetry(TEXT.noStart);
    return null;
  }
}
