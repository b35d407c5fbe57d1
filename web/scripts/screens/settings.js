/** @import {Menu, Send, Settings} from "../types.js" */

import { byId, choiceButton, fill, html, set } from "../dom.js";
import { useLetters } from "../faces.js";
import { mayShare } from "../files.js";
import { canSpeak } from "../language.js";
import { showLook } from "../look.js";
import { banner, toast } from "../messages.js";
import { TEXT } from "../text.js";

/** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */
const controls = byId("settings-form").querySelectorAll("[name]");
const language = /** @type {HTMLSelectElement} */ (document.querySelector("[name=language]"));

/** @param {Settings} settings */
export function applySettings(settings) {
  showLook(settings);
  useLetters(settings.english_letters);
  set(byId("letters"), { hidden: TEXT.letters === "A J Q K" });
  set(document.body, {
    "data-back": settings.back,
    "data-speed": settings.speed,
    "data-four-colours": settings.four_colours,
    "data-left-handed": settings.left_handed,
    "data-hide-clock": settings.hide_clock,
    "data-hide-score": settings.hide_score,
    "data-dim-blocked": settings.dim_blocked,
  });
}

export class SettingsScreen {
  #savedLanguage = language.value;
  /** @type {string | null} A choice whose files are on their way. */
  #comingLanguage = null;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    for (const control of controls) {
      control.onchange = () => {
        const value = control instanceof HTMLInputElement ? control.checked : control.value;
        send({ type: "choose", name: control.name, value });
      };
    }
    // This choice alone must wait for a download.
    language.onchange = () => this.#chooseLanguage(language.value);
    byId("share-backup").hidden = !mayShare;
    byId("share-backup").onclick = () => send({ type: "export", share: true });
    const picker = /** @type {HTMLInputElement} */ (byId("import-file"));
    byId("import").onclick = () => picker.click();
    picker.onchange = () => {
      if (picker.files?.[0]) this.#import(picker.files[0]);
      picker.value = "";
    };
  }

  /**
   * @param {Settings} settings
   * @param {Menu} menu
   */
  show(settings, { unreadable }) {
    for (const control of controls) {
      const value = settings[/** @type {keyof Settings} */ (control.name)];
      if (control instanceof HTMLInputElement) control.checked = Boolean(value);
      else control.value = String(value);
    }
    this.#savedLanguage = settings.language;
    language.value = this.#comingLanguage ?? settings.language;
    /** @param {string} key */
    const choices = (key) => [
      choiceButton(
        { label: TEXT.download, intent: { type: "download-unreadable", key } },
        this.#send,
      ),
      choiceButton({ label: TEXT.putAway, intent: { type: "put-away", key } }, this.#send),
    ];
    fill(byId("unreadable"), unreadable, () =>
      unreadable.map(({ key, text }) => html("li", {}, html("p", {}, text), ...choices(key))),
    );
    // Only one notice shows at a time, or many would crowd the game off the screen.
    const [first] = unreadable;
    banner("unreadable", first?.text ?? null, first ? choices(first.key) : [], {
      about: first?.key,
    });
  }

  /** @param {string} value */
  async #chooseLanguage(value) {
    this.#comingLanguage = value;
    const isHere = await canSpeak(value);
    if (this.#comingLanguage !== value) return;
    this.#comingLanguage = null;
    if (isHere) this.#send({ type: "choose", name: "language", value });
    else language.value = this.#savedLanguage;
  }

  /** @param {File} file */
  #import(file) {
    // One byte past the limit is enough for Python to refuse it.
    const start = file.slice(0, LARGEST_FILE + 1);
    const reader = new FileReader();
    reader.onload = () =>
      this.#send({ type: "import", base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => toast([TEXT.unreadFile]);
    reader.readAsDataURL(start);
  }
}
