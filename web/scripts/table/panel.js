// The panel under the columns.

/** @import {Option, Panel, Send} from "../types.js" */

import { button, byId, fill, fillEach, html, set, showChoices } from "../dom.js";
import { prose } from "../faces.js";

/**
 * @param {Panel | null} panel
 * @param {Send} send
 */
export function showPanel(panel, send) {
  const hasArrow = Boolean(panel?.move) && panel?.move?.text !== "deal";
  set(byId("panel"), {
    hidden: !panel,
    "data-kind": panel?.kind ?? null,
    "data-hint": panel?.move?.text ?? null,
    // The arrow's tag says the same, where there is room for one.
    "data-tagged": hasArrow && panel?.title.join("") === panel?.tag,
  });
  if (!panel) return;
  fill(byId("panel-title"), panel.title, prose);
  fill(byId("panel-text"), panel.text, prose);
  showChoices("panel-buttons", panel.buttons, send);
  set(byId("panel-progress"), { hidden: panel.progress === null, value: panel.progress });

  // The options are not rebuilt when another is pressed, so that the keyboard keeps its place.
  const options = byId("panel-options");
  const drawn = panel.options.map((option) => ({ ...option, compared: false }));
  fillEach(options, drawn, (option) => drawOption(option, send));
  panel.options.forEach(({ intent, compared }, at) => {
    if (intent) set(options.children[at], { "aria-pressed": String(compared) });
  });
}

/**
 * @param {Option} option
 * @param {Send} send
 */
export function drawOption({ label, chance, intent }, send) {
  const element = intent ? button("", () => send(intent)) : html("p");
  element.append(html("span", {}, ...prose(label)), html("small", {}, chance));
  return element;
}
