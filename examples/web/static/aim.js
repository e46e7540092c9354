// Turns clicks, drags and keys into moves. Each names the cards and the place that were aimed at.

import { request } from "./api.js";
import { lookAt } from "./dialogs.js";
import { $, $$ } from "./dom.js";
import { focusHand, raise, raisedCards, suggest, watchHand } from "./hand.js";
import { renderLights, renderPrompt, reveal } from "./render.js";
import { move, refuse, table } from "./session.js";

let hint = null;

/** Drop any hint or refusal, and light the places where the raised cards fit. */
export async function showRaised() {
  hint = null;
  suggest(null);
  $("#follow-hint").hidden = true;
  renderPrompt(table, table.prompt, table.yourTurn || table.phase.endsWith("-over") ? "yours" : "waiting");
  renderLights([]);
  const question = () => ({ stamp: table.stamp, cards: raisedCards().join(" ") });
  const asked = question();
  if (!asked.cards || !table.yourTurn) return;
  const reply = await request("spots", asked);
  const stillWanted = !hint && JSON.stringify(asked) === JSON.stringify(question());
  if (reply?.places && stillWanted) renderLights(reply.places);
}

async function askForHint() {
  const reply = await move("hint");
  if (!reply || reply.table.stamp !== table.stamp) return;
  hint = reply.hint;
  const wilds = hint.goes.filter((each) => each.isWild);
  suggest(hint.cards, wilds);
  renderLights(hint.places, wilds);
  renderPrompt(table, hint.reason, "hint");
  $("#follow-hint").hidden = false;
  reveal($("main .lit"));
}

const play = (action) => move("play", { action });

function usePile(cards) {
  if (hint?.places.includes("pile")) play(hint.action);
  else if (table.phase !== "play" || !table.yourTurn) move("take-pile", { cards: cards.join(" ") });
  else if (cards.length === 1) play(`discard ${cards[0]}`);
  else refuse("Raise exactly one card to discard it.");
}

/** `place` is a spot, or the team's area as a whole. */
function meld(cards, place) {
  const hinted = hintsMeld() && hint.places.includes(place);
  return hinted ? play(hint.action) : move("place", { cards: cards.join(" "), place });
}

const hintsMeld = () => hint?.action.startsWith("meld");
const ourArea = () => `team-${table.yourTeam}`;
const placeOf = (element) => element.closest("[data-place]").dataset.place;

function drop(cards, target) {
  if (target?.closest("#ours")) meld(cards, placeOf(target));
  else if (target?.closest("#pile")) usePile(cards);
  else if (target?.closest("#others")) refuse("Cards go on your own team’s side of the table.");
}

function clickTeams({ target }) {
  const cards = raisedCards();
  if (target.closest("#ours .team") && cards.length) meld(cards, placeOf(target));
  else if (target.closest(".spot:not(.empty)")) lookAt(placeOf(target));
  else if (target.closest("#ours .spot")) meld(cards, placeOf(target));
}

function followRaise() {
  if (raisedCards().length === 1) reveal();
  showRaised();
}

const KEYS = {
  d: () => $("#stock").click(),
  p: () => $("#pile").click(),
  l: () => table.staged && $("#lay-down").click(),
  t: () => table.staged && $("#take-back").click(),
  u: () => $("#undo").click(),
  h: () => $("#hint").click(),
  m: async () => {
    if (!(await meld(raisedCards(), hintsMeld() ? hint.places[0] : ourArea()))) $(".spot.lit")?.focus();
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

export function watchAim() {
  $("#stock").onclick = () => play("draw");
  $("#pile").onclick = () => usePile(raisedCards());
  $("#look").onclick = () => lookAt("pile");
  $("#ours").onclick = $("#others").onclick = clickTeams;
  $("#hint").onclick = askForHint;
  $("#follow-hint").onclick = () => play(hint.action);
  for (const id of ["lay-down", "take-back", "undo"]) $(`#${id}`).onclick = () => move(id);
  for (const button of $$("[data-offer]")) button.onclick = () => play(button.dataset.offer);
  watchHand({ onRaise: followRaise, onLower: showRaised, onDrop: drop });
  addEventListener("keydown", pressKey);
}
