// The small dialogs: settings, pause, and a look at some cards.

import { $, $$, counted, el, fill, spread } from "./dom.js";
import { clearProblems, send, table } from "./session.js";

let lookingAt = null;
let shownSettings = null;

/** Open a dialog at its top, wherever it was left. */
export function open(dialog) {
  if (dialog.open) return;
  dialog.showModal();
  dialog.dataset.opened = performance.now();
  dialog.querySelector(".scroller")?.scrollTo(0, 0);
}

export function renderDialogs({ paused, whoPaused, settings }) {
  if (shownSettings !== JSON.stringify(settings)) showSettings();
  if ($("#cards").open) renderCards();
  $("#who-paused").textContent = whoPaused;
  if (paused) open($("#paused"));
  else $("#paused").close();
}

function showSettings() {
  shownSettings = JSON.stringify(table.settings);
  for (const [name, value] of Object.entries(table.settings)) $("#settings-form")[name].value = value;
}

/** Spread out the pile, a meld or a book. */
export function lookAt(place) {
  lookingAt = place;
  renderCards();
  open($("#cards"));
}

function renderCards() {
  const spot = table.teams.flatMap((team) => [...team.melds, ...team.books]).find(({ place }) => place === lookingAt);
  if (!spot && lookingAt !== "pile") return $("#cards").close();
  const cards = spot ? [...spot.cards, ...spot.staged] : table.pileCards;
  const what = spot?.kind ? `Book of ${spot.name}, ${spot.kind}` : `Meld of ${spot?.name}`;
  $("#cards-title").textContent = spot ? what : "The pile, from the top";
  fill($("#cards-shown"), cards, () => [el("p", {}, counted(cards.length, "card")), spread(cards)]);
}

/** Only the setting that changed is sent, since another page may have changed the other. */
async function changeSetting({ target }) {
  if (!(await send("settings", { [target.name]: target.value }))) showSettings();
}

function resume(event) {
  event.preventDefault(); // the dialog closes when the server says that play goes on
  send("pause", { paused: false });
}

export function watchDialogs() {
  for (const button of $$("[data-opens]")) button.onclick = () => open($(`#${button.dataset.opens}`));
  for (const dialog of $$("dialog")) dialog.addEventListener("close", () => clearProblems(dialog));
  $("#settings-form").onchange = changeSetting;
  $("#pause").onclick = () => send("pause", { paused: true });
  $("#resume").onclick = $("#paused").oncancel = resume;
}
