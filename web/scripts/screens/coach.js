/** @import {Accuracy, Coach, Habit, Intent, Lesson, PastGame, Send} from "../types.js" */

import { button, byId, choiceButtons, drawFigures, fill, html, icon, set, write } from "../dom.js";
import { localised } from "../times.js";
import { chosenSuits } from "./menu.js";

const FIRST_GAMES = 3;
const GAMES_PER_PAGE = 20;

const suitChoices = [...byId("progress-suits").querySelectorAll("input")];

export class CoachScreen {
  /** The screen lists this many games, and none while it is closed. */
  #games = 0;
  /** @type {{games: number, top: number, pressed: HTMLElement} | null} Where a review was opened. */
  #place = null;
  /** The place is kept until Python has drawn the screen afresh. */
  #isComingBack = false;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    byId("progress-suits").onchange = () => this.#ask(FIRST_GAMES);
    byId("more-games").onclick = () => this.#ask(this.#games + GAMES_PER_PAGE);
    for (const choice of byId("practise").querySelectorAll("button")) {
      choice.onclick = () => send({ type: "practise", suits: Number(choice.value) });
    }
  }

  open() {
    if (this.#place) {
      this.#isComingBack = true;
      this.#ask(this.#place.games);
      this.#scrollToPlace();
      this.#place.pressed.focus({ preventScroll: true });
      return;
    }
    for (const input of suitChoices) input.checked = Number(input.value) === chosenSuits();
    this.#ask(FIRST_GAMES);
  }

  close() {
    if (this.#games > 0) this.#send({ type: "coach", suits: null, games: 0 });
    this.#games = 0;
  }

  /** @param {Coach} coach */
  show(coach) {
    const { lessons, habits, advice, games } = coach;
    byId("coach-waiting").hidden = true;
    byId("coach-body").hidden = false;
    write("five", coach.five);
    write("five-button", coach.fiveButton);
    fill(byId("lessons"), lessons, () => lessons.map((lesson) => this.#drawLesson(lesson)));
    showAccuracy(coach.accuracy);
    write("trend", coach.trend);
    fill(byId("habits"), habits, () => habits.map((habit) => this.#drawHabit(habit)));
    fill(byId("advice"), advice, () => choiceButtons(advice, this.#send));
    fill(byId("statistics"), coach.statistics, drawFigures);
    write("unlisted", coach.more ? "" : coach.unlisted);
    // A game's details change as it is judged, and its button must not be rebuilt under a finger.
    const rows = games.map((game) => ({ ...game, details: "" }));
    fill(byId("history"), rows, () => rows.map((game) => this.#drawGame(game)));
    byId("history")
      .querySelectorAll("small")
      .forEach((details, at) => {
        fill(details, games[at].details, () => [localised(games[at].details)]);
      });
    byId("more-games").hidden = !coach.more;
    if (!this.#isComingBack) return;
    this.#scrollToPlace();
    [this.#place, this.#isComingBack] = [null, false];
  }

  /** The figures above the list may have grown, so the place is the game's, and not an offset. */
  #scrollToPlace() {
    const place = this.#place;
    if (!place?.pressed.isConnected) return;
    byId("coach").scrollTop += place.pressed.getBoundingClientRect().top - place.top;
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

  /** @param {Habit} habit */
  #drawHabit({ name, check, cost, isFocus, buttons }) {
    const summary = html("summary", {}, html("b", {}, name), html("small", {}, cost));
    const choices = html("div", { class: "buttons" }, ...choiceButtons(buttons, this.#send));
    return html("details", { open: isFocus }, summary, html("p", {}, check), choices);
  }

  /** @param {PastGame} game */
  #drawGame({ name, outcome, review }) {
    /** @param {Intent} intent */
    const open = (intent) => {
      const { top } = element.getBoundingClientRect();
      this.#place = { games: this.#games, top, pressed: element };
      this.#send(intent);
    };
    const element = review ? button("", () => open(review)) : html("p");
    element.append(html("span", {}, name), html("b", {}, outcome), html("small"));
    if (review) element.append(icon("forward"));
    return html("li", {}, element);
  }
}

/** @param {Accuracy | null} accuracy */
function showAccuracy(accuracy) {
  byId("accuracy").hidden = !accuracy;
  if (!accuracy) return;
  const { figure, margin, course, courseLabel, ordinary } = accuracy;
  write("accuracy-figure", figure);
  write("accuracy-margin", margin);
  write("ordinary-figure", ordinary);
  set(byId("ordinary"), { style: `bottom: ${ordinary}%` });
  set(byId("course"), { "aria-label": courseLabel });
  fill(byId("course-games"), course, () =>
    course.map((each) => html("i", { style: `height: ${each}%`, title: each })),
  );
}
