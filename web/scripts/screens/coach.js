/** @import {Coach, Lesson, Send} from "../types.js" */

import { button, byId, fill, html, icon, showChoices, write } from "../dom.js";
import { drawColumns, showTried } from "../pictures.js";

export class CoachScreen {
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    for (const choice of byId("practise").querySelectorAll("button")) {
      choice.onclick = () => send({ type: "practise", suits: Number(choice.value) });
    }
  }

  /** @param {Coach} coach */
  show({ focus, five, lessons }) {
    byId("coach-waiting").hidden = true;
    byId("coach-body").hidden = false;
    byId("focus").hidden = !focus;
    byId("no-focus").hidden = Boolean(focus);
    if (focus) {
      write("focus-name", focus.name);
      write("focus-check", focus.check);
      fill(byId("focus-picture"), focus.picture, drawColumns);
      showChoices("focus-buttons", focus.buttons, this.#send);
    }
    showTried(byId("coach-tried"), five.tried);
    write("five", five.state);
    write("five-button", five.button);
    const next = lessons.find(({ share }) => share < 1);
    fill(byId("lessons"), lessons, () =>
      lessons.map((each) => this.#drawStop(each, each === next)),
    );
  }

  /**
   * @param {Lesson} lesson
   * @param {boolean} isNext
   */
  #drawStop({ key, title, state, share, picture }, isNext) {
    const isDone = share === 1;
    const start = () => this.#send({ type: "lesson", lesson: key });
    const stop = button("", start, { "aria-current": isNext && "step" });
    const progress = html("small", {}, isDone ? icon("check") : "", state);
    stop.append(
      html("span", { class: "picture", "aria-hidden": true }, ...drawColumns(picture)),
      html("span", { class: "stop-name" }, html("b", {}, title), progress),
    );
    return html("li", { "data-done": isDone }, stop);
  }
}
