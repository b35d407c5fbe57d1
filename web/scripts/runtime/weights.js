// The network's weights. They are fetched once Python answers, and only what needs them waits.

/** @import {Python} from "./python.js" */

import { button, byId, set } from "../dom.js";
import { banner } from "../messages.js";
import { TEXT } from "../text.js";
import { dropDownloads, onDownload } from "./offline.js";
import { limit, STALL_MS } from "./patience.js";

const bar = byId("data-progress");

export class Weights {
  /** @type {Python | null} */
  #python = null;
  /** @type {"coming" | "failed" | "here"} */
  #state = "here";
  #needed = false;
  #onArrival;
  #onProgress = () => {};

  /** @param {() => void} onArrival */
  constructor(onArrival) {
    this.#onArrival = onArrival;
    // A service worker passes a file on only when it is whole, so it reports the progress itself.
    onDownload(({ data }) => data && this.#advance(data));
    window.addEventListener("online", () => this.retry());
  }

  /** @param {Python} python */
  async bringTo(python) {
    this.#python = python;
    this.#show("coming");
    const arrived = await this.#download()
      .then(python.receiveWeights)
      .then(() => true, console.error);
    if (python !== this.#python) return;
    this.#show(arrived ? "here" : "failed");
    if (arrived) this.#onArrival();
  }

  retry() {
    if (this.#python && this.#state === "failed") this.bringTo(this.#python);
  }

  /** @param {boolean} needed Whether the player waits for the weights, and so should see their bar. */
  need(needed) {
    this.#needed = needed;
    this.#show(this.#state);
  }

  /** @param {"coming" | "failed" | "here"} state */
  #show(state) {
    this.#state = state;
    set(bar, { hidden: !(this.#needed && state === "coming") });
    if (!this.#needed || state !== "failed") banner("data", null);
    else banner("data", TEXT.noData, [button(TEXT.retry, () => this.retry())]);
  }

  /** @param {number} fraction */
  #advance(fraction) {
    set(bar, { value: fraction.toFixed(3) });
    this.#onProgress();
  }

  async #download() {
    const stop = new AbortController();
    let callOff = () => {};
    this.#onProgress = () => {
      callOff();
      callOff = limit(STALL_MS, () => dropDownloads().then(() => stop.abort()));
    };
    this.#advance(0);
    try {
      const response = await fetch(FILES.data, { signal: stop.signal });
      if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
      let bytes = 0;
      const counting = new TransformStream({
        transform: (chunk, stream) => {
          bytes += chunk.length;
          this.#advance(bytes / DATA_BYTES);
          stream.enqueue(chunk);
        },
      });
      return new Uint8Array(await new Response(response.body?.pipeThrough(counting)).arrayBuffer());
    } finally {
      callOff();
      this.#onProgress = () => {};
    }
  }
}
