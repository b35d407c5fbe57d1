// The panel under the columns.

/** @import {Panel, Send} from "../types.js" */

import { byId, choiceButtons, fill, set, write } from "../dom.js";
import { prose } from "../faces.js";

/**
 * @param {Panel | null} panel
 * @param {Send} send
 */
export function showPanel(panel, send) {
  set(byId("panel"), {
    hidden: !panel,
    "data-kind": panel?.kind ?? null,
    "data-hint": panel?.move?.text ?? null,
  });
  if (!panel) return;
  write("panel-title", panel.title);
  // The second press takes the place of the first, so that the panel leaves the cards their room.
  fill(byId("panel-text"), panel.more || panel.text, prose);
  fill(byId("panel-buttons"), panel.buttons, (choices) => choiceButtons(choices, send));
  set(byId("panel-progress"), { hidden: panel.progress === null, value: panel.progress });
}
