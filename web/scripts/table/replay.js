// The controls of the board, whatever it shows.

/** @import {Replay, Send} from "../types.js" */

import {
  button,
  byId,
  choiceButton,
  fill,
  fillEach,
  html,
  set,
  showChoices,
  write,
} from "../dom.js";
import { prose } from "../faces.js";
import { regional } from "../locales.js";
import { copyLink } from "../messages.js";
import { TEXT } from "../text.js";
import { keepAwake } from "./awake.js";
import { showMoves } from "./moves.js";
import { drawOption } from "./panel.js";
import { showReview } from "./review.js";

const STEP_MS = 900;
const SPEEDS = [1, 2, 4, 0.5];
/** More moves than any line has. */
const ALL = 1e6;
/** A wheel's notch is about this many pixels, and a touchpad sends many small ones. */
const NOTCH = 50;
/** A press that moves less than the first is a tap, which finds a mark within the second. */
const [TREMBLE, REACH] = [6, 22];

export class ReplayBar {
  /** @type {Replay | null} */
  #replay = null;
  #timer = 0;
  #speed = 0;
  #turned = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const slider = /** @type {HTMLInputElement} */ (byId("replay-at"));
    slider.oninput = () => this.#stopAt(slider.valueAsNumber);
    let pressedAt = 0;
    slider.onpointerdown = ({ clientX }) => {
      pressedAt = clientX;
    };
    slider.onclick = ({ clientX }) =>
      Math.abs(clientX - pressedAt) < TREMBLE && this.#snap(clientX);
    byId("replay-back").onclick = () => this.#step(-1);
    byId("replay-forward").onclick = () => this.#step(1);
    byId("replay-play").onclick = () => {
      if (!this.#timer && this.#replay?.atEnd) send({ type: "step", by: -ALL });
      this.#setPlaying(!this.#timer);
    };
    for (const id of ["columns", "cards"]) {
      byId(id).addEventListener("wheel", (event) => this.#turn(event), { passive: false });
    }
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
    const moved =
      replay?.scene !== before?.scene || replay?.at !== before?.at || replay?.kind !== before?.kind;
    this.#replay = replay;
    set(byId("replay"), {
      hidden: !replay,
      "data-kind": replay?.kind ?? null,
      "data-side-line": replay?.onSideLine ?? null,
    });
    showMoves(replay, this.#send);
    const hasLeft = before?.onSideLine !== replay?.onSideLine;
    if (!replay || hasLeft || (moved && replay.atEnd)) this.#setPlaying(false);
    if (!replay) return;
    if (replay.kind !== before?.kind) {
      this.#setPlaying(replay.plays);
      byId(replay.plays ? "replay-play" : "replay-at").focus({ preventScroll: true });
      byId("replay").scrollTop = 0;
    }
    fill(byId("replay-title"), replay.title, prose);
    write("replay-note", replay.note);
    fill(byId("replay-caption"), replay.caption, prose);
    showChoices("replay-buttons", replay.buttons, this.#send);
    this.#showPlans(replay);
    this.#showTools(replay);
    set(byId("replay-progress"), { hidden: replay.progress === null, value: replay.progress });
    fill(byId("ticks"), [replay.ticks, replay.length], () =>
      replay.ticks.map(({ kind, at }) =>
        html("i", { "data-tick": kind, "data-at": at, style: `--at: ${at / replay.length}` }),
      ),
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
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -ALL, End: ALL }[key];
    if (by) this.#step(by);
    return Boolean(by);
  }

  /** @param {Replay} replay */
  #showPlans({ plans }) {
    byId("plans").hidden = !plans;
    if (!plans) return;
    fillEach(byId("plan-options"), plans.options, (option) =>
      set(drawOption(option, this.#send), { "data-compared": option.compared }),
    );
    fill(byId("plans-why"), plans.why, prose);
  }

  /** @param {Replay} replay */
  #showTools({ tools, link }) {
    /** @type {Send} What a tool brings up is told above it. */
    const use = (intent) => {
      this.#send(intent);
      byId("replay").scrollTo({ top: 0 });
    };
    const copy = () => copyLink(this.#replay?.link ?? "");
    fillEach(byId("replay-tools"), link ? [...tools, TEXT.copyLink] : tools, (tool) =>
      typeof tool === "string" ? button(tool, copy) : choiceButton(tool, use),
    );
  }

  /** @param {WheelEvent} event */
  #turn(event) {
    if (!this.#replay || event.ctrlKey) return;
    event.preventDefault();
    // Firefox may count in lines, and then each event is a notch.
    this.#turned += event.deltaMode ? NOTCH * Math.sign(event.deltaY) : event.deltaY;
    if (Math.abs(this.#turned) < NOTCH) return;
    this.#step(Math.sign(this.#turned));
    this.#turned = 0;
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

  /**
   * The marks on the slider are too small and too close to be buttons, so a tap goes to the nearest.
   * @param {number} x
   */
  #snap(x) {
    /** @param {Element} mark */
    const distance = (mark) => {
      const { left, width } = mark.getBoundingClientRect();
      return width ? Math.abs(left + width / 2 - x) : Infinity;
    };
    const [nearest] = [...byId("replay").querySelectorAll("[data-at]")]
      .filter((mark) => distance(mark) <= REACH)
      .sort((one, other) => distance(one) - distance(other));
    if (nearest) this.#stopAt(Number(nearest.getAttribute("data-at")));
  }

  /** @param {number} at */
  #stopAt(at) {
    this.#setPlaying(false);
    this.#send({ type: "go-to", at });
  }
}
