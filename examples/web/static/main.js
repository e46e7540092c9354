// Turns clicks, drags and keys into requests, and replies into the page. It holds no rules:
// the server says what is legal, and why not.

import { request } from "./api.js";
import { renderDialogs, watchDialogs } from "./dialogs.js";
import { $, $$ } from "./dom.js";
import { fly } from "./flights.js";
import { focusHand, raise, raisedCards, renderHand, watchHand } from "./hand.js";
import { renderClock, renderLights, renderPrompt, renderTable } from "./render.js";

const PAUSE_BETWEEN_MOVES = { slow: 1800, normal: 900, fast: 350, instant: 0 };
const TICK = 10_000;
const RETRY = 1500;

let table = null;
let receivedAt = 0;
let hint = null;
let moving = false;
let timer = null;

async function send(route, body = {}) {
  return show(await request(route, () => body));
}

/** Send a move, stamped with the table that this page shows. */
async function sendStamped(route, body = {}) {
  return show(await request(route, () => ({ ...body, stamp: table.stamp })));
}

/** The person's move. The second half of a double click is dropped. */
async function move(route, body) {
  if (moving || !table) return;
  moving = document.body.ariaBusy = true;
  await sendStamped(route, body);
  moving = document.body.ariaBusy = false;
}

function show(reply) {
  if (reply?.table) {
    const changed = reply.table.stamp !== table?.stamp;
    const focused = document.activeElement;
    table = reply.table;
    receivedAt = performance.now();
    renderTable(table);
    renderHand(table.hand);
    renderDialogs(table);
    showTime();
    showNotice(reply.notice);
    fly(table.flights, PAUSE_BETWEEN_MOVES[table.settings.speed] * 0.55);
    if (changed) showRaised();
    if (reply.hint) showHint(reply.hint);
    const lostFocus = focused !== document.body && (!focused.offsetParent || focused.disabled);
    if (lostFocus && !$("dialog[open]")) focusHand();
  }
  if (reply?.message) renderPrompt(reply.message, "refusal");
  scheduleNext(!reply || Boolean(reply.message));
}

/** The page sets the computer players' pace, and otherwise calls in to keep the clock going. */
function scheduleNext(afterTrouble) {
  clearTimeout(timer);
  if (document.hidden) return;
  if (table?.computerToMove && !table.paused) {
    const wait = afterTrouble ? RETRY : PAUSE_BETWEEN_MOVES[table.settings.speed];
    timer = setTimeout(() => sendStamped("advance"), wait);
  } else {
    timer = setTimeout(() => send("tick"), $("#offline").hidden ? TICK : RETRY);
  }
}

function showTime() {
  if (!table) return;
  const running = !table.paused && table.phase !== "game-over" && $("#offline").hidden;
  renderClock(table.seconds + (running ? (performance.now() - receivedAt) / 1000 : 0));
}

function showNotice(notice) {
  if ($("#notice span").textContent === notice) return;
  $("#notice span").textContent = notice;
  $("#notice").hidden = !notice;
}

function showHint(advice) {
  hint = advice;
  raise(hint.cards);
  renderLights(hint.places);
  renderPrompt(hint.reason, "hint");
  $("#follow-hint").hidden = false;
}

async function showRaised() {
  hint = null;
  $("#follow-hint").hidden = true;
  renderPrompt(table.prompt, table.computerToMove ? "waiting" : "yours");
  renderLights([]);
  const question = () => ({ stamp: table.stamp, cards: raisedCards().join(" ") });
  const asked = question();
  if (!asked.cards || table.computerToMove) return;
  const reply = await request("spots", () => asked);
  const stillWanted = !hint && JSON.stringify(asked) === JSON.stringify(question());
  if (reply?.places && stillWanted) renderLights(reply.places);
}

function followRaise() {
  // On a short screen, bring the pile and the team's spots out from behind the hand.
  if (raisedCards().length === 1) scrollTo({ top: document.body.scrollHeight });
  showRaised();
}

const play = (action) => move("play", { action });

function discard() {
  const cards = raisedCards();
  if (cards.length === 1) play(`discard ${cards[0]}`);
  else renderPrompt("Raise exactly one card to discard it.", "refusal");
}

function usePile() {
  if (hint?.places.includes("pile")) play(hint.action);
  else if (table.phase === "play" && !table.computerToMove) discard();
  else move("take-pile", { cards: raisedCards().join(" ") });
}

/** Meld the raised cards on `spot`. With none, the server looks for the one that fits. */
async function meld(spot) {
  const cards = raisedCards().join(" ");
  const hinted = hint?.action.startsWith("meld") && (!spot || spot.matches(".lit"));
  if (hinted) return play(hint.action);
  const { rank, book } = spot?.matches(".lit, :not(.empty)") ? spot.dataset : {};
  return move("place", { cards, rank, book: book && Number(book) });
}

function drop(target) {
  if (target?.closest("#team-0")) meld(target.closest(".spot"));
  else if (target?.closest("#pile")) discard();
}

const KEYS = {
  d: () => $("#stock").click(),
  p: () => $("#pile").click(),
  l: () => table.staged && $("#lay-down").click(),
  t: () => $("#take-back").click(),
  u: () => $("#undo").click(),
  h: () => $("#hint").click(),
  m: async () => {
    await meld(null);
    $("button.spot.lit")?.focus();
  },
  escape: () => {
    raise([]);
    showRaised();
  },
  arrowleft: focusHand,
  arrowright: focusHand,
};

function pressKey(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (table && !modified && !event.repeat && !$("dialog[open]")) KEYS[event.key.toLowerCase()]?.();
}

$("#stock").onclick = () => play("draw");
$("#pile").onclick = () => table && usePile();
$("#team-0").onclick = ({ target }) => meld(target.closest(".spot"));
$("#follow-hint").onclick = () => play(hint.action);
$("#dismiss-notice").onclick = () => ($("#notice").hidden = true);
for (const id of ["lay-down", "take-back", "undo", "hint"]) $(`#${id}`).onclick = () => move(id);
for (const button of $$("[data-offer]")) button.onclick = () => play(button.dataset.offer);
watchHand({ onRaise: followRaise, onDrop: drop });
watchDialogs({ move, send });
addEventListener("keydown", pressKey);
addEventListener("focus", () => send("tick"));
document.addEventListener("visibilitychange", () => send("tick"));
setInterval(showTime, 500);

show(await request("table"));
document.body.ariaBusy = false;
send("tick");
