/** @import {Coach, Playable, Send} from "../types.js" */

import { button, byId, fill, set, write } from "../dom.js";
import { showTried } from "../pictures.js";
import { writeTimed } from "../times.js";

const field = /** @type {HTMLInputElement} */ (byId("number"));
/** The suit count is chosen on the menu, and again beside the field for a deal's number. */
const suitChoices = ["suits", "number-suits"].flatMap((id) => [
  ...byId(id).querySelectorAll("input"),
]);
export const chosenSuits = () => Number(suitChoices.find((input) => input.checked)?.value);

/** @param {number} suits */
function showSuits(suits) {
  for (const input of suitChoices) input.checked = Number(input.value) === suits;
}

const grade = /** @type {HTMLSelectElement} */ (byId("grade"));
export const chosenGrade = () => grade.value;

export class MenuScreen {
  /** @type {Playable | null} */
  #view = null;
  #resume;

  /**
   * @param {Send} send
   * @param {(slot: string) => void} resume
   */
  constructor(send, resume) {
    this.#resume = resume;
    for (const input of suitChoices) {
      input.onchange = () => {
        showSuits(Number(input.value));
        send({ type: "choose", name: "suits", value: chosenSuits() });
      };
    }
    grade.onchange = () => send({ type: "choose", name: "grade", value: chosenGrade() });
    byId("new-deal").onclick = () => send({ type: "new", suits: chosenSuits() });
    byId("daily").onclick = () => send({ type: "daily", suits: chosenSuits() });
    byId("continue").onclick = () => resume(this.#view?.menu.unfinished[0].slot ?? "");
    byId("last-result").onclick = () => resume(this.#view?.game?.slot ?? "");
    field.oninput = () => this.refuseNumber("");
    byId("number-form").onsubmit = (event) => {
      event.preventDefault();
      send({ type: "number", suits: chosenSuits(), text: field.value });
    };
  }

  /** @param {Playable & {coach?: Coach}} view */
  show(view) {
    const { menu, game, settings, coach } = view;
    this.#view = view;
    showSuits(settings.suits);
    grade.value = settings.grade;

    const [latest, ...others] = menu.unfinished;
    set(byId("continue"), { hidden: !latest, "data-sends": `resume ${latest?.slot}` });
    write("continue-game", latest?.text ?? "");
    byId("new-deal").classList.toggle("primary", !latest);
    byId("last-result").hidden = !game?.result;
    fill(byId("other-games"), others, () =>
      others.map(({ slot, resume }) =>
        button(resume, () => this.#resume(slot), { "data-sends": `resume ${slot}` }),
      ),
    );

    if (Date.now() < menu.nextDailyMs) {
      writeTimed("daily-state", menu.dailyState);
      write("menu-streak", menu.streak);
      set(byId("daily"), { "data-won": menu.dailyWon });
      if (coach) {
        write("five-brief", coach.five.brief);
        showTried(byId("menu-tried"), coach.five.tried);
      }
    }
    write("menu-stars", menu.stars ? `${menu.stars} ★` : "");
  }

  /** @param {string} reason */
  refuseNumber(reason) {
    write("number-error", reason);
    set(field, { "aria-invalid": reason !== "" });
    if (reason) field.focus();
  }
}
