// The page: it passes intents to Python, and hands each reply to the screens.

/** @import {Intent, Playable, Reply, Settings, View} from "./types.js" */
/** @import {Screen} from "./screens/navigation.js" */

import { byId, html, set } from "./dom.js";
import { isDoubledRow } from "./doubled.js";
import { EarlyPlay } from "./early.js";
import { prose } from "./faces.js";
import { handOver } from "./files.js";
import { keepTime } from "./heartbeat.js";
import { isDeal, isRoutine } from "./intents.js";
import { listenForKeys } from "./keys.js";
import { followLanguage } from "./language.js";
import { banner, say, toast } from "./messages.js";
import { Conversation } from "./runtime/conversation.js";
import { readNote, writeNote } from "./runtime/notes.js";
import { refill } from "./runtime/offline.js";
import { offerRetry, start, wake } from "./runtime/start.js";
import { CalendarShelf } from "./screens/calendar.js";
import { CoachScreen } from "./screens/coach.js";
import { ask, closeResult, fillResult, openResult, topDialog } from "./screens/dialogs.js";
import { drawHelp } from "./screens/help.js";
import { askToPersist, offerInstalling } from "./screens/install.js";
import { LoftScreen } from "./screens/loft.js";
import { MenuScreen } from "./screens/menu.js";
import { Navigation } from "./screens/navigation.js";
import { applySettings, SettingsScreen } from "./screens/settings.js";
import { StatisticsScreen } from "./screens/statistics.js";
import { Warnings } from "./screens/warnings.js";
import { playSound } from "./sounds.js";
import { celebrationMs } from "./table/celebration.js";
import { Clock } from "./table/clock.js";
import { TableScreen } from "./table/table.js";
import { TEXT } from "./text.js";

/** @typedef {Playable & Partial<View>} Shown A deal that the build laid out has no loft. */

/** @type {Shown | null} */
let view = null;
/** @type {string | null} What the player has asked for, and Python is still working out. */
let searching = null;

const clock = new Clock();
const conversation = new Conversation({
  show: receive,
  takeTime: () => clock.take(),
  slot: () => view?.game?.slot,
  wake,
  fail(error) {
    console.error(error);
    offerRetry(TEXT.failed);
  },
});
const navigation = new Navigation(arrive, () => table.pointer.swiped || closeTopmost());
const table = new TableScreen(send);
const menu = new MenuScreen(send, resume);
const early = new EarlyPlay(conversation, {
  view: () => view,
  repaint,
  layOut(opening) {
    navigation.go("table");
    show(opening, { dealt: true });
  },
});
const loft = new LoftScreen(send);
const calendar = new CalendarShelf(send);
const coach = new CoachScreen(send);
const statistics = new StatisticsScreen(send);
const settings = new SettingsScreen(send);
const warnings = new Warnings(send);

/** @param {Intent} intent */
function send(intent) {
  if (isDoubledRow(intent)) return;
  if (intent.type === "import") banner("refusal", null);
  const scene = (view?.replay ?? view?.puzzle ?? view?.game)?.scene ?? "";
  (conversation.ready ? conversation : early).send({ intent, scene });
}

/** @param {string} slot */
function resume(slot) {
  // The saved table is already painted, so there is no need to wait for Python.
  const shown = slot === view?.game?.slot;
  send({ type: "resume", slot, shown });
  if (shown) navigation.go("table");
}

/**
 * @param {Reply} reply
 * @param {Intent} intent
 */
function receive(reply, intent) {
  warnings.show(conversation.store);
  early.catchUp();
  searching = reply.searching;
  for (const control of document.querySelectorAll("[data-intent=hint], [data-intent=five]")) {
    control.classList.toggle("thinking", control.getAttribute("data-intent") === searching);
  }
  if (!reply.view || early.isAhead) return;
  const before = view;
  const latest = /** @type {View} */ ({ ...view, ...reply.view });
  if ("menu" in reply.view && intent.type !== "tick") keepView(latest);
  // Once a link has been followed, or passed over for another deal, a reload must not follow it.
  if (isDeal(intent)) history.replaceState(history.state, "", location.pathname);
  if (!isRoutine(intent)) toast(null);

  show(latest, reply);
  if (reply.screen) navigation.go(reply.screen);
  if (reply.showResult && navigation.current === "table") {
    openResult(reply.sound === "win" ? table.steppingMs + celebrationMs() : 0);
  }
  const { stars } = latest.menu;
  if (stars > (before?.menu.stars ?? stars) || (stars > 0 && reply.showResult)) askToPersist();
  offerInstalling(latest.menu, navigation);
  tell(reply, intent, latest);
  if (conversation.waiting.length === 0 && !document.body.hasAttribute("data-ready")) {
    document.body.toggleAttribute("data-ready");
    performance.measure("resume", "python");
  }
}

/**
 * Act on a reply's events, which happen once, unlike its view.
 * @param {Reply} reply
 * @param {Intent} intent
 * @param {View} latest
 */
function tell(reply, intent, latest) {
  const sound = reply.refusal ? "refusal" : reply.sound;
  if (sound && latest.settings.sounds) playSound(sound);
  if (reply.say) say(reply.say);
  // A bad link or file gets a banner, which stays. A refused move needs only a toast.
  if (["link", "import"].includes(intent.type)) {
    banner("refusal", reply.refusal ? html("p", {}, ...prose(reply.refusal)).textContent : null);
  } else if (reply.refusal) toast(reply.refusal);
  if (reply.notice) toast([reply.notice]);
  if (reply.gaps) table.markGaps(reply.gaps);
  if (reply.numberError) menu.refuseNumber(reply.numberError);
  if (reply.file) handOver(reply.file, "share" in intent);
  if (reply.ask) ask(reply.ask, send);
}

/**
 * @param {Shown} latest
 * @param {Pick<Reply, "dealt" | "steps">} how
 */
function show(latest, how = {}) {
  view = latest;
  const chosen = { ...latest.settings, ...early.choices };
  const shown = { ...latest, settings: chosen, panel: early.hasClosedPanel ? null : latest.panel };
  apply(chosen);
  menu.show(shown);
  settings.show(chosen, latest.menu);
  showPage(shown);
  table.show(shown, { ...how, early: early.action });
  fillResult(latest, send);
  clock.show(latest.game, navigation.current === "table" && !onACopy(latest));
  const isEmpty = !latest.game && !onACopy(latest);
  if (isEmpty && navigation.current === "table") navigation.go("menu");
}

/**
 * Only the screen that is open is drawn, so that a move costs nothing more.
 * @param {Shown} shown
 */
function showPage(shown) {
  const screen = navigation.current;
  if (shown.loft && screen === "loft") loft.show(shown.loft, shown.settings);
  if (shown.loft && (screen === "loft" || screen === "calendar")) calendar.show(shown.loft);
  if (shown.coach && screen === "coach") coach.show(shown.coach);
  if (shown.statistics) statistics.show(shown.statistics);
}

function repaint() {
  if (view) show(view);
  else apply({ ...DEFAULT_SETTINGS, language: translator.code, ...early.choices });
}

/** @param {Settings} chosen */
function apply(chosen) {
  applySettings(chosen);
  followLanguage(chosen.language, () => {
    repaint();
    conversation.tell("sync");
  });
}

/** @param {Playable} shown */
const onACopy = ({ replay, puzzle }) => Boolean(replay || puzzle);

/** Escape and the browser's Back close one thing at a time. Say whether there was one. */
function closeTopmost() {
  const dialog = topDialog();
  if (dialog) dialog.close();
  else if (navigation.current !== "table") return false;
  else if (!byId("skip").hidden) openResult();
  else if (table.hand.held || table.board.fanned !== null) {
    table.pointer.cancel();
    say(TEXT.putBack);
  } else if ((view && onACopy(view)) || !byId("panel").hidden) send({ type: "close" });
  else return false;
  return true;
}

/** @param {Screen} screen */
function arrive(screen) {
  toast(null);
  if (screen === "table") table.cursor.focus();
  else closeResult();
  // A puzzle that is on its way must not call the player back from where they have gone since.
  if (searching === "five" && !view?.puzzle) send({ type: "close" });
  if (view) showPage({ ...view, statistics: null });
  if (screen === "loft" || screen === "calendar") calendar.openOn(screen);
  if (screen === "statistics") statistics.open();
  else statistics.close();
  if (screen === "help") drawHelp();
  clock.show(view?.game ?? null, screen === "table" && !(view && onACopy(view)));
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const control = target instanceof Element && target.closest("[data-intent], [data-go]");
  if (!(control instanceof HTMLElement)) return;
  const { intent, go } = control.dataset;
  if (intent) send(/** @type {Intent} */ ({ type: intent }));
  else if (go === "back") navigation.back();
  else navigation.go(/** @type {Screen} */ (go));
}

/** @param {View} latest */
function keepView(latest) {
  const { saving } = conversation.store;
  const painted = { ...latest, panel: null, replay: null, puzzle: null, statistics: null };
  writeNote("view", saving ? { build: FILES.spider, code: translator.code, view: painted } : null);
}

function paintSavedView() {
  const saved = readNote("view");
  try {
    if (saved?.build === FILES.spider && saved.code === translator.code) show(saved.view);
  } catch {
    // The stored view is only a picture of the save, and Python will soon draw another.
    view = null;
  }
}

/**
 * Do what the player pressed before this script had come. The gate has marked it.
 * @param {"input, select" | "button"} tags
 * @param {(control: HTMLElement) => void} press
 */
function pressAgain(tags, press) {
  for (const control of document.querySelectorAll(tags)) {
    if (!(control instanceof HTMLElement && control.hasAttribute("data-pressed"))) continue;
    set(control, { "data-pressed": null, "aria-busy": null });
    press(control);
  }
}

function followLink() {
  const query = location.search + location.hash;
  if (query) send({ type: "link", query });
}

document.addEventListener("click", onClick);
listenForKeys({ navigation, table, send, view: () => view, closeTopmost });
keepTime(
  clock,
  () => view,
  (type) => conversation.tell(type),
);
start((accept) => warnings.offerUpdate(accept, conversation.store)).then(
  (python) => python && conversation.open(python).then(refill),
);
const isDealing = early.restore();
pressAgain("input, select", (input) => input.dispatchEvent(new Event("change", { bubbles: true })));
// A link names its own game, so the saved one is not shown meanwhile.
if (!view && !/deal=/i.test(location.search)) paintSavedView();
if (!isDealing) followLink();
// A link that differs only after its # does not load the page again.
addEventListener("hashchange", followLink);
pressAgain("button", (button) => button.click());
document.body.toggleAttribute("data-started");
