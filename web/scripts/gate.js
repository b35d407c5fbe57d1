// Loads the page's script, or says what this browser lacks. It is inlined as a plain script, and
// uses little, because it must run where the rest cannot.

import { showLook } from "./look.js";

function lack() {
  // Safari 16.4 and Chrome 111 brought the first of these, and Firefox 121 the second.
  if (!("isWellFormed" in String.prototype && CSS.supports("selector(:has(*))"))) return "too-old";
  return "WebAssembly" in window ? null : "no-webassembly";
}

showLook();
const notice = lack();
if (notice) {
  for (const id of [notice, "screens"]) document.getElementById(id)?.toggleAttribute("hidden");
} else {
  const script = Object.assign(document.createElement("script"), {
    type: "module",
    src: FILES.page,
  });
  document.body.append(script);
}
