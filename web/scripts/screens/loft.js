/** @import {Ladder, Loft, Send, Settings, Unlock} from "../types.js" */

import { byId, fill, html, icon, set, write } from "../dom.js";
import { drawWeb } from "./web.js";

export class LoftScreen {
  /** @param {Send} send */
  constructor(send) {
    byId("loft").addEventListener("change", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      send({ type: "choose", name, value });
    });
  }

  /**
   * @param {Loft} loft
   * @param {Settings} settings
   */
  show(loft, settings) {
    const { ladders } = loft;
    byId("loft-waiting").hidden = true;
    byId("loft-body").hidden = false;
    write("loft-headline", loft.headline);
    fill(byId("loft-web"), ladders, () => drawWeb(ladders));
    fill(byId("ladders"), ladders, () => ladders.map(drawLadder));
    write("loft-stars", loft.stars);
    write("next-unlock", loft.nextUnlock);
    const { stars, starsNeeded } = loft;
    set(byId("star-progress"), { max: starsNeeded, value: stars, hidden: stars === starsNeeded });
    for (const kind of /** @type {const} */ (["back", "table"])) {
      const unlocks = loft.unlocks.filter((unlock) => unlock.kind === kind);
      fill(byId(`${kind}s`), unlocks, () => unlocks.map(drawUnlock));
      for (const input of byId(`${kind}s`).querySelectorAll("input")) {
        input.checked = input.value === settings[kind];
      }
    }
  }
}

/** @param {Ladder} ladder */
function drawLadder({ name, standing, won, rungs }) {
  const steps = rungs.map(({ name, wins, needs }, at) => {
    const from = rungs[at - 1]?.wins ?? 0;
    const share = Math.max(0, Math.min(1, (won - from) / (wins - from)));
    const isClimbed = won >= wins;
    return html(
      "li",
      { "data-climbed": isClimbed, style: `--share: ${share}` },
      icon(isClimbed ? "check" : "lock"),
      html("b", {}, name),
      html("small", { class: "note" }, needs),
    );
  });
  return html(
    "li",
    {},
    html("h3", {}, name),
    html("p", { class: "note" }, standing),
    html("ol", {}, ...steps),
  );
}

/** @param {Unlock} unlock */
function drawUnlock({ kind, key, name, missing }) {
  return html(
    "label",
    { class: "unlock" },
    html("input", { type: "radio", name: kind, value: key, disabled: missing !== null }),
    html("span", { class: `preview ${kind}`, [`data-${kind === "back" ? "back" : "felt"}`]: key }),
    html("b", {}, ...(missing ? [icon("lock")] : []), name),
    html("small", { class: "note" }, missing ?? ""),
  );
}
