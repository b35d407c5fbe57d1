// The page: it passes intents to Python, and hands each reply to the screens.

/** @import {Intent, Reply, View} from "./types.js" */
/** @import {Screen} from "./screens/navigation.js" */

import { button, byId } from "./dom.js";
import { shortcutOf, typedInField } from "./keys.js";
import { banner, say, toast } from "./messages.js";
import { Conversation } from "./runtime/conversation.js";
import { offerRetry, start } from "./runtime/start.js";
import { isSave, readNote, writeNote } from "./runtime/storage.js";
import { ask, closeResult, dialogOpen, fillResult, openResult } from "./screens/dialogs.js";
import { drawHelp, showKeys } from "./screens/help.js";
import { LoftScreen } from "./screens/loft.js";
import { MenuScreen } from "./screens/menu.js";
import { Navigation } from "./screens/navigation.js";
import { applySettings, download, SettingsScreen } from "./screens/settings.js";
import { playSound } from "./sounds.js";
import { celebrationMs } from "./table/celebration.js";
import { Clock } from "./table/clock.js";
import { TableScreen } from "./table/table.js";

const STARTS_A_GAME = ["new", "daily", "number", "link", "resume"];
const CHANGES_THE_TABLE = ["move", "deal", "undo", "redo"];

/** @type {View | null} */
let view = null;
/** The game moved on in another tab, and the player has not come back to this one. */
let elsewhere = false;

const clock = new Clock();
const conversation = new Conversation({
  show: receive,
  takeTime: () => clock.take(),
  fail(error) {
    console.error(error);
    offerRetry("Something went wrong. Your game is saved up to its last move.");
  },
});
const navigation = new Navigation(arrive);
const table = new TableScreen(send);
const menu = new MenuScreen(send, resume);
const loft = new LoftScreen(send);
const settings = new SettingsScreen(send);

/** @param {Intent} intent */
function send(intent) {
  if (!conversation.ready) {
    if (STARTS_A_GAME.includes(intent.type)) {
      // A player who changes their mind while Python starts gets their last choice.
      const earlier = STARTS_A_GAME.filter((type) => type !== "resume");
      conversation.waiting = conversation.waiting.filter(({ type }) => !earlier.includes(type));
      menu.showWaiting(intent.type === "resume" ? null : intent);
    } else if (CHANGES_THE_TABLE.includes(intent.type)) table.waitWith(intent);
  }
  conversation.send(intent);
}

/** @param {string} slot */
function resume(slot) {
  send({ type: "resume", slot });
  // The saved table is already painted, so there is no need to wait for Python.
  if (slot === view?.game?.slot) navigation.go("table");
}

/**
 * @param {Reply} reply
 * @param {Intent} intent
 */
function receive(reply, intent) {
  const before = view;
  const latest = /** @type {View} */ ({ ...view, ...reply.view });
  const { game } = latest;
  const { saving } = conversation.store;
  if (reply.view.menu) {
    const painted = { ...latest, panel: null, replay: null };
    writeNote("view", saving ? { build: FILES.spider, view: painted } : null);
    menu.showWaiting(null);
  }
  banner("unsaved", saving ? null : "Your game is not being saved: storage is blocked or full.", [
    button("Export", () => send({ type: "export" })),
  ]);
  // Once a link has been followed, a reload must not follow it again.
  if (intent.type === "link") history.replaceState(history.state, "", location.pathname);
  if (!["sync", "work"].includes(intent.type)) toast(null);

  const steppingMs = reply.steps ? table.stepThrough(reply.steps) : 0;
  show(latest, reply.dealt);
  if (reply.screen) navigation.go(reply.screen);
  const ended = game?.result && !before?.game?.result && before?.game?.id === game.id;
  if (navigation.current === "table" && game?.result && !latest.replay) {
    if (ended || ["resume", "close-replay"].includes(intent.type))
      openResult(reply.sound === "win" ? steppingMs + celebrationMs() : 0);
  }
  if (latest.menu.wins > (before?.menu.wins ?? latest.menu.wins)) navigator.storage?.persist?.();
  tell(reply, intent, latest);
  if (conversation.waiting.length === 0 && !document.body.hasAttribute("data-ready")) {
    document.body.toggleAttribute("data-ready");
    performance.measure("resume", "python");
  }
}

/**
 * What a reply says once.
 * @param {Reply} reply
 * @param {Intent} intent
 * @param {View} latest
 */
function tell(reply, intent, latest) {
  const sound = reply.refusal ? "refusal" : reply.sound;
  if (sound && latest.settings.sounds) playSound(sound);
  if (reply.say) say(reply.say);
  if (reply.notice) toast(reply.notice);
  // These two may be read at leisure; a refused move needs only a glance.
  if (["link", "import"].includes(intent.type)) banner("refusal", null);
  if (reply.refusal && ["link", "import"].includes(intent.type)) banner("refusal", reply.refusal);
  else if (reply.refusal) toast(reply.refusal);
  if (reply.gaps) table.markGaps(reply.gaps);
  if (reply.numberError) menu.refuseNumber(reply.numberError);
  if (reply.loft) loft.show(reply.loft, latest.settings);
  if (reply.file) download(reply.file);
  if (reply.ask) ask(reply.ask, send);
}

/**
 * @param {View} latest
 * @param {boolean} [dealt]
 */
function show(latest, dealt) {
  const settled = !conversation.waiting.some(({ type }) => type === "choose");
  view = latest;
  applySettings(latest.settings);
  menu.show(latest, settled);
  settings.show(latest.settings, latest.menu, settled);
  table.show(latest, dealt);
  fillResult(latest.game);
  runClock();
  if (!latest.game && navigation.current === "table") navigation.go("menu");
}

function runClock() {
  const watched = navigation.current === "table" && !document.hidden && !elsewhere;
  clock.show(view?.game ?? null, watched && !view?.replay);
}

/** @param {Screen} screen */
function arrive(screen) {
  toast(null);
  if (screen === "table") table.cursor.focus();
  else closeResult();
  if (screen === "loft") send({ type: "loft" });
  if (screen === "help") drawHelp();
  runClock();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (dialogOpen()) return;
  if (event.key === "Escape") {
    event.preventDefault();
    return backOut();
  }
  if (typedInField(event)) return;
  const singleKeys = view?.settings.shortcuts ?? true;
  const shortcut = shortcutOf(event, singleKeys);
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (shortcut === "keys") {
    navigation.go("help");
    showKeys();
  } else if (navigation.current !== "table") return;
  else if (shortcut) send({ type: shortcut });
  else if (!plain || !(singleKeys || table.cursor.focused) || !table.cursor.press(event.key))
    return;
  event.preventDefault();
}

function backOut() {
  if (navigation.current !== "table") navigation.back();
  else if (!byId("skip").hidden) openResult();
  else if (table.hand.held || table.board.fanned !== null) {
    table.pointer.cancel();
    say("Put back.");
  } else if (view?.replay) send({ type: "close-replay" });
  else if (view?.panel) send({ type: "dismiss" });
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const control = target instanceof Element && target.closest("[data-intent], [data-go]");
  if (!(control instanceof HTMLElement)) return;
  const { intent, go } = control.dataset;
  if (intent) send({ type: intent });
  else if (go === "back") navigation.back();
  else navigation.go(/** @type {Screen} */ (go));
}

function paintSavedView() {
  const saved = readNote("view");
  try {
    if (saved?.build === FILES.spider) show(saved.view);
  } catch {
    // It is only a picture of the save, and Python will soon draw another.
    view = null;
  }
}

function listen() {
  const sync = () => conversation.ready && send({ type: "sync" });
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", onClick);
  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, () => {
      elsewhere = false;
    });
  }
  document.addEventListener("visibilitychange", () => {
    runClock();
    sync();
  });
  window.addEventListener("storage", ({ key }) => {
    if (key !== null && !isSave(key)) return;
    elsewhere = true;
    if (!document.hidden) sync();
  });
  setInterval(() => {
    runClock();
    if (clock.running || Date.now() >= (view?.menu.nextDailyMs ?? 0)) sync();
  }, 1000);
}

paintSavedView();
listen();
if (location.search) send({ type: "link", query: location.search + location.hash });
start().then((python) => python && conversation.open(python));
