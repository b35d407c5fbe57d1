// The dialogs: a question, the result of a game, and the tools under More.

/** @import {Playable, Question, Send} from "../types.js" */

import { button, byId, choiceButton, fill, html, icon, set, showChoices, write } from "../dom.js";
import { shieldDialog } from "../doubled.js";
import { copy, linkTo } from "../messages.js";
import { showTried } from "../pictures.js";
import { TEXT } from "../text.js";
import { catchBack } from "./navigation.js";

const question = /** @type {HTMLDialogElement} */ (byId("question"));
const result = /** @type {HTMLDialogElement} */ (byId("result"));
const more = /** @type {HTMLDialogElement} */ (byId("more"));
const CLOSING = ".stack button:not(#share), [data-sends=experts-game], .more button:not(#redo)";
let celebration = 0;
/** @type {(() => void)[]} Questions that wait for the open one to be answered. */
let waiting = [];

/** A question lies over a result. */
export const topDialog = () => [question, result, more].find((dialog) => dialog.open);

for (const dialog of [question, result, more]) {
  // The dialog closes before the button's own action, which may open another dialog or move the focus.
  dialog.addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && target.closest(CLOSING)) dialog.close();
    },
    { capture: true },
  );
}
question.addEventListener("close", () => question.open || waiting.shift()?.());

/**
 * The keyboard starts on the heading, where a doubled or held Enter does nothing.
 * @param {HTMLDialogElement} dialog
 */
function open(dialog) {
  shieldDialog(dialog);
  catchBack();
  dialog.showModal();
  dialog.querySelector("h2")?.focus();
}

/**
 * @param {Question[]} questions
 * @param {Send} send
 */
export function ask(questions, send) {
  waiting = questions.map(({ title, text, choices, cancel, tried = [] }) => () => {
    write("question-title", title);
    write("question-text", text);
    showTried(byId("question-tried"), tried);
    const safe = button(cancel, () => {}, { class: "quiet" });
    const [first, ...others] = [...choices.map((choice) => choiceButton(choice, send)), safe];
    byId("question-buttons").replaceChildren(set(first, { class: "primary" }), ...others);
    open(question);
  });
  waiting.shift()?.();
}

/**
 * @param {Playable} view
 * @param {Send} send
 */
export function fillResult({ game, contest }, send) {
  if (!game?.result || !contest) return closeResult();
  const { title, deal, stars, starsLabel, time, nextStar, news, share, link } = game.result;
  set(result, { "data-won": game.result.won });
  write("result-title", title);
  write("result-deal", deal);
  write("result-score", game.score);
  write("result-moves", game.moves);
  write("result-time", time);
  write("result-next", nextStar);
  set(byId("result-stars"), {
    "aria-label": starsLabel,
    "data-stars": stars,
    hidden: stars === 0,
  });
  fill(byId("result-news"), news, () => news.map((line) => html("li", {}, icon("star"), line)));
  byId("to-the-loft").hidden = news.length === 0;
  write("contest-verdict", contest.verdict);
  write("contest-text", contest.text);
  set(byId("contest-progress"), { hidden: contest.progress === null, value: contest.progress });
  showChoices("contest-buttons", contest.buttons, send);
  // Sharing waits for the expert's game, which is part of the shared text.
  set(byId("share"), { hidden: !share, disabled: contest.progress !== null });
  byId("share").onclick = async () => {
    if (await copy(`${share}\n${linkTo(game.query)}`)) write("share", TEXT.copied);
    else result.close();
  };
  byId("share-game").hidden = !link;
  byId("share-game").onclick = async () => {
    if (await copy(linkTo(link))) write("share-game", TEXT.copied);
    else result.close();
  };
}

/** @param {number} wait Milliseconds for a win's animation to run first. Any press skips it. */
export function openResult(wait = 0) {
  closeResult();
  more.close();
  if (wait > 0) {
    celebration = window.setTimeout(openResult, wait);
    byId("skip").hidden = false;
    byId("skip").focus();
    return;
  }
  write("share", TEXT.copyResult);
  write("share-game", TEXT.copyGame);
  open(result);
}

export function closeResult() {
  clearTimeout(celebration);
  byId("skip").hidden = true;
  result.close();
}

byId("show-more").onclick = () => open(more);
// The tools fill their dialog, so only a press on its backdrop reaches the dialog itself.
more.onclick = ({ target }) => target === more && !more.matches(".just-opened") && more.close();
byId("skip").onclick = () => openResult();
byId("show-result").onclick = () => openResult();
