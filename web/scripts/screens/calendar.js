// The streak and the calendar of dailies. The loft shows them too.

/** @import {Calendar, Loft, Send} from "../types.js" */

import { button, byId, fill, html, set, write } from "../dom.js";
import { writeTimed } from "../times.js";

export class CalendarShelf {
  #month = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    byId("month-earlier").onclick = () => send({ type: "month", month: this.#month - 1 });
    byId("month-later").onclick = () => send({ type: "month", month: this.#month + 1 });
    byId("days").onkeydown = stepThroughDays;
  }

  /** @param {"loft" | "calendar"} screen The one that takes the shelf, at this month. */
  openOn(screen) {
    byId(`${screen}-shelves`).append(byId("dailies"));
    this.#send({ type: "month", month: null });
  }

  /** @param {Loft} loft */
  show({ calendar, streak, bestStreak, streakEnds }) {
    this.#month = calendar.month;
    byId("calendar-waiting").hidden = true;
    byId("dailies").hidden = false;
    write("streak", streak);
    write("best-streak", bestStreak);
    write("month", calendar.title);
    set(byId("month-earlier"), { "aria-disabled": !calendar.hasEarlier });
    set(byId("month-later"), { "aria-disabled": !calendar.hasLater });
    fill(byId("days"), calendar, () => drawDays(calendar, this.#send));
    writeTimed("streak-ends", streakEnds);
    writeTimed("calendar-note", calendar.note);
  }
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
