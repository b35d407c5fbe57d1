// One screen shows at a time. The table stays painted behind the others.

import { byId } from "../dom.js";

/** @typedef {"menu" | "table" | "loft" | "coach" | "help" | "settings"} Screen */

export class Navigation {
  /** @type {Screen} */
  current = "menu";
  /** @type {{screen: Screen, focused: Element | null}[]} */
  #trail = [];
  #onChange;

  /**
   * @param {(screen: Screen) => void} onChange
   * @param {() => boolean} staysAtTable Whether a Back at the table was for something less than
   *   leaving it.
   */
  constructor(onChange, staysAtTable) {
    this.#onChange = onChange;
    // One history entry stands for every screen past the menu, so the browser's Back steps out.
    window.addEventListener("popstate", () => {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      if (history.state) return;
      if (this.current === "menu") history.back();
      else if (this.current !== "table") this.back();
      else if (staysAtTable()) history.pushState("inside", "");
      else this.go("menu");
    });
  }

  /** @param {Screen} screen */
  go(screen) {
    if (screen === this.current) return;
    // The coach is reached from the menu, and Back leads there even after one of its puzzles.
    if (screen === "table") this.#trail = [];
    else if (screen === "coach") this.#trail = [{ screen: "menu", focused: null }];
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
    if (screen !== "menu" && !history.state) history.pushState("inside", "");
    byId(screen).hidden = false;
    byId(screen).scrollTop = 0;
    byId("table").inert = screen !== "table";
    byId(screen).querySelector("h1")?.focus();
    this.#onChange(screen);
  }
}
