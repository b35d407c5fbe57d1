/** @import {Game} from "../types.js" */

import { write } from "../dom.js";

/** A stopwatch. Python keeps the total, and is told how much has passed since it last heard. */
export class Clock {
  /** @type {Game | null} */
  #game = null;
  /** @type {number | null} */
  #since = null;
  #untold = 0;
  #watched = false;

  get running() {
    return this.#since !== null;
  }

  /**
   * @param {Game | null} game
   * @param {boolean} watched Whether the player is at the table.
   */
  show(game, watched) {
    this.#lap();
    if (game?.id !== this.#game?.id || !game?.running) this.#untold = 0;
    this.#game = game;
    this.#watched = watched;
    this.tick();
  }

  tick() {
    this.#lap();
    const game = this.#game;
    const here = this.#watched && !document.hidden;
    this.#since = here && game?.running ? performance.now() : null;
    const seconds = Math.floor(((game?.playedMs ?? 0) + this.#untold) / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    const shown = parts[0] ? parts : parts.slice(1);
    write("time", shown.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":"));
  }

  take() {
    this.#lap();
    const ms = Math.floor(this.#untold);
    this.#untold -= ms;
    if (!this.#game || ms === 0) return null;
    // Python answers a tick with no view.
    this.#game.playedMs += ms;
    return { id: this.#game.id, ms };
  }

  #lap() {
    if (this.#since === null) return;
    const now = performance.now();
    // The page ticks each second, so a much longer lap means that the device was asleep.
    this.#untold += Math.min(now - this.#since, 5000);
    this.#since = now;
  }
}
