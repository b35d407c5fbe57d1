// The controls and chart of a replay.

/** @import {Replay, Send} from "../types.js" */

import { button, byId, fill, set, svg, write } from "../dom.js";
import { prose } from "../faces.js";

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
    byId("replay-back").onclick = () => this.#stopAt((this.#replay?.at ?? 0) - 1);
    byId("replay-forward").onclick = () => this.#stopAt((this.#replay?.at ?? 0) + 1);
    byId("replay-play").onclick = () => {
      if (!this.#timer && this.#replay?.at === this.#replay?.length) this.#goTo(0);
      this.#setPlaying(!this.#timer);
    };
    byId("replay-speed").onclick = () => {
      this.#speed = (this.#speed + 1) % SPEEDS.length;
      write("replay-speed", `Speed ${SPEEDS[this.#speed]}×`);
      this.#setPlaying(Boolean(this.#timer));
    };
  }

  /** @param {Replay | null} replay */
  show(replay) {
    const opening = replay && !this.#replay;
    const ended = replay?.at === replay?.length && this.#replay?.at !== replay?.at;
    this.#replay = replay;
    byId("replay").hidden = !replay;
    if (!replay || ended) this.#setPlaying(false);
    if (!replay) return;
    if (opening) {
      this.#setPlaying(replay.kind === "show");
      byId("replay-play").focus();
    }
    const { at, length, marks, uncovered, runs } = replay;
    write("replay-title", replay.title);
    write("replay-summary", replay.summary);
    fill(byId("replay-caption"), replay.caption, prose);
    set(byId("replay-progress"), { hidden: replay.progress === null, value: replay.progress });
    const slider = set(byId("replay-at"), {
      max: length,
      "aria-valuetext": `Move ${at}. ${replay.caption}`,
    });
    /** @type {HTMLInputElement} */ (slider).valueAsNumber = at;

    const x = (/** @type {number} */ step) => (100 * step) / (length || 1);
    /** @type {(name: string, values: number[]) => SVGElement} */
    const line = (name, values) =>
      svg("polyline", {
        class: name,
        points: values.map((y, step) => `${x(step)},${1 - y}`).join(" "),
      });
    fill(byId("replay-chart"), [uncovered, runs, marks], () => [
      line("uncovered", uncovered),
      line("runs", runs),
      ...marks.map((mark) => svg("path", { class: mark.kind, d: `M${x(mark.at)} 0v1` })),
    ]);
    fill(byId("replay-marks"), marks, () =>
      marks.map((mark) => button(mark.label, () => this.#stopAt(mark.at), { class: mark.kind })),
    );
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearInterval(this.#timer);
    const step = () => this.#goTo((this.#replay?.at ?? 0) + 1);
    this.#timer = playing ? window.setInterval(step, STEP_MS / SPEEDS[this.#speed]) : 0;
    set(byId("replay-play"), { "aria-label": playing ? "Pause" : "Play" });
    set(byId("replay-play-icon"), { href: playing ? "#i-pause" : "#i-play" });
  }

  /** @param {number} at */
  #stopAt(at) {
    this.#setPlaying(false);
    this.#goTo(at);
  }

  /** @param {number} at */
  #goTo(at) {
    this.#send({ type: "go-to", at });
  }
}
