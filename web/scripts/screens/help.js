import { byId, fill, html } from "../dom.js";
import { drawFace } from "../faces.js";

/** Draw the help's card pictures, the first time that it is opened. */
export function drawHelp() {
  for (const picture of byId("help").querySelectorAll("[data-cards]")) {
    fill(picture, picture.getAttribute("data-cards") ?? "", (faces) =>
      faces.split(" ").map((face) => html("span", { class: "card" }, drawFace(face))),
    );
  }
}

export function showKeys() {
  byId("help-keys").focus();
  byId("help-keys").scrollIntoView();
}
