/** @import {Accuracy, Habit, Intent, PastGame, Send, Statistics} from "../types.js" */

import {
  button,
  byId,
  choiceButton,
  drawFigures,
  fill,
  fillEach,
  html,
  icon,
  set,
  showChoices,
  write,
} from "../dom.js";
import { localised } from "../times.js";
import { chosenSuits } from "./menu.js";

const FIRST_GAMES = 5;
const GAMES_PER_PAGE = 20;

const suitChoices = [...byId("statistics-suits").querySelectorAll("input")];

export class StatisticsScreen {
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
    byId("statistics-suits").onchange = () => this.#ask(FIRST_GAMES);
    byId("more-games").onclick = () => this.#ask(this.#games + GAMES_PER_PAGE);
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
    if (this.#games > 0) this.#send({ type: "statistics", suits: null, games: 0 });
    this.#games = 0;
  }

  /** @param {Statistics} statistics */
  show(statistics) {
    const { habits, advice, games, more } = statistics;
    byId("statistics-waiting").hidden = true;
    byId("statistics-body").hidden = false;
    write("win-share", statistics.share);
    write("games-won", statistics.won);
    fill(byId("results"), statistics.figures, drawFigures);
    showAccuracy(statistics.accuracy);
    write("trend", statistics.trend);
    showChoices("advice", advice, this.#send);
    byId("habits-shelf").hidden = habits.length === 0;
    fillEach(byId("habits"), habits, (habit) => this.#drawHabit(habit));
    byId("history-shelf").hidden = games.length === 0 && !statistics.unlisted;
    write("unlisted", more ? "" : statistics.unlisted);
    // A game's details change as it is judged, and its button must not be rebuilt under a finger.
    const rows = games.map((game) => ({ ...game, details: "" }));
    fill(byId("history"), rows, () => rows.map((game) => this.#drawGame(game)));
    byId("history")
      .querySelectorAll("small")
      .forEach((details, at) => {
        fill(details, games[at].details, () => [localised(games[at].details)]);
      });
    byId("more-games").hidden = !more;
    if (!this.#isComingBack) return;
    this.#scrollToPlace();
    [this.#place, this.#isComingBack] = [null, false];
  }

  /** The figures above the list may have grown, so the place is the game's, and not an offset. */
  #scrollToPlace() {
    const place = this.#place;
    if (!place?.pressed.isConnected) return;
    byId("statistics").scrollTop += place.pressed.getBoundingClientRect().top - place.top;
  }

  /** @param {number} games */
  #ask(games) {
    this.#games = games;
    const suits = Number(suitChoices.find((input) => input.checked)?.value);
    this.#send({ type: "statistics", suits, games });
  }

  /** @param {Habit} habit */
  #drawHabit({ name, check, cost, buttons }) {
    const summary = html(
      "summary",
      {},
      html("b", {}, name),
      html("small", { class: "note" }, cost),
      icon("forward"),
    );
    const choices = html(
      "div",
      { class: "buttons" },
      ...buttons.map((choice) => choiceButton(choice, this.#send)),
    );
    return html("details", {}, summary, html("p", {}, check), choices);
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
    element.append(
      html("span", {}, name),
      html("b", {}, outcome),
      html("small", { class: "note" }),
    );
    if (review) element.append(icon("forward"));
    return html("li", {}, element);
  }
}

/** @param {Accuracy | null} accuracy */
function showAccuracy(accuracy) {
  write("accuracy-figure", accuracy?.figure ?? "");
  write("accuracy-margin", accuracy?.margin ?? "");
  byId("accuracy").hidden = !accuracy;
  if (!accuracy) return;
  const { course, courseLabel, ordinary } = accuracy;
  write("ordinary-figure", ordinary);
  set(byId("course"), { "aria-label": courseLabel, style: `--ordinary: ${ordinary}%` });
  fill(byId("course"), course, () =>
    course.map((each) => html("i", { style: `height: ${each}%`, title: each })),
  );
}
