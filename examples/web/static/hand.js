// The person's hand: which cards are raised, by pointer, by keyboard or by dragging.

import { $, el, face, fill, rankSign } from "./dom.js";
import { placeAt } from "./targets.js";

const DRAG_DISTANCE = 24; // a press that slips less is a click
const hand = $("#hand");
const buttons = () => [...hand.children];
const isRaised = (button) => button.ariaPressed === "true";
let tabStop = 0;
let raisedByHint = false;

export const raisedCards = () => buttons().filter(isRaised).map((button) => button.dataset.card);

/** Raise these cards, and lower all others. */
export function raise(cards) {
  const wanted = [...cards];
  for (const button of buttons()) {
    const index = wanted.indexOf(button.dataset.card);
    button.ariaPressed = index >= 0;
    if (index >= 0) wanted.splice(index, 1);
  }
}

/** Raise a hint's cards, and tag each wild with where it goes. With null, only the tags go. */
export function suggest(cards, wilds = []) {
  raisedByHint = Boolean(cards);
  if (cards) raise(cards);
  const untagged = [...wilds];
  for (const button of buttons()) {
    const index = untagged.findIndex(({ card }) => card === button.dataset.card);
    const [wild] = index < 0 ? [] : untagged.splice(index, 1);
    button.replaceChildren(...(wild ? [el("span", { class: "tag" }, `→${rankSign(wild.rank)}`)] : []));
    button.title = wild ? `Goes on the ${wild.name}` : "";
  }
}

export function renderHand(cards) {
  const hadFocus = hand.contains(document.activeElement);
  if (!fill(hand, cards, () => cards.map(cardButton))) return;
  hand.style.setProperty("--size", Math.max(cards.length, 2));
  moveTabStop(tabStop);
  if (hadFocus) focusHand();
}

export function focusHand() {
  buttons()[tabStop]?.focus({ preventScroll: true });
}

function cardButton({ id, name, isNew }) {
  return el("button", {
    class: isNew ? "card new" : "card",
    "data-card": id,
    "aria-label": name,
    "aria-description": isNew ? "new" : null,
    "aria-pressed": "false",
  });
}

function moveTabStop(index) {
  tabStop = Math.max(0, Math.min(index, hand.children.length - 1));
  buttons().forEach((button, place) => (button.tabIndex = place === tabStop ? 0 : -1));
}

/** `onRaise()` and `onLower()` follow the raised cards; `onDrop(cards, target, held)` ends a drag. */
export function watchHand({ onRaise, onLower, onDrop }) {
  let moved = false;

  function toggle(card) {
    card.ariaPressed = !isRaised(card);
    moveTabStop(buttons().indexOf(card));
    (isRaised(card) ? onRaise : onLower)();
  }

  hand.addEventListener("click", ({ target, detail }) => {
    const isHandled = moved && detail > 0; // a key's click has no detail
    if (target.matches(".card") && !isHandled) toggle(target);
  });

  hand.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: tabStop - 1, ArrowRight: tabStop + 1, Home: 0, End: Infinity }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    moveTabStop(to);
    focusHand();
  });

  hand.addEventListener("pointerdown", (start) => {
    if (!start.target.matches(".card") || start.button !== 0 || !start.isPrimary) return;
    const gesture = new AbortController();
    const on = (type, handler) =>
      addEventListener(type, (event) => event.isPrimary && handler(event), { signal: gesture.signal });
    const wasRaised = isRaised(start.target);
    let ghost = null;
    moved = false;

    on("pointermove", ({ clientX, clientY }) => {
      moved ||= clientX !== start.clientX || clientY !== start.clientY;
      if (!ghost) {
        if (Math.hypot(clientX - start.clientX, clientY - start.clientY) < DRAG_DISTANCE) return;
        ghost = pickUp(start.target);
        if (!wasRaised) onRaise();
      }
      ghost.style.translate = `${clientX}px ${clientY}px`;
    });
    const end = () => {
      gesture.abort();
      ghost?.remove();
      hand.classList.remove("dragging");
      if (!ghost || wasRaised) return;
      start.target.ariaPressed = false; // or it would ride along with the next card
      onLower();
    };
    on("pointercancel", end);
    on("pointerup", ({ clientX, clientY }) => {
      const cards = raisedCards();
      const target = placeAt(document.elementFromPoint(clientX, clientY), clientX, clientY); // before the lights go
      end();
      if (!ghost && moved) toggle(start.target); // a browser may send its click elsewhere, or not at all
      else if (ghost && target && cards.length) onDrop(cards, target, start.target.dataset.card);
    });
  });
}

/** A drag carries the cards that the player raised, along with the one that was picked up. */
function pickUp(button) {
  if (raisedByHint && !isRaised(button)) raise([]);
  button.ariaPressed = true;
  hand.classList.add("dragging");
  const cards = raisedCards().map((id) => face(id));
  return document.body.appendChild(el("div", { class: "ghost" }, cards));
}
