// The controls of a replay.

/** @import {Replay, Send} from "../types.js" */

import { byId, choiceButtons, fill, html, set, write } from "../dom.js";
import { prose } from "../faces.js";
import { regional } from "../locales.js";
import { TEXT } from "../text.js";
import { keepAwake } from "./awake.js";
import { showReview } from "./review.js";

const STEP_MS = 900;
const SPEEDS = [1, 2, 4, 0.5];

export class ReplayBar {
  /** @type {Replay | null} */
  #replay = null;
  #timer = 0;
  #speed = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const slider = /** @type {HTMLInputElement} */ (byId("replay-at"));
    slider.oninput = () => this.#stopAt(slider.valueAsNumber);
    byId("replay-back").onclick = () => this.#step(-1);
    byId("replay-forward").onclick = () => this.#step(1);
    byId("replay-play").onclick = () => {
      if (!this.#timer && this.#replay?.at === this.#replay?.length) send({ type: "go-to", at: 0 });
      this.#setPlaying(!this.#timer);
    };
    byId("replay-speed").onclick = () => {
      this.#speed = (this.#speed + 1) % SPEEDS.length;
      const times = SPEEDS[this.#speed].toLocaleString(regional(translator.code));
      write("replay-speed", TEXT.speed.replace("{times}", times));
      this.#setPlaying(Boolean(this.#timer));
    };
  }

  /** @param {Replay | null} replay */
  show(replay) {
    const before = this.#replay;
    const moved = replay?.at !== before?.at || replay?.kind !== before?.kind;
    this.#replay = replay;
    set(byId("replay"), { hidden: !replay, "data-kind": replay?.kind ?? null });
    if (!replay || (moved && replay.at === replay.length)) this.#setPlaying(false);
    if (!replay) return;
    if (replay.kind !== before?.kind) {
      this.#setPlaying(replay.plays);
      byId(replay.plays ? "replay-play" : "replay-at").focus({ preventScroll: true });
    }
    write("replay-title", replay.title);
    write("replay-note", replay.note);
    fill(byId("replay-caption"), replay.caption, prose);
    fill(byId("replay-buttons"), replay.buttons, (choices) => choiceButtons(choices, this.#send));
    set(byId("replay-progress"), { hidden: replay.progress === null, value: replay.progress });
    fill(byId("ticks"), [replay.ticks, replay.length], () =>
      replay.ticks.map(({ kind, at }) => {
        const tick = html("i", { "data-tick": kind, style: `--at: ${at / replay.length}` });
        tick.onclick = () => this.#stopAt(at);
        return tick;
      }),
    );
    const slider = set(byId("replay-at"), { max: replay.length, "aria-valuetext": replay.spoken });
    // A search's progress must not pull the thumb from under a finger.
    if (moved) /** @type {HTMLInputElement} */ (slider).valueAsNumber = replay.at;
    if (replay.review) showReview(replay.review, replay, this.#send);
  }

  /**
   * The slider's keys work wherever the keyboard's place in the page has gone.
   * @param {string} key
   * @returns {boolean} Whether it was one of them.
   */
  press(key) {
    if (!this.#replay) return false;
    const { length } = this.#replay;
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -length, End: length }[key];
    if (by) this.#step(by);
    return Boolean(by);
  }

  /** @param {number} by */
  #step(by) {
    this.#setPlaying(false);
    this.#send({ type: "step", by });
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearInterval(this.#timer);
    const step = () => this.#send({ type: "step", by: 1 });
    this.#timer = playing ? window.setInterval(step, STEP_MS / SPEEDS[this.#speed]) : 0;
    keepAwake(playing);
    set(byId("replay-play"), { "aria-label": playing ? TEXT.pause : TEXT.play });
    set(byId("replay-play-icon"), { href: playing ? "#i-pause" : "#i-play" });
  }

  /** @param {number} at */
  #stopAt(at) {
    this.#setPlaying(false);
    this.#send({ type: "go-to", at });
  }
}
