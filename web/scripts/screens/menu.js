/** @import {Playable, Send} from "../types.js" */

import { button, byId, fill, set, write } from "../dom.js";
import { writeTimed } from "../times.js";

const field = /** @type {HTMLInputElement} */ (byId("number"));
const suitChoices = [...byId("suits").querySelectorAll("input")];
export const chosenSuits = () => Number(suitChoices.find((input) => input.checked)?.value);

const gradeChoices = [...byId("grades").querySelectorAll("input")];
export const chosenGrade = () => String(gradeChoices.find((input) => input.checked)?.value);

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
    byId("suits").onchange = () => send({ type: "choose", name: "suits", value: chosenSuits() });
    byId("grades").onchange = () => send({ type: "choose", name: "grade", value: chosenGrade() });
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

  /** @param {Playable} view */
  show(view) {
    const { menu, game, settings } = view;
    this.#view = view;
    for (const input of suitChoices) input.checked = Number(input.value) === settings.suits;
    for (const input of gradeChoices) input.checked = input.value === settings.grade;

    const [latest, ...others] = menu.unfinished;
    set(byId("continue"), { hidden: !latest, "data-sends": `resume ${latest?.slot}` });
    write("continue-game", latest?.text ?? "");
    byId("new-deal").classList.toggle("primary", !latest);
    byId("this-game").hidden = !game?.moves || Boolean(game.result);
    byId("last-result").hidden = !game?.result;
    fill(byId("other-games"), others, () =>
      others.map(({ slot, resume }) =>
        button(resume, () => this.#resume(slot), { "data-sends": `resume ${slot}` }),
      ),
    );

    if (Date.now() < menu.nextDailyMs) {
      writeTimed("daily-state", menu.dailyState);
      set(byId("daily"), { "data-won": menu.dailyWon });
    }
    write("menu-due", menu.waiting);
    write("menu-stars", menu.stars ? `${menu.stars} ★` : "");
  }

  /** @param {string} reason */
  refuseNumber(reason) {
    write("number-error", reason);
    set(field, { "aria-invalid": reason !== "" });
    if (reason) field.focus();
  }
}
