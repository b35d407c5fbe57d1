// Loads the page's script, or says what this browser lacks. It is inlined as a plain script, and
// uses little, because it must run where the rest cannot.

import { showLook } from "./look.js";
import { readNote } from "./runtime/notes.js";
import { limit, STALL_MS } from "./runtime/patience.js";
import { Translator } from "./translator.js";

const LANGUAGE_MS = 8000;

function lack() {
  // Safari 16.4 and Chrome 111 brought the first of these, and Firefox 121 the second.
  if (!("isWellFormed" in String.prototype && CSS.supports("selector(:has(*))"))) return "too-old";
  return "WebAssembly" in window ? null : "no-webassembly";
}

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Until the script has come, mark what the player chooses and the last button that they press. The
 * script then does them.
 * @param {Event} event
 */
function mark(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.type === "change") return target.setAttribute("data-pressed", "");
  const button = target.closest("#menu button");
  if (!button) return;
  for (const name of ["data-pressed", "aria-busy"]) {
    document.querySelector(`button[${name}]`)?.removeAttribute(name);
    button.setAttribute(name, "true");
  }
}

function loadScript() {
  const marking = new AbortController();
  for (const type of ["click", "change"]) addEventListener(type, mark, { signal: marking.signal });
  /** @param {boolean} failed */
  const offerRetry = (failed) => {
    element("no-script").hidden = !failed;
    element("starting").style.visibility = failed ? "hidden" : "";
  };
  const callOff = limit(STALL_MS, () => offerRetry(true));
  element("fetch-again").onclick = () => location.reload();
  const script = Object.assign(document.createElement("script"), {
    type: "module",
    src: FILES.page,
    onerror: () => offerRetry(true),
    onload() {
      marking.abort();
      callOff();
      // A script that is cut short or wrong loads too, but does not get as far as saying so.
      offerRetry(!document.body.hasAttribute("data-started"));
    },
  });
  document.body.append(script);
}

/** The page stays blank until it is in the player's language, or that has taken too long. */
async function translate() {
  const code = translator.codeFor(readNote("view")?.view?.settings?.language);
  if (code === translator.code) return;
  // The script runs only once the page is translated, but can be fetched meanwhile.
  const preload = { rel: "modulepreload", href: FILES.page };
  document.head.append(Object.assign(document.createElement("link"), preload));
  const late = new Promise((_, reject) => setTimeout(reject, LANGUAGE_MS));
  translator.show(
    code,
    await Promise.race([translator.fetch(code), /** @type {Promise<never>} */ (late)]),
  );
}

function open() {
  document.body.toggleAttribute("data-worded");
  const notice = lack();
  if (notice) for (const id of [notice, "screens"]) element(id).toggleAttribute("hidden");
  else loadScript();
}

showLook();
window.translator = new Translator();
translate().then(open, open);
