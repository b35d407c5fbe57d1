// The light look and the dark one. The gate sets it before the first paint.

import { readNote } from "./runtime/notes.js";

const daylight = matchMedia("(prefers-color-scheme: light)");
const [LIGHT_BAR, DARK_BAR] = ["#f0edfa", "#191430"];

/** @param {string} look The player's choice, which may be to follow the system. */
export function showLook(look = readNote("view")?.view?.settings?.look) {
  daylight.onchange = () => showLook(look);
  const light = look === "light" || (look !== "dark" && daylight.matches);
  document.documentElement.toggleAttribute("data-light", light);
  document
    .querySelector("[name=theme-color]")
    ?.setAttribute("content", light ? LIGHT_BAR : DARK_BAR);
}
