// One screen shows at a time. The table stays painted behind the others.

import { byId } from "../dom.js";

/**
 * @typedef {"menu" | "table" | "loft" | "calendar" | "coach" | "statistics" | "other" | "help" | "settings"} Screen
 */

/** These are reached from the menu, and Back leads there even after a puzzle or a review. */
const UNDER_THE_MENU = ["coach", "statistics"];

/** One history entry stands for all that lies over the menu, so the browser's Back steps out. */
export function catchBack() {
  if (!history.state) history.pushState("inside", "");
}

export class Navigation {
  /** @type {Screen} */
  current = "menu";
  /** @type {{screen: Screen, focused: Element | null}[]} */
  #trail = [];
  #onChange;

  /**
   * @param {(screen: Screen) => void} onChange
   * @param {() => boolean} closeTopmost Closes one thing that lies over the screen, if any does.
   */
  constructor(onChange, closeTopmost) {
    this.#onChange = onChange;
    window.addEventListener("popstate", () => {
      // To follow a link that differs only after its # is no Back.
      if (history.state || location.hash) return;
      if (closeTopmost()) catchBack();
      else if (this.current === "menu") history.back();
      else if (this.current === "table") this.go("menu");
      else this.back();
    });
  }

  /** @param {Screen} screen */
  go(screen) {
    if (screen === this.current) return;
    if (screen === "table") this.#trail = [];
    else if (UNDER_THE_MENU.includes(screen)) this.#trail = [{ screen: "menu", focused: null }];
    else this.#trail.push({ screen: this.current, focused: document.activeElement });
    this.#show(screen);
  }

  back() {
    const last = this.#trail.pop();
    if (!last) return;
    this.#show(last.screen);
    if (last.focused instanceof HTMLElement) last.focused.focus();
  }

  /** @param {Screen} screen */
  #show(screen) {
    if (this.current !== "table") byId(this.current).hidden = true;
    this.current = screen;
    if (screen !== "menu") catchBack();
    byId(screen).hidden = false;
    byId(screen).scrollTop = 0;
    byId("table").inert = screen !== "table";
    byId(screen).querySelector("h1")?.focus();
    this.#onChange(screen);
  }
}
