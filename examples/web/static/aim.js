// Turns clicks, drags and keys into moves. Each names the cards and the place that were aimed at.

import { request } from "./api.js";
import { lookAt } from "./dialogs.js";
import { $, $$ } from "./dom.js";
import { focusHand, raise, raisedCards, suggest, watchHand } from "./hand.js";
import { renderLights, renderPrompt, reveal } from "./render.js";
import { move, refuse, table, undo } from "./session.js";
import { placeAt } from "./targets.js";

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
  $("#follow-hint").hidden = !hint.action;
  reveal($("main .lit"));
}

const play = (action) => move("play", { action });
const followHint = () => play(hint.action);

/** Put cards on a spot, the pile or a team's felt. `held` is the card that a drag took hold of. */
function put(cards, target, held = null) {
  const { place } = target.dataset;
  if (target.closest("#others")) refuse("Cards go on your own team’s side of the table.");
  else if (hint?.cards.length) putHinted(target, held);
  else if (place === "pile") usePile(cards);
  else move("place", { cards: cards.join(" "), place });
}

/** A hint's cards are played all together, so the one in the fingers must be going where it is put. */
function putHinted(target, held) {
  const { place } = target.dataset;
  const goes = hint.goes.filter(({ card }) => !held || card === held);
  const onPile = hint.places.includes("pile");
  const findOwnRanks = target.matches(".team") && !onPile && hint.goes.every(({ isWild }) => !isWild);
  if (place === "pile" ? onPile : findOwnRanks || goes.some((each) => each.place === place)) return followHint();
  const what = held ?? hint.cards.join(" ");
  const where = onPile ? "on the pile" : `with the ${[...new Set(goes.map(({ name }) => name))].join(" and the ")}`;
  lowerAll();
  refuse(`The hint put ${what} ${where}, so nothing was played. Make your own move, or ask again.`);
}

function usePile(cards) {
  if (hint?.places.includes("pile")) followHint(); // a take that needs no card from the hand
  else if (table.phase !== "play" || !table.yourTurn) move("take-pile", { cards: cards.join(" ") });
  else if (cards.length === 1) play(`discard ${cards[0]}`);
  else refuse("Raise exactly one card to discard it.");
}

const drop = (cards, target, held) => target.id !== "stock" && put(cards, target, held);

function clickTable(click) {
  const [target, cards] = [placeAt(click.target, click.clientX, click.clientY), raisedCards()];
  if (!target) return;
  if (target.id === "stock") play("draw");
  else if (target.id === "pile" || (target.closest("#ours") && cards.length)) put(cards, target);
  else if (target.matches(".spot:not(.empty)")) lookAt(target.dataset.place);
  else if (target.matches("#ours .spot")) put(cards, target);
}

async function meldByKey() {
  if (hint?.action?.startsWith("meld")) followHint();
  else if (!(await move("place", { cards: raisedCards().join(" "), place: null }))) $(".spot.lit")?.focus();
}

function lowerAll() {
  raise([]);
  showRaised();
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
  m: meldByKey,
  escape: lowerAll,
  arrowleft: focusHand,
  arrowright: focusHand,
};

function pressKey(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (table && !modified && !event.repeat && !$("dialog[open]")) KEYS[event.key.toLowerCase()]?.();
}

export function watchAim() {
  $("main").onclick = clickTable;
  $("#look").onclick = () => lookAt("pile");
  $("#hint").onclick = askForHint;
  $("#follow-hint").onclick = followHint;
  $("#undo").onclick = undo;
  for (const id of ["lay-down", "take-back"]) $(`#${id}`).onclick = () => move(id);
  for (const button of $$("[data-offer]")) button.onclick = () => play(button.dataset.offer);
  watchHand({ onRaise: followRaise, onLower: showRaised, onDrop: drop });
  addEventListener("keydown", pressKey);
}
