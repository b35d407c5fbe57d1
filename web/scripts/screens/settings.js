/** @import {Menu, Send, Settings} from "../types.js" */

import { button, byId, fill, html, set } from "../dom.js";
import { showLook } from "../look.js";
import { banner, toast } from "../messages.js";

/** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */
const controls = byId("settings-form").querySelectorAll("[name]");

/** @param {Settings} settings */
export function applySettings(settings) {
  showLook(settings.look);
  set(document.body, {
    "data-back": settings.back,
    "data-felt": settings.table,
    "data-speed": settings.speed,
    "data-four-colours": settings.four_colours,
    "data-left-handed": settings.left_handed,
    "data-hide-clock": settings.hide_clock,
  });
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class SettingsScreen {
  #send;
  /** @type {(largestFile: number) => void} */
  #learnLimit = () => {};
  /** @type {Promise<number>} */
  #largestFile = new Promise((resolve) => {
    this.#learnLimit = resolve;
  });

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    for (const control of controls) {
      control.onchange = () => {
        const value = control instanceof HTMLInputElement ? control.checked : control.value;
        send({ type: "choose", name: control.name, value });
      };
    }
    const picker = /** @type {HTMLInputElement} */ (byId("import-file"));
    byId("import").onclick = () => picker.click();
    picker.onchange = async () => {
      if (picker.files?.[0]) await this.#import(picker.files[0]);
      picker.value = "";
    };
  }

  /**
   * @param {Settings} settings
   * @param {Menu} menu
   * @param {boolean} settled Whether Python has heard every choice, so its view is the latest.
   */
  show(settings, { unreadable, largestFile }, settled) {
    this.#learnLimit(largestFile);
    for (const control of settled ? controls : []) {
      const value = settings[/** @type {keyof Settings} */ (control.name)];
      if (control instanceof HTMLInputElement) control.checked = Boolean(value);
      else control.value = String(value);
    }
    /** @param {string} key */
    const choices = (key) => [
      button(TEXT.download, () => this.#send({ type: "download-unreadable", key })),
      button(TEXT.putAway, () => this.#send({ type: "put-away", key })),
    ];
    fill(byId("unreadable"), unreadable, () =>
      unreadable.map(({ key, text }) => html("li", {}, html("p", {}, text), ...choices(key))),
    );
    // One at a time, so that many do not crowd the game off the screen.
    const [first] = unreadable;
    banner("unreadable", first?.text ?? null, first ? choices(first.key) : [], {
      about: first?.key,
    });
  }

  /** @param {File} file */
  async #import(file) {
    // One byte past the limit is enough for Python to refuse it.
    const start = file.slice(0, (await this.#largestFile) + 1);
    const reader = new FileReader();
    reader.onload = () =>
      this.#send({ type: "import", base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => toast([TEXT.unreadFile]);
    reader.readAsDataURL(start);
  }
}
