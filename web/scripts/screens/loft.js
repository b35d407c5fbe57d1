/** @import {Calendar, Ladder, Loft, Send, Settings, Unlock} from "../types.js" */

import { button, byId, fill, html, icon, set, write } from "../dom.js";
import { writeTimed } from "../times.js";
import { drawWeb } from "./web.js";

export class LoftScreen {
  #month = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    byId("month-earlier").onclick = () => send({ type: "month", month: this.#month - 1 });
    byId("month-later").onclick = () => send({ type: "month", month: this.#month + 1 });
    byId("days").onkeydown = stepThroughDays;
    byId("loft").addEventListener("change", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      send({ type: "choose", name, value });
    });
  }

  /**
   * @param {Loft} loft
   * @param {Settings} settings
   */
  show(loft, settings) {
    const { calendar, ladders } = loft;
    this.#month = calendar.month;
    byId("loft-waiting").hidden = true;
    byId("loft-body").hidden = false;
    write("loft-headline", loft.headline);
    fill(byId("loft-web"), ladders, () => drawWeb(ladders));
    fill(byId("ladders"), ladders, () => ladders.map(drawLadder));
    write("loft-stars", loft.stars);
    write("next-unlock", loft.nextUnlock);
    set(byId("star-progress"), { max: loft.starsNeeded, value: loft.stars });
    write("streak", loft.streak);
    write("best-streak", loft.bestStreak);
    write("month", calendar.title);
    set(byId("month-earlier"), { "aria-disabled": !calendar.hasEarlier });
    set(byId("month-later"), { "aria-disabled": !calendar.hasLater });
    fill(byId("days"), calendar, () => drawDays(calendar, this.#send));
    writeTimed("streak-ends", loft.streakEnds);
    writeTimed("calendar-note", calendar.note);
    for (const kind of /** @type {const} */ (["back", "table"])) {
      const unlocks = loft.unlocks.filter((unlock) => unlock.kind === kind);
      fill(byId(`${kind}s`), unlocks, () => unlocks.map(drawUnlock));
      for (const input of byId(`${kind}s`).querySelectorAll("input")) {
        input.checked = input.value === settings[kind];
      }
    }
  }
}

/** @param {Ladder} ladder */
function drawLadder({ name, rung, next, rungs }) {
  const steps = rungs.map(({ name, climbed }) =>
    html("li", { "data-climbed": climbed }, icon(climbed ? "check" : "lock"), name),
  );
  const title = html("h3", {}, name, html("span", { class: "unseen" }, `: ${rung}`));
  return html(
    "li",
    {},
    title,
    html("small", {}, next),
    html("ol", { "aria-hidden": true }, ...steps),
  );
}

/**
 * @param {Calendar} calendar
 * @param {Send} send
 */
function drawDays({ days, firstWeekday }, send) {
  const last = days.filter(({ play }) => play).length - 1;
  return days.map(({ label, won, late, today, play }, at) => {
    const day = button(String(at + 1), () => play && send(play), {
      "aria-label": label,
      "aria-current": today && "date",
      "data-won": won,
      "data-late": late && !won,
      disabled: !play,
      tabindex: at === last ? 0 : -1,
    });
    return html("li", { style: at === 0 && `grid-column-start: ${firstWeekday + 1}` }, day);
  });
}

/**
 * The calendar is one stop for Tab, and arrows move within it.
 * @param {KeyboardEvent} event
 */
function stepThroughDays(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
  if (!by) return;
  const days = [...byId("days").querySelectorAll("button")];
  days[days.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + by]?.focus();
  event.preventDefault();
}

/** @param {Unlock} unlock */
function drawUnlock({ kind, key, name, missing }) {
  return html(
    "label",
    { class: "unlock" },
    html("input", { type: "radio", name: kind, value: key, disabled: missing !== null }),
    html("span", { class: `preview ${kind}`, [`data-${kind === "back" ? "back" : "felt"}`]: key }),
    html("b", {}, ...(missing ? [icon("lock")] : []), name),
    html("small", {}, missing ?? ""),
  );
}
