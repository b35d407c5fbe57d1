// The light look and the dark one, and the table. The gate sets them before the first paint.

import { readNote } from "./runtime/notes.js";

const daylight = matchMedia("(prefers-color-scheme: light)");

/** @param {{look?: string, table?: string}} [settings] The look may be to follow the system. */
export function showLook(settings = readNote("view")?.view?.settings) {
  const { look, table } = settings ?? {};
  daylight.onchange = () => showLook(settings);
  const light = look === "light" || (look !== "dark" && daylight.matches);
  document.documentElement.toggleAttribute("data-light", light);
  if (!table || table === document.body.dataset.felt) return;
  document.body.dataset.felt = table;
  const wall = getComputedStyle(document.body).getPropertyValue("--wall");
  document.querySelector("[name=theme-color]")?.setAttribute("content", wall);
}
