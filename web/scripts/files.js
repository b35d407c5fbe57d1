// Handing the player a file.

/** @import {File as Offered} from "./types.js" */

import { button, html } from "./dom.js";
import { banner } from "./messages.js";
import { TEXT } from "./text.js";

/** In an app that is installed on iOS, a download saves nothing or traps the player. */
const mustShare = /** @type {{standalone?: boolean}} */ (navigator).standalone === true;

/** @param {Offered} file It is shared as plain text, since Chromium shares no JSON. */
const shareable = ({ name, text }) => ({
  files: [new File([text], name.replace(/json$/, "txt"), { type: "text/plain" })],
});

const canShare = Boolean(navigator.canShare?.(shareable({ name: "a.json", text: "" })));
/** Whether the share sheet is a second way, beside a download. */
export const mayShare = canShare && !mustShare;

/**
 * @param {Offered} file
 * @param {boolean} shared Whether the player asked for the share sheet.
 */
export function handOver(file, shared) {
  if (canShare && (shared || mustShare)) share(file);
  else download(file);
}

/** @param {Offered} file */
async function share(file) {
  banner("file", null);
  try {
    await navigator.share(shareable(file));
  } catch (error) {
    // The sheet opens only just after a press, and Python may have taken longer than that.
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) banner("file", TEXT.fileReady, [button(TEXT.saveFile, () => share(file))]);
  }
}

/** @param {Offered} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
