// The banners about what could be lost: moves that are not saved, and an update that reloads.

/** @import {Store} from "../runtime/storage.js" */
/** @import {Send} from "../types.js" */

import { button, choiceButton } from "../dom.js";
import { banner } from "../messages.js";
import { TEXT } from "../text.js";

export class Warnings {
  /** @type {(() => void) | null} */
  #update = null;
  #export;

  /** @param {Send} send */
  constructor(send) {
    this.#export = () => choiceButton({ label: TEXT.export, intent: { type: "export" } }, send);
  }

  /**
   * @param {() => void} accept
   * @param {Store} store
   */
  offerUpdate(accept, store) {
    this.#update = () => store.mirror.settled().then(accept);
    // An offer that is made again shows again, even if it was dismissed.
    banner("update", null);
    this.show(store);
  }

  /** @param {Store} store */
  show({ saving }) {
    banner("unsaved", saving ? null : TEXT.unsaved, saving ? [] : [this.#export()]);
    if (!this.#update) return;
    const update = button(saving ? TEXT.update : TEXT.updateAnyway, this.#update);
    banner("update", saving ? TEXT.updateReady : TEXT.updateUnsaved, [update]);
  }
}
