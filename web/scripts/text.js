// The few sentences that the page needs without Python, which the build takes from text/page.py.

import { byId } from "./dom.js";

/** @type {import("./types.js").Sentences} */
export const TEXT = JSON.parse(byId("sentences").textContent);
