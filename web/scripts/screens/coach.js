/** @import {Coach, Intent, Lesson, PastGame, Send} from "../types.js" */

import { button, byId, choiceButtons, drawFigures, fill, html, icon, write } from "../dom.js";
import { localised } from "../times.js";
import { chosenSuits } from "./menu.js";

const GAMES_PER_PAGE = 20;

const suitChoices = [...byId("progress-suits").querySelectorAll("input")];

export class CoachScreen {
  /** The screen lists this many games, and none while it is closed. */
  #games = 0;
  /** @type {{games: number, top: number, pressed: HTMLElement} | null} Where a review was opened. */
  #place = null;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    byId("progress-suits").onchange = () => this.#ask(GAMES_PER_PAGE);
    byId("more-games").onclick = () => this.#ask(this.#games + GAMES_PER_PAGE);
    for (const choice of byId("practise").querySelectorAll("button")) {
      choice.onclick = () => send({ type: "practise", suits: Number(choice.value) });
    }
  }

  open() {
    const place = this.#place;
    this.#place = null;
    if (place) {
      this.#ask(place.games);
      byId("coach").scrollTop = place.top;
      place.pressed.focus({ preventScroll: true });
      return;
    }
    for (const input of suitChoices) input.checked = Number(input.value) === chosenSuits();
    this.#ask(GAMES_PER_PAGE);
  }

  close() {
    if (this.#games > 0) this.#send({ type: "coach", suits: null, games: 0 });
    this.#games = 0;
  }

  /** @param {Coach} coach */
  show(coach) {
    const { lessons, remedy, games } = coach;
    byId("coach-waiting").hidden = true;
    byId("coach-body").hidden = false;
    write("drills", coach.drills);
    byId("drill").hidden = !coach.due;
    fill(byId("lessons"), lessons, () => lessons.map((lesson) => this.#drawLesson(lesson)));
    write("share-won", coach.won);
    fill(byId("by-grade"), coach.grades, drawFigures);
    write("costliest", coach.costliest);
    fill(byId("remedy"), remedy, () => choiceButtons(remedy, this.#send));
    fill(byId("history"), games, () => games.map((game) => this.#drawGame(game)));
    byId("more-games").hidden = !coach.more;
  }

  /** @param {number} games */
  #ask(games) {
    this.#games = games;
    const suits = Number(suitChoices.find((input) => input.checked)?.value);
    this.#send({ type: "coach", suits, games });
  }

  /** @param {Lesson} lesson */
  #drawLesson({ key, title, state, share }) {
    const start = () => this.#send({ type: "lesson", lesson: key });
    const element = button(title, start, { style: `--share: ${100 * share}%` });
    element.append(html("small", {}, ...(share === 1 ? [icon("check")] : []), state));
    return element;
  }

  /** @param {PastGame} game */
  #drawGame({ name, outcome, details, review }) {
    /** @param {Intent} intent */
    const open = (intent) => {
      this.#place = { games: this.#games, top: byId("coach").scrollTop, pressed: element };
      this.#send(intent);
    };
    const element = review ? button("", () => open(review)) : html("p");
    element.append(
      html("span", {}, name),
      html("b", {}, outcome),
      html("small", {}, localised(details)),
    );
    if (review) element.append(icon("forward"));
    return html("li", {}, element);
  }
}
