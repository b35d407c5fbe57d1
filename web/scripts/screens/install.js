// Safari erases a site's storage after a week away, but not an installed app's.

/** @import {Menu} from "../types.js" */
/** @import {Navigation} from "./navigation.js" */

import { button, byId } from "../dom.js";
import { banner } from "../messages.js";
import { readNote, writeNote } from "../runtime/notes.js";
import { TEXT } from "../text.js";

/** Only Safari has `standalone`, which is true in an installed app. */
const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
let offered = Boolean(readNote("install"));

// Chrome grants persistent storage by engagement or installation, so a refusal is not final.
export const askToPersist = () => navigator.storage?.persist?.();
window.addEventListener("appinstalled", askToPersist);

byId("install").hidden = standalone !== false;

/**
 * @param {Menu} menu
 * @param {Navigation} navigation
 */
export function offerInstalling({ stars, played }, navigation) {
  if (standalone === undefined || offered) return;
  const settle = () => {
    offered = true;
    writeNote("install", true);
    banner("install", null);
  };
  if (standalone) {
    const bringing = button(TEXT.import, () => byId("import-file").click());
    banner("install", played ? null : TEXT.installed, [bringing], { onClose: settle });
  } else if (stars > 0) {
    const showing = button(TEXT.installHow, () => {
      settle();
      navigation.go("settings");
      byId("install-title").focus();
    });
    banner("install", TEXT.install, [showing], { onClose: settle });
  }
}
