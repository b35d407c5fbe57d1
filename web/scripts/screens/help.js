import { byId, fill } from "../dom.js";
import { drawColumns } from "../pictures.js";

/** Draw the help's card pictures, the first time that it is opened. */
export function drawHelp() {
  for (const picture of byId("help").querySelectorAll("[data-columns]")) {
    fill(picture, picture.getAttribute("data-columns") ?? "", drawColumns);
  }
}

export function showKeys() {
  byId("help-keys").focus();
  byId("help-keys").scrollIntoView();
}
